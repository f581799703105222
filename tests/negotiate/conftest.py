"""Contracts whose findings are given, so that these tests don't move when the risk model is retrained."""

import re

import pytest

from data.playbook import read_playbook
from data.records.assessment import Assessment, Risk
from data.records.brief import Brief
from data.records.compliance import Compliance, Finding
from data.records.extraction import Extraction, Standpoint
from data.records.review import Results
from data.records.terms import Party, Term, Terms
from data.regulations import duties
from stages.memo import write_memo
from stages.negotiate import negotiate
from stages.read.structure import structure
from stages.risk.scoring import score, severity_of

DEFAULT = read_playbook(None)
MARK = re.compile(r"«([\w,]+):([^»]*)»")


def _unmark(marked):
    """Take `«rule:words»` out of a text, and give each rule's ranges."""
    text, ranges, done = "", {}, 0
    for mark in MARK.finditer(marked):
        text += marked[done : mark.start()]
        for name in mark[1].split(","):
            ranges.setdefault(name, []).append((len(text), len(text) + len(mark[2])))
        text, done = text + mark[2], mark.end()
    return text + marked[done:], ranges


def _risk(rule, evidence, confirmed):
    return Risk(
        rule=rule.id,
        title=rule.title,
        clause_type=rule.clause_type,
        severity=severity_of(rule.weight),
        score=rule.weight,
        finding=rule.description,
        reasoning=rule.rationale,
        evidence=evidence,
        approver=rule.approver,
        confirmed=confirmed,
    )


def _gap(duty, evidence):
    fields = duty.model_dump(include={"title", "clause_type", "regulation"})
    return Finding(
        duty=duty.id,
        status="NON_COMPLIANT",
        detail=duty.requires,
        evidence=evidence,
        at_fault=bool(evidence),
        **fields,
    )


def _work_up(
    marked,
    missing=(),
    *,
    vendor=("Vendor",),
    customer=("Customer",),
    side="customer",
    playbook=DEFAULT,
    file_format="txt",
    unconfirmed=(),
    incomplete=(),
    not_seen=(),
    terms=None,
    signed=None,
    doubts=(),
):
    text, ranges = _unmark(marked)
    brief = Brief(playbook_text=playbook)
    document = structure(text).model_copy(update={"format": file_format, "incomplete": list(incomplete)})
    roles = {"vendor": vendor, "customer": customer}
    parties = [Party(name=names[0], aliases=names[1:], role=role) for role, names in roles.items() if names]
    extraction = Extraction(
        spans=[],
        terms=Terms(parties=Term(value=parties), **(terms(document) if terms else {})),
        standpoint=Standpoint(side=side, reason=f"We were told to act for the {side}."),
        signed=signed,
        incomplete=list(doubts),
    )
    found = {name: [document.quote(*span) for span in ranges.get(name, [])] for name in [*ranges, *missing]}
    rules = brief.playbook.by_id
    risks = [_risk(rules[name], found[name], name not in unconfirmed) for name in found if name in rules]
    risks.sort(key=lambda risk: -risk.score)
    total, level, trace = score(risks, brief.playbook.scoring)
    results = Results(
        document=document,
        extraction=extraction,
        assessment=Assessment(
            risks=risks, not_seen=not_seen, overall_risk_score=total, risk_level=level, risk_trace=trace
        ),
        compliance=Compliance(
            regimes={}, findings=[_gap(duties()[name], found[name]) for name in found if name not in rules]
        ),
    )
    results = results.plus("negotiate", results.call(negotiate, brief=brief))
    return results.plus("memo", results.call(write_memo, brief=brief))


@pytest.fixture(scope="session")
def work_up():
    """Negotiate and write the memo for a text in which `«rule:words»` marks each finding."""
    return _work_up
