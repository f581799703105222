"""From facts to terms. The facts are given, so these hold whatever the reader's weights."""

import pytest

from data.records.facts import Fact
from stages.extract import terms
from stages.extract.identity import parties_of
from stages.read.structure import structure


@pytest.fixture
def terms_given(terms_in, monkeypatch):
    """The terms of some sentences, each given with the names of the facts that it states."""

    def read(*stated, **corrections):
        def read_facts(document, passages, parties):
            return [
                Fact(fact=name, confidence=0.9, evidence=[document.quote(passage.start, passage.end)])
                for passage in passages
                for text, names in stated
                for name in names.split()
                if document.text[passage.start : passage.end] == text
            ]

        monkeypatch.setattr(terms, "read_facts", read_facts)
        return terms_in(" ".join(text for text, _ in stated), **corrections)

    return read


EXIT = "customer_terminates_at_will"
RENEWS = "auto_renewal renewal_term renewal_notice"


@pytest.mark.parametrize(
    ("text", "facts", "term", "expected"),
    [
        ("Kindly square up inside 12 days.", "payment_period", "payment_days", 12),
        ("Unless in dispute, fees are net 45.", "payment_period", "payment_days", 45),
        ("Overage is due on receipt.", "payment_period overage_fees", "payment_days", None),
        ("Invoices are payable within 12 days.", "", "payment_days", None),
        ("Exit takes 150 days.", EXIT, "termination_notice_days", 150),
        ("Customer may end a month-to-month plan at any time.", EXIT, "termination_notice_days", None),
        (
            "The cover may be cancelled on 30 days' notice.",
            "vendor_insurance",
            "termination_notice_days",
            None,
        ),
        (
            "Supplier may leave on 10 days' notice, and Customer may leave on 90 days' notice.",
            f"{EXIT} vendor_terminates_at_will",
            "termination_notice_days",
            90,
        ),
        ("It renews annually unless cancelled on 60 days' notice.", RENEWS, "renewal_term_months", 12),
        ("It renews for 24 months unless cancelled.", RENEWS, "renewal_notice_days", None),
        ("It lasts two years, with annual renewals.", f"initial_term {RENEWS}", "renewal_term_months", 12),
        (
            "It renews unless Supplier gives 30 days' notice or Customer gives 90 days' notice.",
            RENEWS,
            "renewal_notice_days",
            90,
        ),
        (
            "Supplier will write 45 days before the plan renews.",
            "auto_renewal renewal_reminder",
            "renewal_notice_days",
            None,
        ),
        ("It renews if both sides sign.", "renewal_by_agreement", "auto_renewal", False),
        ("Initial Term: 18 Months Renewal Term: 6 Months", "initial_term", "term_months", 18),
        ("Prices go up a tenth.", "stated_price_rise", "renewal_price_increase_percent", 10),
        ("We promise three nines.", "uptime_commitment", "uptime_percent", 99.9),
        ("Expect a call about a leak in 30 hours.", "breach_notice", "breach_notice_hours", 30),
        ("Ohio's rules decide any quarrel.", "governing_law", "governing_law", "Ohio"),
        ("Jurisdiction: Utah, USA.", "forum", "governing_law", "Utah"),
        ('"Premier" is an account that spends $90,000 a year.', "", "annual_value", None),
        ("Accounts with fees of at least $90,000 a year get a manager.", "fees_stated", "annual_value", None),
        ("Set-up costs $900.", "fees_stated", "annual_value", None),
    ],
)
def test_a_figure_is_a_term_if_its_passage_states_the_fact(terms_given, text, facts, term, expected):
    assert getattr(terms_given((text, facts)), term).value == expected


@pytest.mark.parametrize(
    ("amount", "months"),
    [
        ("two times (2X) the fees paid in the prior twelve (12) months", 24),
        ("TWO TIMES (2X) THE FEES PAID IN THE TWELVE (12) MONTH PERIOD BEFORE THE CLAIM", 24),
        ("an amount equal to three (3x) times the annual fees", 36),
        ("the fees paid in the prior 12 months, multiplied by two (2)", 24),
        ("1.5x the fees of the last year", 18),
        ("two times (2X) the fees", None),
        ("the annual fees; (c) for data claims, liability will not exceed twice the annual fees", 12),
        ("$50 during a trial; and otherwise six months' fees", 6),
    ],
)
def test_a_multiple_of_the_fees(terms_given, amount, months):
    cap = terms_given((f"Supplier's total liability will not exceed {amount}.", "vendor_cap")).liability_cap
    assert (cap.value.kind, cap.value.months) == ("fees", months)


def test_a_multiple_far_from_its_months(terms_given):
    text = "We answer for two times (2X) the fees that you paid us under all of your orders over 12 months."
    assert terms_given((text, "vendor_cap")).liability_cap.value.months == 24


@pytest.mark.parametrize(
    ("first", "second", "lower"),
    [("$2,000,000", "$750", 1), ("$750", "$2,000,000", 0), ("the annual fees", "$750", 1)],
)
def test_of_two_caps_the_lower_is_reported_and_both_are_quoted(terms_given, first, second, lower):
    clauses = [f"Each party's total liability is limited to {first}.", f"Our total liability is {second}."]
    fees = ("The annual fee is $30,000.", "fees_stated")
    cap = terms_given(fees, *((clause, "vendor_cap") for clause in clauses)).liability_cap
    assert cap.value.amount == 750
    assert [quote.text for quote in cap.evidence] == [clauses[lower], clauses[1 - lower]]
    assert "different cap" in cap.issues[0]


def test_a_cap_that_is_repeated_is_no_conflict(terms_given):
    clauses = ["Total liability is limited to $750.", "In no event will liability exceed $750."]
    assert terms_given(*((clause, "vendor_cap") for clause in clauses)).liability_cap.issues == []


def test_the_vendors_notice_is_not_the_customers(terms_given):
    vendors = ("Supplier may end it on 10 days' notice.", "vendor_terminates_at_will")
    assert terms_given(vendors).termination_notice_days.value == 10
    assert terms_given(vendors, ("Customer may leave at once.", EXIT)).termination_notice_days.value is None


def test_facts_are_read_with_the_corrected_parties(terms_in, monkeypatch):
    seen = []
    monkeypatch.setattr(terms, "read_facts", lambda document, passages, parties: seen.append(parties) or [])
    terms_in("The parties agree.", parties=[{"name": "Quillon Data Ltd", "role": "customer"}])
    assert [[(party.name, party.role) for party in parties] for parties in seen] == [
        [("Quillon Data Ltd", "customer")]
    ]


def test_the_parties_of_a_document():
    text = 'This Agreement is between Quillon Data Ltd ("Supplier") and Marlow Foods plc ("Customer").'
    assert [party.role for party in parties_of(structure(text))] == ["vendor", "customer"]
