"""From words to findings, through the reader: plain clauses, and the wording that we propose."""

from pathlib import Path

import pytest
import yaml

from data.records.brief import Brief, Organisation
from data.records.document import Source
from data.records.extraction import Extraction, Standpoint
from data.records.terms import Party, Term, Terms
from data.regulations import duties, laws
from stages.compliance import check_compliance
from stages.compliance.evidence import Evidence
from stages.compliance.findings import judge
from stages.extract.cutting import cut_passages
from stages.extract.facts import read_facts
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
    Party(name="Quarry Lane Inc.", aliases=["Quarry Lane", "Provider"], role="vendor"),
    Party(name="Hollin Ltd", aliases=["Hollin", "Customer"], role="customer"),
]
BOTH_WORDINGS = pytest.mark.parametrize("field", ["wording", "fallback_wording"])


def contract(*clauses):
    document = read(Source(name="contract.txt", content="\n\n".join([OPENING, *clauses]).encode()))
    extraction = Extraction(
        spans=[],
        facts=read_facts(document, cut_passages(document), PARTIES),
        terms=Terms(doc_type=Term(value="saas"), parties=Term(value=PARTIES)),
        standpoint=Standpoint(side="customer", reason="Given."),
    )
    return document, extraction


def check(*clauses, **organisation):
    brief = Brief(playbook_text="", organisation=Organisation(**organisation))
    return check_compliance(*contract(*clauses), brief)


def judged(duty, *clauses):
    return judge(Evidence(*contract(*clauses)), duty)


def filled(duty, field, vendor="Quarry Lane", customer="Hollin"):
    return getattr(duty, field).format(vendor=vendor, customer=customer)


def test_every_part_that_a_duty_needs_has_a_clause():
    def parts(wanted):
        return {(duty.term, part) for duty in wanted for part in duty.parts}

    needed = parts(duty for duty in duties().values() if duty.when != "chosen_law")
    assert parts(duties()[name] for name, kind, _ in CLAUSES if kind == "met") == needed


@pytest.mark.parametrize(("duty", "kind", "text"), CLAUSES)
def test_clauses(duty, kind, text):
    finding = judged(duties()[duty], text)
    assert ("met" if finding.status == "COMPLIANT" else "faulty" if finding.at_fault else "unmet") == kind


@BOTH_WORDINGS
@pytest.mark.parametrize(("name", "text"), [(name, text) for name, kind, text in CLAUSES if kind == "faulty"])
def test_wording_in_place_of_a_faulty_passage_closes_the_gap(name, text, field):
    duty = duties()[name]
    (quote,) = judged(duty, text).evidence
    assert judged(duty, text.replace(quote.text, filled(duty, field))).status == "COMPLIANT"


def test_a_duty_on_a_customer_known_by_name_does_not_count():
    clause = "{} shall notify the other party of a personal data breach without undue delay."
    duty = duties()["gdpr_33_2"]
    assert judged(duty, clause.format("Quarry Lane")).status == "COMPLIANT"
    assert judged(duty, clause.format("Hollin")).status == "AT_RISK"


@BOTH_WORDINGS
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


@BOTH_WORDINGS
@pytest.mark.parametrize(
    "names", [("the Processor", "the Controller"), ("Quarry Lane", "Hollin"), ("we", "you")]
)
def test_all_the_wording_together_leaves_no_gap(field, names):
    everywhere = {law.setting: True for law in laws().values()}
    wanted = {filled(duties()[finding.duty], field, *names) for finding in check(**everywhere).findings}
    assert {finding.status for finding in check(*sorted(wanted), **everywhere).findings} == {"COMPLIANT"}


@BOTH_WORDINGS
def test_wording_that_answers_a_question_or_a_consumer_rule(field):
    answered = check(filled(duties()["gdpr_applies"], field))
    assert [finding.status for finding in answered.findings] == ["NOT_SEEN"]
    reminder = duties()["delaware_2734"]
    assert judged(reminder, filled(reminder, field)).status == "COMPLIANT"
