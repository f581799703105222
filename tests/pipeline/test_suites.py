"""Each expectation can fail, and blames only the contract that broke it."""

from functools import cache

import pytest

from data import ROOT
from data.expectations.frames import frame_rows
from data.expectations.validation import suites, validate
from data.playbook import read_playbook
from data.records.brief import Brief
from data.records.document import Source
from data.records.outcome import Done
from data.records.review import OUTPUT_OF, Results
from flows.agents import run_all_agents

BRIEF = Brief(playbook_text=read_playbook(None))


@cache
def sound(sample):
    return run_all_agents(Source(name="a.txt", content=(ROOT / "samples" / sample).read_bytes()), BRIEF)


def changed(results, stage, path, value):
    """A copy with one value of a stage's output replaced, or passed through a function."""
    data = results.model_dump(mode="json")
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    holder = data[OUTPUT_OF[stage]]
    for step in steps:
        holder = holder[step]
    holder[last] = value(holder[last]) if callable(value) else value
    return Results.model_validate(data)


def each(**fields):
    return lambda items: [item | fields for item in items]


def twice(items):
    return items + items


INVENTED = [{"text": "The Vendor is never liable.", "start": 0, "end": 27}]
FAULTS = [
    ("read", "text", "Too short.", "at least 20 characters"),
    ("read", "sentences", [], "has sentences"),
    ("read", "sentences", lambda ranges: ranges[::-1], "in order"),
    ("extract", "spans.0.text", "Invented.", "every quote"),
    ("extract", "spans.0.category", "gossip", "known category"),
    ("extract", "facts.0.evidence", INVENTED, "every quote"),
    ("extract", "facts.0.fact", "gossip", "in the catalogue"),
    ("extract", "facts.0.confidence", 2, "a fact's confidence"),
    ("extract", "spans.0.confidence", 1.5, "clause's confidence"),
    ("extract", "terms.title.confidence", -0.1, "term's confidence"),
    ("extract", "terms.payment_days.value", -30, "negative"),
    ("extract", "terms.governing_law.evidence", [], "stated term has evidence"),
    ("risk", "risks.0.evidence", INVENTED, "every quote"),
    ("risk", "risks.0.score", 11, "risk's score"),
    ("risk", "risks", twice, "reported once"),
    ("risk", "risks", each(evidence=[]), "has evidence"),
    ("risk", "overall_risk_score", 0, "overall score"),
    ("risk", "risks", each(severity="LOW"), "count of high risks"),
    ("compliance", "findings.0.evidence", INVENTED, "every quote"),
    ("compliance", "findings.0.regulation", "common sense", "cites a provision"),
    ("compliance", "findings", twice, "reported once"),
    ("compliance", "findings", each(status="COMPLIANT", evidence=[]), "has evidence"),
    ("negotiate", "redlines.0.original", "Invented.", "is the slice"),
    ("negotiate", "redlines.0.rule", "whim", "belongs to a finding"),
    ("negotiate", "redlines", twice, "overlap"),
    ("negotiate", "redlines", [], "has a redline"),
    ("negotiate", "stance", "ACCEPT", "accepted only when"),
    ("memo", "memo.key_risks", " ", "is empty"),
    ("memo", "memo.next_steps", "Sign it.", "next steps"),
]


def done(review_id, stage, results):
    return Done(review_id, "", True, False, 0, {}, frame_rows(stage, results, BRIEF))


@pytest.mark.parametrize(("stage", "path", "value", "cause"), FAULTS, ids=[f"{f[0]} {f[3]}" for f in FAULTS])
def test_a_broken_output_fails_its_suite(stage, path, value, cause):
    results = sound("dpa_with_gaps.txt" if stage == "compliance" else "harsh_saas.txt")
    batch = [done("sound", stage, results), done("broken", stage, changed(results, stage, path, value))]
    failed = {v.expectation: v.failed_review_ids for v in validate(stage, batch) if v.failed_review_ids}
    assert any(cause in expectation for expectation in failed)
    assert all(ids == ["broken"] for ids in failed.values())


def test_every_expectation_has_a_fault_above():
    for stage, frames in suites().items():
        for sentence in (sentence for expectations in frames.values() for sentence in expectations):
            assert any(stage == fault[0] and fault[3] in sentence for fault in FAULTS), sentence
