from calendar import monthrange
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.deadlines import Deadline, next_deadline, shift
from data.records.terms import Period

DAY = timedelta(days=1)


def period(words):
    count, unit = words.split()
    return Period(count=float(count), unit=unit)


@pytest.mark.parametrize(
    ("first_end", "renewal", "notice", "as_of", "expected"),
    [
        ("2025-08-28", "12 months", "2 months", "2026-02-11", ("2026-08-28", "2026-06-28")),
        ("2026-12-31", "1 years", "60 days", "2026-02-11", ("2026-12-31", "2026-11-01")),
        ("2026-12-31", "1 years", "2 months", "2026-02-11", ("2026-12-31", "2026-10-31")),
        ("2026-12-31", "1 years", "60 days", "2026-11-01", ("2026-12-31", "2026-11-01")),
        ("2026-12-31", "1 years", "60 days", "2026-11-02", ("2027-12-31", "2027-11-01", "2026-11-01")),
        ("2027-02-28", "1 years", "1 months", "2027-03-01", ("2028-02-29", "2028-01-29")),
        ("2026-01-31", "1 months", "2 weeks", "2026-03-01", ("2026-03-31", "2026-03-17")),
        ("2026-03-02", "1 years", "1 business_days", "2026-01-01", ("2026-03-02", "2026-02-27")),
        ("2025-12-31", "1.5 years", "30 days", "2026-01-01", ("2027-06-30", "2027-05-31")),
    ],
)
def test_deadlines_roll_forward_in_the_unit_as_written(first_end, renewal, notice, as_of, expected):
    day = date.fromisoformat
    found = next_deadline(day(first_end), period(renewal), period(notice), day(as_of))
    assert found == Deadline(*map(day, expected))


dates = st.dates(date(2015, 1, 1), date(2035, 1, 1))
months = st.integers(1, 60).map(lambda count: Period(count=count, unit="months"))
notices = st.builds(
    Period, count=st.integers(1, 120), unit=st.sampled_from(["days", "weeks", "business_days"])
)


@given(dates, months, notices | months, dates)
def test_the_deadline_is_ahead_and_holds_until_its_day(first_end, renewal, notice, as_of):
    found = next_deadline(first_end, renewal, notice, as_of)
    assert as_of <= found.notice_deadline < found.term_end
    assert next_deadline(first_end, renewal, notice, found.notice_deadline).term_end == found.term_end
    after = next_deadline(first_end, renewal, notice, found.notice_deadline + DAY)
    assert after.term_end > found.term_end
    assert after.missed_deadline is not None


@given(dates, months, dates)
def test_a_term_that_ends_with_a_month_always_does(day, renewal, as_of):
    month_end = day.replace(day=monthrange(day.year, day.month)[1])
    assert (next_deadline(month_end, renewal, None, as_of).term_end + DAY).day == 1


@given(dates, months)
def test_months_of_notice_never_fall_short(end, notice):
    assert shift(shift(end, notice, -1), notice, 1) <= end
