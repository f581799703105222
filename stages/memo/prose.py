"""Lists, counts and citations as a lawyer writes them."""

from collections.abc import Iterable, Sequence
from datetime import date

from data.records.base import Quote

MOST_CITATIONS = 3


def listed(items: Iterable[str], most: int | None = None) -> str:
    """Such as "a, b and c", or "a, b and 3 more". Repeats are dropped."""
    names = list(dict.fromkeys(items))
    if most and len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def cited(evidence: Sequence[Quote]) -> str:
    """Such as " (§ 9.2, p. 7)", or nothing for a text without sections or pages."""
    places = list(dict.fromkeys(filter(None, (quote.citation for quote in evidence))))
    more = "; and elsewhere" if len(places) > MOST_CITATIONS else ""
    return f" ({'; '.join(places[:MOST_CITATIONS])}{more})" if places else ""


def in_passing(title: str) -> str:
    """A title as it reads in the middle of a sentence. "IP" and "GDPR" keep their capitals."""
    return title if title[1:2].isupper() else title[:1].lower() + title[1:]


def stopped(text: str) -> str:
    """On one line, and with a full stop."""
    text = " ".join(text.split())
    return text if text.endswith((".", '."', "?", "!")) else f"{text}."


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def lines(points: Iterable[str]) -> str:
    """A point a line, whatever line breaks the contract's own words hold."""
    return "\n".join(stopped(point) for point in points if point)
