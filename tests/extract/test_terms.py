"""Each table sets a clause into a short agreement. None means that the clause must not yield the term."""

import pytest

CASES = {
    "auto_renewal": [
        ("The subscription renews each year unless cancelled.", True),
        (
            "At the end of the Initial Term this Agreement will be extended by twelve months unless a"
            " party objects.",
            True,
        ),
        ("If you do nothing, we'll start a new 12-month term the day after this one ends.", True),
        ("Thereafter this Agreement continues from year to year.", True),
        ("Notice of non-renewal must be given 60 days before the term ends.", True),
        ("Auto-renewal: Yes", True),
        ("Auto-renewal: No", False),
        ("This Agreement will not renew automatically.", False),
        ("The parties may renew this Agreement by signing a new order.", False),
        ("Supplier shall renew its insurance policy each year.", None),
    ],
    "renewal_term_months": [
        ("This Agreement renews for successive two (2) year periods unless notice is given.", 24),
        ("Your plan rolls into another three years unless you opt out.", 36),
        ("After the first year, service continues month-to-month.", 1),
        ("The initial term is 18 months. It then renews automatically for periods of the same length.", 18),
        ("Each Renewal Term lasts 24 months.", 24),
        ("When a term ends, a new term of twelve months commences automatically.", 12),
        ("Customer is deemed to have ordered a further year on each anniversary.", 12),
        (
            "Unless Customer cancels 90 days before expiry, the Order is automatically extended by one year.",
            12,
        ),
        ("Subscriptions renew automatically for the same period as the one that is ending.", None),
    ],
    "renewal_notice_days": [
        (
            "It renews for one year unless a party gives notice at least three months before the term ends.",
            90,
        ),
        ("The Order renews automatically. To stop that, tell us six weeks before the renewal date.", 42),
        (
            "It renews yearly unless notice is given no more than 120 days and no less than 90 days"
            " before expiry.",
            90,
        ),
        ("It renews for one-year terms unless either party gives 45 days' written notice.", 45),
        ("We'll remind you 30 days before your plan renews.", None),
        ("The insurance policy must require 30 days' notice of cancellation or non-renewal.", None),
    ],
    "renewal_price_increase_percent": [
        ("On each renewal the Fees go up by nine per cent.", 9),
        ("Renewal pricing will be 107% of the fees for the expiring term.", 7),
        ("Any increase at renewal is capped at 4%.", 4),
        ("Each year your price is 15% higher than the year before.", 15),
        ("Overdue fees bear interest at 4% above base rate each year.", None),
        ("Renewals are at then-current list prices, less a 10% discount.", None),
    ],
    "termination_notice_days": [
        ("Either party may terminate for convenience on sixty (60) days' written notice.", 60),
        ("You can leave whenever you like by telling us a fortnight ahead.", 14),
        ("This Agreement may be terminated by Customer without cause upon six months' prior notice.", 180),
        (
            "Supplier may terminate for any reason on 10 days' notice. Customer may do so on 120 days'"
            " notice.",
            120,
        ),
        ("Customer may terminate on 30 days' notice for breach, or for convenience on 90 days' notice.", 90),
        ("To end this Agreement early, Customer must give at least 150 days' notice.", 150),
        ("Either party may terminate on 30 days' notice if the other is in material breach.", None),
        ("Any termination by Customer other than for cause requires six months' written notice.", 180),
        ("Supplier may change its support hours on 14 days' notice.", None),
    ],
    "payment_days": [
        ("Customer shall pay each invoice within forty-five (45) days of receipt.", 45),
        ("Terms are net 60.", 60),
        ("Each invoice matures on the ninetieth day after its approval.", 90),
        ("Our invoices fall due a week after we send them.", 7),
        ("Invoices are due upon receipt.", 0),
        ("Customer must dispute an invoice within 10 days and pay it within 30 days.", 30),
        ('Invoices are payable within the Payment Period. "Payment Period" means 21 days.', 21),
        ("Customer may dispute an invoice within 15 days of receiving it.", None),
        ("Supplier will refund prepaid fees within 30 days.", None),
        ("Supplier may suspend the platform if an invoice is more than 20 days overdue.", None),
    ],
    "uptime_percent": [
        ("The platform will be available at least 99.95% of each month.", 99.95),
        ("We aim to keep things running ninety-seven percent of the time.", 97),
        ("Customer earns a 10% credit when uptime falls below 99.5%.", 99.5),
        ("Downtime will not exceed 0.1% in any month.", 99.9),
        ("Support is available 24 hours a day and answers 95% of calls within a minute.", None),
    ],
    "breach_notice_hours": [
        ("Supplier shall report a Personal Data Breach within seventy-two (72) hours.", 72),
        (
            "Supplier shall guard Customer Materials and shall report a security breach in 24 hours.",
            24,
        ),
        ("If your data is stolen, we'll let you know within ten days.", 240),
        ("Within two business days after confirming a Security Incident, Supplier will inform Customer.", 48),
        ("Supplier shall investigate any security incident. It shall notify Customer within 24 hours.", 24),
        ("If we get hacked, we'll get in touch within a day.", 24),
        ("Customer must notify Supplier of unauthorized access to its account within 24 hours.", None),
        ("Supplier shall notify Customer of a data breach without undue delay.", None),
        ("A party must cure a breach within 30 days of notice.", None),
    ],
    "governing_law": [
        ("This Agreement is governed by the laws of the State of New York.", "New York"),
        ("English law applies, and the courts of Paris have jurisdiction.", "England and Wales"),
        ("The laws of the United States and the State of Ohio govern these terms.", "Ohio"),
        ("Governing law: Ireland", "Ireland"),
        ("This Agreement is governed by the laws of the Republic of Palau.", "Palau"),
        ("Supplier is organized under the laws of Delaware.", None),
        ("Customer shall comply with the export laws of the United States under this Agreement.", None),
    ],
    "term_months": [
        ("The Initial Term is three (3) years.", 36),
        ("This Agreement starts on 1 July 2026 and ends on 30 June 2028.", 24),
        ("Term: 18 months", 18),
        ("The duty of confidence survives for five years after termination.", None),
    ],
    "non_solicit": [
        ("Neither party shall solicit or hire the other's employees for twelve months.", True),
        (
            "Nothing in this Agreement prevents either party from hiring or soliciting the other's staff.",
            False,
        ),
        ("Customer shall not send unsolicited email to customers.", None),
    ],
    "data_transfer_outside_uk_eea": [
        ("Supplier may transfer personal data outside the EEA.", True),
        ("Customer Data is hosted in the United States.", True),
        ("Supplier shall not transfer personal data outside the EEA unless safeguards are in place.", True),
        (
            "Supplier shall not transfer personal data outside the UK or the EEA without Customer's consent.",
            False,
        ),
        ("Personal data is stored only in the European Union.", False),
        ("Customer may not transfer this Agreement.", None),
    ],
}


