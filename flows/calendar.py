"""Renewal deadlines as an iCalendar file."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from icalendar import Alarm, Calendar, Event

from data.warehouse.renewals import Renewal

REMINDER = timedelta(days=14)


def renewal_calendar(renewals: Iterable[Renewal]) -> bytes:
    """An all-day event for each deadline. Ids are stable, so importing again updates the events."""
    calendar = Calendar(prodid="-//smallprint//renewals//EN", version="2.0")
    for renewal in renewals:
        if not renewal.due:
            continue
        what = "Last day for notice of non-renewal" if renewal.notice_deadline else "Term ends"
        event, alarm = Event(), Alarm()
        event.add("uid", f"{renewal.contract_id}-{renewal.term_end}@smallprint")
        event.add("dtstamp", datetime.now(UTC))
        event.add("dtstart", renewal.due)
        event.add("summary", f"{what}: {renewal.counterparty or renewal.name}")
        event.add("description", f"{renewal.name}. The term ends on {renewal.term_end}. {renewal.note or ''}")
        alarm.add("action", "DISPLAY")
        alarm.add("description", what)
        alarm.add("trigger", -REMINDER)
        event.add_component(alarm)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
