import pytest

from stages.parsing import find_money
from stages.parsing.informal import find_implied_percentages, find_implied_periods


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("for biennial periods", ["2 years"]),
        ("over the last half-year", ["6 months"]),
        ("from year to year, billed quarterly", ["1 year", "3 months"]),
        ("not ninety days: it is due in twenty-one, please", ["21 days"]),
        ("as set out in 4.2 for each day", []),
    ],
)
def test_implied_periods(text, expected):
    assert [str(found.value) for found in find_implied_periods(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("four nines", [99.99]),
        ("by one-fifth", [20]),
        ("cpi plus 8 points", [8]),
        ("a third party", []),
    ],
)
def test_implied_percentages(text, expected):
    assert [found.value for found in find_implied_percentages(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a hundred quid", (100, "GBP")),
        ("a quarter of a million dollars", (250_000, "USD")),
        ("Rupees Ten Thousand only", (10_000, "INR")),
    ],
)
def test_sums_in_words(text, expected):
    assert [(found.value.amount, found.value.currency) for found in find_money(text)] == [expected]
