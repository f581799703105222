"""What a finding rests on: how sure the reader is, and which party we are."""

import pytest

from data.playbook import read_playbook
from data.records.brief import Brief
from data.records.facts import Fact
from stages.extract import extract
from stages.read.structure import structure
from stages.risk import assess

PLAYBOOK = read_playbook(None)
OPENING = 'SERVICES AGREEMENT\n\nThis is between Alder Cloud, Inc. ("Vendor") and Birch LLC ("Customer").\n\n'


@pytest.mark.parametrize(("confidence", "severity"), [(0.9, "MEDIUM"), (0.2, "LOW")])
def test_a_doubtful_fact_is_shown_but_is_no_serious_risk(confidence, severity):
    brief, document = Brief(playbook_text=PLAYBOOK), structure(OPENING + "The terms may move.")
    quote = document.quote(len(OPENING), len(document.text))
    fact = Fact(fact="vendor_changes_terms", confidence=confidence, evidence=[quote])
    (risk,) = assess(document, extract(document, brief).model_copy(update={"facts": [fact]}), brief).risks
    assert (risk.severity, risk.unsure, risk.evidence) == (
        severity,
        severity == "LOW",
        [quote],
    )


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