@pytest.mark.parametrize(
    ("name", "clause", "expected"), [(name, *case) for name, cases in CASES.items() for case in cases]
)
def test_term(terms_in, name, clause, expected):
    term = getattr(terms_in(clause), name)
    assert term.value == expected
    assert expected is None or all(
        quote.text.strip(" .") in f"General\n{clause}" for quote in term.evidence[:1]
    )
    assert bool(term.evidence) or expected is None


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("The annual subscription fee is EUR 120.000,00.", (120_000, "EUR")),
        ("Customer shall pay £4,000 per month.", (48_000, "GBP")),
        ("The price is $20 a month per user.", None),
        ("Supplier shall carry insurance of $2,000,000 a year.", None),
    ],
)
def test_annual_value(terms_in, clause, expected):
    money = terms_in(clause).annual_value.value
    assert (money and (money.amount, money.currency)) == expected


def test_a_period_is_kept_as_written(terms_in):
    term = terms_in(
        "It renews each year unless cancelled three months before the end of the term."
    ).renewal_notice_days
    assert (term.value, str(term.period)) == (90, "3 months")


@pytest.mark.parametrize(
    ("clause", "value", "issue"),
    [
        ("Invoices are payable within thirty (60) days.", None, "disagree"),
        ("Invoices are payable within [***] days.", None, "redacted"),
        (
            "Invoices are payable within 30 days. Customer shall pay each invoice within 45 days.",
            30,
            "45 days",
        ),
    ],
)
def test_doubt_is_an_issue_and_not_a_guess(terms_in, clause, value, issue):
    term = terms_in(clause).payment_days
    assert term.value == value
    assert issue in term.issues[0]
    assert term.evidence


