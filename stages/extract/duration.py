"""How long the initial term lasts, and its last day."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from data.records.terms import Number, Period
from stages.extract.dating import dates_in, defined_date
from stages.extract.defined_periods import DefinedPeriods
from stages.extract.findings import Finding, Mention, cued, measured
from stages.extract.passages import Contract, Excerpt
from stages.extract.phrasebook import Phrasebook
from stages.extract.statements import Statements
from stages.parsing import last_day

Expiry = date | Literal["perpetual"]

_BOOK = Phrasebook("duration")
_SIGNS = {
    "names_the_term": 3,
    "labelled": 3,
    "contract_lasts": 2,
    "has_start": 1,
    "in_passing": -1.5,
    "other_duty": -2,
}
"""What each phrase adds to the belief that a sentence is about the term of the contract itself."""
_ENOUGH, _HINTED, _SURE = 2, 3, 6
_DEFINED_START = re.compile(r"\b(?:on|from|after|of|upon) the ((?:[A-Z][\w-]+ ){1,3}Date)\b")


@dataclass(frozen=True)
class Duration:
    """What the term clause says, before any arithmetic."""

    length: Finding[Period]
    end: Finding[Expiry]
    start: Finding[date]
    """Set only if the term runs from a day of its own, and not from the effective date."""


def find_duration(stated: Statements) -> Duration:
    """The reader's `initial_term` and the clause model each add to what the wording shows."""
    contract, cues = stated.contract, _BOOK.cues
    beliefs = {
        p: _belief(contract, p)
        for p in map(
            contract.with_list, contract.containing(_BOOK.keywords["term"], _BOOK["has_time_or_list"])
        )
    }
    for hint in contract.hints("expiration_date", 0.5):
        passage = contract.with_list(contract.at((hint.start + hint.end) // 2))
        beliefs[passage] = _belief(contract, passage) + _HINTED
    for statement in stated.of("initial_term"):
        passage = contract.with_list(statement.passage)
        beliefs[passage] = beliefs.get(passage, _belief(contract, passage)) + _ENOUGH
    passages = [passage for passage, belief in beliefs.items() if belief >= _ENOUGH]
    periods = DefinedPeriods(contract)
    lengths = cued(passages, periods.find, cues["length"], cues["not_initial"] + cues["not_length"])
    lengths = [mention for mention in lengths if _is_long_enough(mention)]
    ends = dates_in(contract, passages, cues["end"], cues["not_initial"])
    if not lengths and not ends:
        excluded = cues["not_initial"] + cues["not_length"]
        only = stated.figures(["initial_term"], periods.find, unless=excluded)
        lengths = [m for m in only if _is_long_enough(m) and m.passage in passages]
    stating = [mention.passage for mention in lengths] + [mention.passage for mention in ends]
    if not stating:
        return Duration(Finding(), _perpetual(contract), Finding())
    # Past a point, being first in the contract says more than further signs do.
    clause = max(stating, key=lambda passage: (min(beliefs[passage], _SURE), -passage.start))
    length = next((mention.finding() for mention in lengths if mention.passage == clause), Finding[Period]())
    end = next((mention.finding() for mention in ends if mention.passage == clause), Finding[date]())
    return Duration(periods.with_definitions(length), end, _own_start(contract, clause))


def _belief(contract: Contract, passage: Excerpt) -> float:
    signs = sum(weight for phrase, weight in _SIGNS.items() if _BOOK[phrase].search(passage.lower))
    is_under_heading = bool(_BOOK["heading"].search(contract.heading(passage)))
    return signs + 1.5 * is_under_heading + _ENOUGH * contract.is_short


def _is_long_enough(mention: Mention[Period]) -> bool:
    """What ends "45 days after" something is a notice or a cure period, not the term."""
    return all(
        period.days >= (90 if mention.way == "ends_after" else 28) for period in mention.found.readings
    )


def _perpetual(contract: Contract) -> Finding[Expiry]:
    for passage in contract.containing(_BOOK.keywords["perpetual"], _BOOK["perpetual"]):
        if not _BOOK["not_perpetual"].search(passage.lower):
            return Finding("perpetual", "perpetual", (passage,))
    return Finding()


def _own_start(contract: Contract, clause: Excerpt) -> Finding[date]:
    if dates := dates_in(contract, [clause], _BOOK.cues["start"]):
        return dates[0].finding()
    named = _DEFINED_START.search(clause.text)
    return defined_date(contract, named[1]) if named and named[1] != "Effective Date" else Finding()


def find_expiration(duration: Duration, effective: Finding[date]) -> Finding[Expiry]:
    """A stated last day wins over arithmetic, and the reader is told when the two differ."""
    start = duration.start if duration.start.value else effective
    length, end = duration.length, duration.end
    computed = None
    if start.value and length.value:
        try:
            computed = last_day(start.value, length.value)
        except (OverflowError, ValueError):
            return Finding(
                None, "unreadable", length.passages, (f"A term of {length.value} has no last day.",)
            )
    if isinstance(end.value, date) and computed and abs(end.value - computed) > timedelta(days=1):
        issue = f"The stated end differs from {length.value} after the start, which would be {computed}."
        return replace(end, issues=(issue,))
    if end.value or (end.issues and not computed):
        return end
    if computed:
        way = "computed_from_signing" if start.way == "when_made" else "computed"
        return Finding(computed, way, length.passages + start.passages)
    if length.value:
        issue = f"The term is {length.value}, but its first day is not known."
        return Finding(None, "no_start", length.passages, (issue,))
    return Finding(None, "unreadable" if length.issues else "absent", length.passages, length.issues)


def find_term_months(
    duration: Duration, effective: Finding[date], expiration: Finding[Expiry]
) -> Finding[Number]:
    start, end = duration.start.value or effective.value, expiration.value
    if duration.length.value or not start or not isinstance(end, date) or not date.min < start < end:
        return measured(duration.length, "months")
    span = relativedelta(end, start - timedelta(days=1))
    months = span.years * 12 + span.months + round(span.days / 30)
    return measured(Finding(Period(count=months, unit="months"), "from_dates", expiration.passages), "months")
