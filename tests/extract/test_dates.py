import pytest

from data.errors import UsageError

PARTIES = 'between Quillon Data Ltd ("Supplier") and Marlow Foods plc ("Customer")'
TWO_YEARS = (
    f"This Agreement is made on 1 March 2026 {PARTIES}.\n\n"
    "1. Term\nIt continues for an initial term of two years."
)


def dates(terms):
    found = terms.agreement_date, terms.effective_date, terms.expiration_date
    return " ".join(str(term.value) for term in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TWO_YEARS, "2026-03-01 2026-03-01 2028-02-29"),
        (
            f"This Agreement is dated the 3rd day of May 2026 and is {PARTIES}.\n\n1. Term\nThe term of"
            " this Agreement"
            " begins on the date first written above and ends on the third anniversary of that date.",
            "2026-05-03 2026-05-03 2029-05-02",
        ),
        (
            f'This Agreement is made on 9 May 2026 {PARTIES}.\n\n1. Definitions\n"Commencement Date"'
            " means 1 June 2026."
            ' "Initial Term" means 12 months from the Commencement Date.',
            "2026-05-09 2026-06-01 2027-05-31",
        ),
        (
            f"This Agreement is {PARTIES}. The term is as set out in the Order Form.\n\nORDER FORM\n\n"
            "Start date: 1 July 2026\n\nSubscription term: 36 months",
            "None 2026-07-01 2029-06-30",
        ),
        (
            f"This Agreement is {PARTIES}. This Agreement remains in force until 31 December 2027.\n\n"
            "By: /s/ Director\nDate: 2 April 2026\n\nBy: /s/ Secretary\nDate: 7 April 2026",
            "2026-04-07 2026-04-07 2027-12-31",
        ),
        (
            f"This Amendment to the Supply Agreement dated 1 April 2020 is made on 2 June 2026 {PARTIES}.",
            "2026-06-02 2026-06-02 None",
        ),
        (
            f"This Agreement is made on 1 March 2026 {PARTIES}. This Agreement continues until terminated.",
            "2026-03-01 2026-03-01 perpetual",
        ),
    ],
)
def test_dates(terms_of, text, expected):
    assert dates(terms_of(text)) == expected


def test_an_unsettled_date_is_not_guessed_nor_built_on(terms_of):
    terms = terms_of(TWO_YEARS.replace("1 March 2026", "03/04/2026"))
    assert dates(terms) == "None None None"
    assert "4 March 2026 or 3 April 2026" in terms.effective_date.issues[0]
    assert "first day is not known" in terms.expiration_date.issues[0]


def test_a_stated_end_that_differs_from_the_length_is_an_issue(terms_of):
    term = terms_of(TWO_YEARS.replace("two years", "two years, ending on 31 May 2028")).expiration_date
    assert str(term.value) == "2028-05-31"
    assert "2028-02-29" in term.issues[0]


@pytest.mark.parametrize(
    ("corrections", "expected", "months"),
    [
        ({"effective_date": "2026-04-01"}, "2026-03-01 2026-04-01 2028-03-31", 24),
        ({"agreement_date": "2026-01-15"}, "2026-01-15 2026-01-15 2028-01-14", 24),
        ({"term_months": 6}, "2026-03-01 2026-03-01 2026-08-31", 6),
        ({"expiration_date": "2027-02-28"}, "2026-03-01 2026-03-01 2027-02-28", 12),
        ({"effective_date": None}, "2026-03-01 None None", 24),
    ],
)
def test_what_is_computed_follows_a_correction(terms_of, corrections, expected, months):
    terms = terms_of(TWO_YEARS, **corrections)
    assert (dates(terms), terms.term_months.value, terms.term_months.period.months) == (
        expected,
        months,
        months,
    )


def test_a_correction_is_certain_and_keeps_its_evidence(terms_in):
    clause = "Invoices are payable within thirty (60) days."
    term = terms_in(clause, payment_days=60).payment_days
    assert (term.value, term.confidence, term.issues, str(term.period)) == (60, 1, [], "60 days")
    assert [quote.text for quote in term.evidence] == [clause]


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        ({"colour": "red"}, 'no term "colour"'),
        ({"effective_date": "soon"}, "can't be the effective_date"),
        ({"payment_days": -3}, "can't be the payment_days"),
    ],
)
def test_a_wrong_correction_is_refused(terms_of, corrections, message):
    with pytest.raises(UsageError, match=message):
        terms_of(TWO_YEARS, **corrections)
