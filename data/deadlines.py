"""The arithmetic of renewal deadlines, in the units that a contract uses."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from dateutil.relativedelta import relativedelta

from data.records.terms import Period

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Deadline:
    term_end: date
    notice_deadline: date | None
    """The last day to stop the renewal. None when the contract gives no notice period."""
    missed_deadline: date | None = None
    """The deadline of the term that is running, if it has passed: the contract will renew once more."""


def next_deadline(first_end: date, renewal: Period | None, notice: Period | None, as_of: date) -> Deadline:
    """The first term whose renewal can still be stopped on `as_of`.

    Without a renewal length nothing can be rolled forward, so that is the first term even if it has passed.
    """
    missed = None
    for renewals in count():
        # Each term is counted from the first renewal's start, so a short month doesn't shift later ones.
        end = shift(first_end + DAY, renewal, renewals) - DAY if renewal else first_end
        deadline = shift(end, notice, -1) if notice else None
        if (deadline or end) >= as_of or not (renewal and renewal.count > 0):
            return Deadline(end, deadline, missed)
        if end >= as_of:
            missed = missed or deadline
    raise AssertionError("unreachable")


def shift(day: date, period: Period, times: int) -> date:
    """`day` moved by a number of periods. A part of a day counts as a whole one."""
    length, sign = period.count * abs(times), -1 if times < 0 else 1
    if period.unit == "business_days":
        for _ in range(math.ceil(length)):
            day += sign * DAY
            while day.weekday() >= 5:
                day += sign * DAY
        return day
    if period.unit in ("months", "years"):
        months, part = divmod(length * (12 if period.unit == "years" else 1), 1)
        return day + sign * relativedelta(months=int(months), days=math.ceil(part * 30))
    return day + sign * DAY * math.ceil(length * {"hours": 1 / 24, "days": 1, "weeks": 7}[period.unit])
