"""The regulation files: their concepts, their cues on single clauses, and the wording that they propose."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from data.playbook import parse_playbook, read_playbook
from data.records.brief import Brief, Organisation
from data.records.document import Document, Source
from data.records.extraction import Extraction, Standpoint
from data.records.terms import Party, Term, Terms
from data.regulations import concepts, duties, laws, scope, terms
from stages.compliance import check_compliance, model
from stages.compliance.contract import Contract
from stages.compliance.findings import judge
from stages.compliance.passages import pieces
from stages.compliance.vocabulary import STOPS, find_concepts, tokens
from stages.read import read

EXAMPLES = Path(__file__).parents[2] / "evaluation" / "examples" / "compliance" / "clauses.yaml"
CLAUSES = [
    (duty, kind, text)
    for duty, kinds in yaml.safe_load(EXAMPLES.read_text()).items()
    for kind, texts in kinds.items()
    for text in texts
]
OPENING = (
    "AGREEMENT\n\nThe parties have agreed on the terms below, which take effect when both have signed. "
    "They replace all earlier drafts and understandings between them. The hosted service holds personal data."
)
PARTIES = [
    Party(name="Quarry Lane Inc.", aliases=["Quarry Lane"], role="vendor"),
    Party(name="Hollin Ltd", aliases=["Hollin"], role="customer"),
]


def document(*clauses):
    return read(Source(name="contract.txt", content="\n\n".join([OPENING, *clauses]).encode()))


def check(*clauses, **organisation):
    extraction = Extraction(
        spans=[],
        terms=Terms(doc_type=Term(value="saas"), parties=Term(value=PARTIES)),
        standpoint=Standpoint(side="customer", reason="Given."),
    )
    brief = Brief(playbook_text="", organisation=Organisation(**organisation))
    return check_compliance(document(*clauses), extraction, brief)


def filled(duty, field, vendor="Quarry Lane", customer="Hollin"):
    return getattr(duty, field).format(vendor=vendor, customer=customer)


def test_each_concept_is_found_in_its_example():
    for name, concept in concepts().items():
        words = [token for token in tokens(concept.example) if token not in STOPS]
        assert name in {hit.concept for hit in find_concepts(words)}, name


def test_phrases_are_well_formed():
    word = r"(?:[a-z0-9]+\*?|VENDOR|CUSTOMER)"
    slot = rf"{word}(?:\|{word})*"
    for concept in concepts().values():
        for phrase in concept.words + concept.but_not:
            assert re.fullmatch(rf"{slot}(?: (?:\.\.\. )?{slot})*", phrase), phrase


def test_cues_name_only_known_concepts_and_every_concept_is_used():
    cues = [cue for law in laws().values() for link in law.links for cue in link.cues]
    cues += [
        cue
        for name, value in scope()
        if not name.startswith("core_") and "signs" not in name
        for cue in value
    ]
    for term in terms().values():
        cues += term.elsewhere + [
            cue for holder in [*term.parts.values(), *term.faults] for cue in holder.cues
        ]
        cues += [cue for part in term.parts.values() for cue in part.loose_cues]
        cues += [cue for fault in term.faults for cue in fault.also_met_by]
    named = {name for cue in cues for group in [*cue.wanted, cue.lacks, [cue.under]] for name in group}
    named |= {name for term in terms().values() for name in [term.heading, *term.not_about]}
    opinions = [
        p.second_opinion for term in terms().values() for p in term.parts.values() if p.second_opinion
    ]
    named |= {name for each in opinions for names in each.has + each.lacks for name in names.split(" or ")}
    named |= {*scope().signs, *scope().faint_signs}
    grammar = {
        "vendor",
        "customer",
        "importer",
        "customers_task",
        "must",
        "can",
        "barred",
        "excused",
        "aside",
        "means",
    }
    assert (named | grammar) - {None} == set(concepts())


def test_duties_have_ids_of_their_own_and_a_citation():
    assert len(duties()) == sum(len(law.duties) for law in laws().values())
    assert not duties().keys() & parse_playbook(read_playbook(None)).by_id.keys()
    for duty in duties().values():
        assert re.match(
            r"(UK )?GDPR Article \d|CCPA (Cal\. Civ\. Code|11 CCR) § |\d+ Del\. C\. § ", duty.regulation
        )
        assert set(duty.parts) <= terms()[duty.term].parts.keys()


@pytest.mark.parametrize(("duty", "kind", "text"), CLAUSES)
def test_clauses(duty, kind, text):
    finding = judge(Contract(document(text), []), duties()[duty])
    assert ("met" if finding.status == "COMPLIANT" else "faulty" if finding.at_fault else "unmet") == kind


@pytest.mark.parametrize("field", ["wording", "fallback_wording"])
def test_wording_in_place_of_a_faulty_passage_closes_the_gap(field):
    for duty, text in [(duties()[name], text) for name, kind, text in CLAUSES if kind == "faulty"]:
        faulty = document(text)
        (quote,) = judge(Contract(faulty, []), duty).evidence
        mended = faulty.text[len(OPENING) : quote.start] + filled(duty, field) + faulty.text[quote.end :]
        assert judge(Contract(document(mended), PARTIES), duty).status == "COMPLIANT", text


@pytest.mark.parametrize(
    ("other", "status"),
    [
        ("The standard contractual clauses prevail over this Agreement for any transfer.", "NON_COMPLIANT"),
        ("Provider is also certified under the Data Privacy Framework.", "AT_RISK"),
    ],
)
def test_old_clauses_are_softened_only_by_a_current_mechanism(other, status):
    old = "Transfers are made under the clauses of Decision 2010/87/EU."
    assert judge(Contract(document(old, other), []), duties()["gdpr_44_46"]).status == status


def test_a_duty_on_a_customer_known_by_name_does_not_count():
    clause = "{} shall notify the other party of a personal data breach without undue delay."
    duty = duties()["gdpr_33_2"]
    assert judge(Contract(document(clause.format("Quarry Lane")), PARTIES), duty).status == "COMPLIANT"
    assert judge(Contract(document(clause.format("Hollin")), PARTIES), duty).status == "AT_RISK"


@pytest.mark.parametrize("field", ["wording", "fallback_wording"])
@pytest.mark.parametrize("law", laws().values(), ids=list(laws()))
def test_wording_closes_its_gap_and_opens_no_other(law, field):
    before = check(**{law.setting: True})
    gaps = {finding.duty for finding in before.findings if finding.is_gap}
    assert len(gaps) >= 8
    for duty in gaps:
        after = check(filled(duties()[duty], field), **{law.setting: True})
        assert {finding.duty: finding.status for finding in after.findings}[duty] == "COMPLIANT", duty
        assert {finding.duty for finding in after.findings if finding.is_gap} < gaps, duty
        assert not any(finding.at_fault for finding in after.findings), duty
        assert [r.applies for r in after.regimes.values()] == [r.applies for r in before.regimes.values()], (
            duty
        )


@pytest.mark.parametrize("field", ["wording", "fallback_wording"])
@pytest.mark.parametrize(
    "names", [("the Processor", "the Controller"), ("Quarry Lane", "Hollin"), ("we", "you")]
)
def test_all_the_wording_together_leaves_no_gap(field, names):
    everywhere = {law.setting: True for law in laws().values()}
    wanted = {filled(duties()[finding.duty], field, *names) for finding in check(**everywhere).findings}
    assert {finding.status for finding in check(*sorted(wanted), **everywhere).findings} == {"COMPLIANT"}


@pytest.mark.parametrize("field", ["wording", "fallback_wording"])
def test_wording_that_answers_a_question_or_a_consumer_rule(field):
    answered = check(filled(duties()["gdpr_applies"], field))
    assert [finding.status for finding in answered.findings] == ["NOT_SEEN"]
    reminder = duties()["delaware_2734"]
    assert judge(Contract(document(filled(reminder, field)), PARTIES), reminder).status == "COMPLIANT"


FRAGMENTS = [
    "Provider shall",
    "Customer may",
    " not",
    ":",
    ";",
    ",",
    " (a) ",
    " (i) ",
    " (ii) ",
    "\n",
    "\n- ",
    ". ",
]
FRAGMENTS += [" personal data", " notify", " if", " who", "Annex I", " no obligation to", " İ", " and "]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))
def test_any_run_of_fragments_is_cut_in_order_and_judged(text):
    spans = [(piece.start, piece.end) for piece in pieces(document(text))]
    assert spans == sorted(spans)
    assert all(start < end for start, end in spans)
    assert all(f.evidence for f in check(text, in_eea=True).findings if f.status == "COMPLIANT")


@pytest.mark.parametrize(
    ("duty", "text", "status"),
    [
        (
            "gdpr_28_3_b",
            "Our engineers have each signed a promise not to reveal the data.",
            "COMPLIANT",
        ),
        ("gdpr_28_3_b", "Our engineers are trained to take care over the data.", "NON_COMPLIANT"),
        ("gdpr_28_3_g", "When you leave, we give everything back or wipe it, as you prefer.", "COMPLIANT"),
        ("gdpr_28_3_g", "When you leave, we will not give anything back or wipe it.", "NON_COMPLIANT"),
        ("gdpr_28_3_g", "When you leave, you must give everything back or wipe it.", "NON_COMPLIANT"),
        ("gdpr_28_3_e", "On Customer's request Provider will assist with installation.", "NON_COMPLIANT"),
    ],
)
def test_unusual_wording_counts_only_if_it_binds_the_vendor(duty, text, status):
    assert judge(Contract(document(text), []), duties()[duty]).status == status


def test_every_passage_that_gives_a_term_is_quoted():
    clauses = [f"Provider shall delete the personal data of site {n} on termination." for n in range(6)]
    finding = judge(Contract(document(*clauses), []), duties()["gdpr_28_3_g"])
    assert [quote.text for quote in finding.evidence] == clauses


def test_the_model_knows_each_part_that_asks_for_its_opinion():
    asking = [
        f"{t}.{p}" for t, term in terms().items() for p, part in term.parts.items() if part.second_opinion
    ]
    assert sorted(asking) == model.load().parts


def test_a_text_with_no_mention_of_data_gets_no_second_opinion():
    contract = Contract(Document(text="We wipe it all.", sentences=[(0, 15)]), [])
    assert judge(contract, duties()["gdpr_28_3_g"]).status == "NON_COMPLIANT"
