"""What a finding rests on: how sure the figure is, and which party we are."""

import pytest

from data.playbook import read_playbook
from data.records.brief import Brief
from stages.extract import extract
from stages.read.structure import structure
from stages.risk import assess

PLAYBOOK = read_playbook(None)
OPENING = 'SERVICES AGREEMENT\n\nThis is between Alder Cloud, Inc. ("Vendor") and Birch LLC ("Customer").\n\n'
SUPPORT = "Vendor will answer each support ticket within five days."
QUICK_PAYMENT = "Customer must pay each invoice within five days."


@pytest.mark.parametrize(
    ("clause", "name", "value", "confidence", "rules"),
    [
        (SUPPORT, "payment_days", 5, 0.9, {"harsh_payment"}),
        (SUPPORT, "payment_days", 5, 0.4, set()),
        (QUICK_PAYMENT, "payment_days", 5, 0.4, {"harsh_payment"}),
        (QUICK_PAYMENT, "payment_days", 45, 0.9, set()),
        (QUICK_PAYMENT, "payment_days", 45, 0.4, {"harsh_payment"}),
    ],
)
def test_a_weak_guess_neither_crosses_nor_excuses_a_line(clause, name, value, confidence, rules):
    brief, document = Brief(playbook_text=PLAYBOOK), structure(OPENING + clause)
    extraction = extract(document, brief)
    quote = document.quote(len(document.text) - len(clause), len(document.text))
    term = {"value": value, "confidence": confidence, "evidence": [quote]}
    terms = extraction.terms.model_copy(
        update={name: getattr(extraction.terms, name).model_copy(update=term)}
    )
    risks = assess(document, extraction.model_copy(update={"terms": terms}), brief).risks
    assert {risk.rule for risk in risks if risk.evidence} == rules


@pytest.mark.parametrize("discloser", ["Discloser", "Disclosing Party", "Company"])
@pytest.mark.parametrize(("party", "fires"), [("Alder Cloud", False), ("Birch Foods", True), (None, True)])
def test_a_one_way_nda_is_no_risk_to_the_party_that_it_protects(discloser, party, fires):
    document = structure(
        f'NON-DISCLOSURE AGREEMENT\n\nThis Agreement is between Alder Cloud, Inc. ("{discloser}") and '
        'Birch Foods LLC ("Recipient").\n\nThe Recipient shall not disclose Confidential Information.'
    )
    brief = Brief(playbook_text=PLAYBOOK, party=party)
    rules = [risk.rule for risk in assess(document, extract(document, brief), brief).risks]
    assert ("nda_one_way" in rules) == fires


AT_WILL = "Vendor may terminate this Agreement at any time for any reason."
SELLING = "Vendor may sell Customer Data to advertisers."


@pytest.mark.parametrize(
    ("clause", "rule", "fires"),
    [
        (AT_WILL, "vendor_termination", True),
        (f"{AT_WILL} Each party bears its own costs.", "vendor_termination", True),
        (f"{AT_WILL} Customer has the same right.", "vendor_termination", False),
        (f"{SELLING} Vendor does not warrant the results.", "data_exploitation", True),
        ("Some providers sell their customers' data. Vendor never will.", "data_exploitation", False),
    ],
)
def test_a_neighbour_excuses_a_sentence_only_by_speaking_of_it(clause, rule, fires):
    brief, document = Brief(playbook_text=PLAYBOOK), structure(OPENING + clause)
    risks = assess(document, extract(document, brief), brief).risks
    assert (rule in {risk.rule for risk in risks}) == fires
