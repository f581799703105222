"""The portfolio's coming deadlines."""

from datetime import date, timedelta
from functools import lru_cache

from data.deadlines import next_deadline
from data.records.base import Record
from data.records.terms import Period
from data.warehouse.connection import Row, Transaction

SOON = timedelta(days=30)


class Renewal(Record):
    contract_id: str
    name: str
    source: str
    counterparty: str | None
    auto_renewal: bool
    term_end: date | None = None
    notice_deadline: date | None = None
    missed_deadline: date | None = None
    note: str | None = None
    """Why a date is missing."""

    @property
    def due(self) -> date | None:
        return self.notice_deadline or self.term_end

    def is_due_soon(self, today: date) -> bool:
        return self.due is not None and self.due <= today + SOON


def renewals(db: Transaction, as_of: date) -> list[Renewal]:
    """Live contracts that will end or renew, soonest first. Those whose dates can't be told come last."""
    rows = db.rows(
        """SELECT contract_id, current_reviews.name, source, counterparty,
            any_value(value ->> '$') FILTER (terms.name = 'expiration_date') AS first_end,
            coalesce(any_value(value ->> '$') FILTER (terms.name = 'auto_renewal') = 'true', false) AS renews,
            any_value(period) FILTER (terms.name = 'renewal_term_months') AS renewal,
            any_value(period) FILTER (terms.name = 'renewal_notice_days') AS notice
        FROM current_reviews JOIN terms USING (review_id)
        WHERE contract_status IN ('signed', 'unknown')
            AND terms.name IN
                ('expiration_date', 'auto_renewal', 'renewal_term_months', 'renewal_notice_days')
        GROUP BY ALL"""
    )
    found = [renewal for row in rows if (renewal := _renewal(row, as_of))]
    return sorted(found, key=lambda renewal: (renewal.due or date.max, renewal.name))


def _renewal(row: Row, as_of: date) -> Renewal | None:
    who = {name: row[name] for name in ("contract_id", "name", "source", "counterparty")}
    first_end = None if row["first_end"] in (None, "perpetual") else date.fromisoformat(row["first_end"])
    if not row["renews"]:
        is_running = first_end and first_end >= as_of
        return Renewal(**who, auto_renewal=False, term_end=first_end) if is_running else None
    if not first_end:
        return Renewal(**who, auto_renewal=True, note="It renews itself, but the term's end is not stated.")
    try:
        deadline = next_deadline(first_end, _period(row["renewal"]), _period(row["notice"]), as_of)
    except (OverflowError, ValueError):
        return Renewal(**who, auto_renewal=True, note="Its periods run past the calendar.")
    if (deadline.notice_deadline or deadline.term_end) < as_of:
        missed = deadline.notice_deadline if deadline.term_end >= as_of else None
        note = f"It renews itself after {first_end}, but for how long is not stated."
        return Renewal(**who, auto_renewal=True, missed_deadline=missed, note=note)
    no_notice = None if deadline.notice_deadline else "It renews itself, but no notice period is stated."
    return Renewal(**who, auto_renewal=True, **vars(deadline), note=no_notice)


@lru_cache(maxsize=256)
def _period(stored: str | None) -> Period | None:
    return Period.model_validate_json(stored) if stored else None
