"""Short contracts that turn on who is who, through all six agents."""

from data.playbook import read_playbook
from data.records.brief import Brief, Organisation
from data.records.document import Source
from flows.agents import run_all_agents

ONLINE = (
    'TERMS OF SERVICE\n\nTHESE TERMS BIND FERNWAY SYSTEMS, INC. ("FERNWAY") AND THE BUSINESS SIGNING UP FOR '
    'OR USING THE PLATFORM ("CUSTOMER").\n\n1. Fees. Customer shall pay each invoice within 30 days.\n\n'
    "2. Updates. Fernway may revise these terms at any time by publishing them."
)


def review(text, **brief):
    source = Source(name="a.txt", content=text.encode())
    return run_all_agents(source, Brief(playbook_text=read_playbook(None), **brief))


def serious(results):
    return {risk.rule for risk in results.assessment.risks if risk.severity != "LOW"}


def test_each_point_of_a_note_in_one_list_gets_its_own_redline():
    results = review(
        "Proposal: payroll subscription between Oxbow Ltd (vendor) and Pell Stores (client). Headlines: "
        "auto-renews with a 15% uplift, no SLA, data ownership unclear, 180 days' notice to terminate, "
        "liability capped at $5,000 on a $900,000/year deal. Governing law: Ohio."
    )
    rules = {"price_increase", "weak_sla", "data_ownership", "exit_penalty", "low_cap"}
    assert serious(results) == rules
    assert sorted(redline.rule for redline in results.negotiation.redlines) == sorted(rules)
    assert results.extraction.terms.governing_law.value == "Ohio"


def test_online_terms_are_reviewed_in_full_for_us_as_their_unnamed_customer():
    results = review(ONLINE, organisation=Organisation(names=["Pell Stores"]))
    assert [party.name for party in results.extraction.terms.parties.value][1:] == ["Customer"]
    assert (results.extraction.standpoint.side, results.extraction.incomplete) == ("customer", [])
    assert serious(results) == {"unilateral_change"}


def test_a_restriction_on_the_other_side_is_no_risk_to_us():
    results = review(
        'SERVICES\nAGREEMENT\n\nThis Agreement is between Pell Stores Inc. ("Pell") and Oxbow Partners LLC\n'
        '("Contractor").\n\n1.\nWork.  Contractor\nshall provide the services, and Pell shall pay.\n\n'
        "2.\nTransfer.  Contractor\nshall not assign this Agreement without the written consent of Pell.\n"
    )
    assert (serious(results), results.negotiation.redlines) == (set(), [])


def test_a_long_renewal_that_needs_agreement_is_no_lock_in():
    results = review(
        'ORDER\n\nThis order is between Oxbow Ltd ("Vendor") and Pell Stores Inc. ("Customer").\n\n'
        "Renewal Term: 36 months\n\n1. Term. It is renewed only if the parties agree in writing."
    )
    assert (results.extraction.terms.auto_renewal.value, serious(results)) == (False, set())