@pytest.mark.parametrize(
    "note",
    [
        "SaaS subscription, renews automatically at 12% more, has no SLA, leaves data ownership unclear,"
        " needs 150"
        " days' notice to terminate, caps liability at $10,000 on $1.5M a year and is under Delaware law.",
        "SaaS subscription agreement.\n- Auto-renewal with a 12% price increase\n- No SLA\n- Data"
        " ownership unclear\n"
        "- Termination requires 150 days notice\n- Liability capped at $10,000\n- Annual contract value:"
        " $1.5M\n"
        "- Governing law: Delaware",
        "This SaaS subscription auto-renews at a 12% uplift. There is no SLA. Termination notice period"
        " is 150 days."
        " Liability cap is $10,000 against annual fees of $1,500,000. Governed by Delaware law.",
        "saas deal w/ acme - $1.5m/yr - auto renews +12% - no sla - 150-day termination notice -"
        " liability limited to"
        " $10k - delaware law",
    ],
)
def test_a_deal_note(terms_of, note):
    terms = terms_of(note)
    assert terms.doc_type.value == "saas"
    assert terms.auto_renewal.value is True
    assert terms.renewal_price_increase_percent.value == 12
    assert terms.termination_notice_days.value == 150
    assert (terms.liability_cap.value.kind, terms.liability_cap.value.amount) == ("fixed", 10_000)
    assert terms.annual_value.value.amount == 1_500_000
    assert terms.governing_law.value == "Delaware"
    assert terms.uptime_percent.value is None
    assert terms.renewal_term_months.value is None
    assert terms.payment_days.value is None


def test_a_design_goal_is_not_the_promised_uptime(terms_in):
    clause = "The platform is engineered for 99.999% uptime. Supplier commits to availability of 97%."
    assert terms_in(clause).uptime_percent.value == 97


@pytest.mark.parametrize(
    ("clause", "term", "expected"),
    [
        ("Say nothing and you're locked in for three more years.", "auto_renewal", True),
        ("Say nothing and you're locked in for three more years.", "renewal_term_months", 36),
        (
            "Either of us can bow out, no reason needed, 40 days after saying so.",
            "termination_notice_days",
            40,
        ),
        ("Kindly square up inside 12 days of hearing what you owe.", "payment_days", 12),
        ("Your plan gets a tenth dearer at each anniversary.", "renewal_price_increase_percent", 10),
        ("We promise three nines in every month, or you get credits.", "uptime_percent", 99.9),
        ("If your files go astray, we'll give you a shout within 30 hours.", "breach_notice_hours", 30),
    ],
)
def test_oblique_wording(terms_in, clause, term, expected):
    found = getattr(terms_in(clause), term)
    assert found.value == expected
    assert found.evidence[0].text.endswith(clause[-20:])


@pytest.mark.parametrize(
    "clause",
    [
        "The initial term of this Agreement is thirty (30) months from the effective date.",
        "This Agreement lasts for four years.",
        "This Agreement remains in force for five years.",
        "This Agreement starts on the Effective Date and continues for a period of 48 months.",
        "This Agreement shall continue for three (3) years unless terminated earlier under its terms.",
        "The Term is twenty-four months. It will then end.",
        "Unless ended sooner, this Agreement expires on 30 November 2029.",
    ],
)
def test_the_initial_term_is_no_renewal(terms_in, clause):
    terms = terms_in(clause)
    assert (terms.auto_renewal.value, terms.renewal_term_months.value) == (None, None)


def test_a_contradiction_is_not_guessed_away(terms_in):
    term = terms_in("Invoices are payable in thirty (60) days. Please square up within 10 days.").payment_days
    assert term.value is None
    assert "disagree" in term.issues[0]


def test_a_correction_replaces_a_guess_and_keeps_its_evidence(terms_in):
    term = terms_in("Kindly square up inside 12 days of hearing what you owe.", payment_days=20).payment_days
    assert (term.value, term.confidence, term.issues) == (20, 1, [])
    assert "12 days" in term.evidence[0].text
