"""How long the initial term lasts, and its last day."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, Literal

from dateutil.relativedelta import relativedelta

from data.records.terms import Number, Period
from stages.extract.dating import BEGIN, dates_in, defined_date
from stages.extract.findings import Cue, Finding, Mention, cued, gap, measured
from stages.extract.passages import Contract, Passage
from stages.extract.termination import NOTICE
from stages.parsing import Found, find_periods, last_day
from stages.parsing.dates import SUFFIX
from stages.parsing.numbers import ORDINALS

Expiry = date | Literal["perpetual"]

_CONTRACT = r"(?:agreement|contract|amendment|addendum|order(?: form)?|subscription|licen[cs]e|engagement|appointment|dpa|nda)"
_LASTS = r"\b(?:continu\w+|remain\w*|lasts?|runs?|valid|endure|subsist|effective|in (?:full )?(?:force|effect)|extends?|commits?)\b"
_ENDS = r"\b(?:expir\w+|terminat\w+|end(?:s|ing)?|conclud\w+|ceases?)"
_ROUGHLY = r"(?: at least)?(?: (?:an?|the) (?:\w+ ){0,2}(?:period|term|duration) of)?(?: at least| a minimum of| up to| an?| the| an initial)?"
_LENGTH_CUES = (
    Cue(
        "term_is",
        "the Initial Term is three years",
        before=rf'\b(?:term|duration|(?:initial|subscription|contract|minimum|service) period|length)\b"?\)?(?:{gap(90)}\b(?:be|is|means?)(?: for)?| of| ?[:|–-]){_ROUGHLY}(?: the(?: period of| first)?)?',
    ),
    Cue(
        "lasts",
        "continues in force for three years",
        before=rf"(?:{_LASTS}|{BEGIN}){gap(120)}\b(?:for|until){_ROUGHLY}",
    ),
    Cue(
        "lasts",
        "This Agreement is for three years",
        before=rf"{_CONTRACT}\b{gap(30)}\b(?:be|is) for{_ROUGHLY}",
    ),
    Cue(
        "lasts",
        "for an initial period of three years",
        before=r"\b(?:for|have|has) an? (?:initial|minimum|fixed|original) (?:period|term) of",
    ),
    Cue(
        "ends_after",
        "expires three years after the Effective Date",
        before=rf"(?:{_ENDS}|\buntil|\bthrough){gap(70)}",
        after=r"(?:\(\w+\) )?(?:after|from|following|thereafter|later|anniversary|contract year|of the)",
    ),
    Cue(
        "term_is",
        "a three-year term",
        after=r"(?:(?:initial|fixed|minimum|saas|subscription) )?(?:term|subscription|contract|deal|commitment|agreement|engagement)\b",
    ),
)
_END_CUES = (
    Cue(
        "end_date",
        "expires on 31 May 2027",
        before=rf"(?:{_ENDS}|\buntil|\bthrough|\bthru|\btill|\blater than)(?: (?:automatically|on|at|as of|and including|the|midnight|close of business|\d[\d:]* ?[ap]\.?m\.?)|,){{0,5}}(?: (?:earlie|late)\w+ (?:to occur )?of:?{gap(100)})?",
    ),
    Cue(
        "end_date",
        "from 1 June 2026 to 31 May 2027",
        before=r"\d{4}\W{0,3}(?:to|-|–)(?: and including)?|date to",
    ),
    Cue(
        "end_date",
        "End date: 31 May 2027",
        before=r'\b(?:(?:end|expiration|expiry|termination) date|contract end)"?(?: ?[:|–-]| (?:shall |will )?(?:means?|be|is)| of)?',
    ),
)
_NOT_INITIAL = (
    Cue(
        "",
        "renews for one year",
        before=r"\b(?:renew\w*(?! as)|(?<!or )(?<!unless )extended(?! as)|extension|successive|additional|further|subsequent|another|surviv\w+)\b(?:(?!initial (?:term|period)\"? (?:of|shall|is|will))[^;]){0,70}",
    ),
    Cue(
        "",
        "for two years after termination",
        after=r"(?:period )?(?:after|from|following|beyond|of) (?:the |any |such |its )?(?:effective )?(?:date of )?(?:the |such )?(?:terminat|expir|end\b|receipt|notice|written|disclos|deliver)",
    ),
    Cue("", "on 30 days' notice", after=rf"{NOTICE}|prior|before|in advance"),
    Cue("", "within 30 days", before=r"\bwithin(?: the)?(?: first)?|\bpayment terms?\W{0,3}(?:net)?"),
    Cue("", "a one-year renewal term", after=r"(?:renewal|extension)"),
)
# How surely a sentence is about the term of the contract itself.
_SIGNS = {
    re.compile(
        rf"\b(?:term|duration|period) of (?:this|the) (?:[\w-]+ ){{0,3}}{_CONTRACT}|\b(?:initial|original|minimum) (?:\w+ )?(?:term|period)|\bterm (?:is|shall|will)\b|\bfixed[- ]term|\bcontract period\""
    ): 3,
    re.compile(
        rf"\b(?:this|the|your) (?:[\w-]+ ){{0,3}}{_CONTRACT}\b[^.;]{{0,120}}?(?:{_LASTS}|{BEGIN}|{_ENDS}|\b(?:be|is) for|\bterm of)"
    ): 2,
    re.compile(
        r'"(?:\w+ )?term[.,]?"|^\W*(?:[\d.]+ )?(?:the )?(?:subscription |contract )?(?:term|duration|(?:end|expiration|expiry) date)\b|\b(?:(?:end|expiration|expiry|termination) date|contract end) ?[:|]'
    ): 3,
    re.compile(
        rf"{BEGIN}|effective date|date hereof|(?:sooner|earlier) terminated|terminated (?:sooner|earlier)"
    ): 1,
    re.compile(
        r"\b(?:surviv|warrant|insur|solicit|compet|confidential|records|option|exclusiv|royalt|whereas)"
    ): -2,
    re.compile(r"\b(?:during|throughout) the (?:\w+ )?term|\b(?:if|in the event)\b"): -1.5,
    re.compile(r"^.{0,40}\bcontract (?:year|quarter)\b|^\" (?:shall )?mean"): -1.5,
}
_ANNIVERSARY = re.compile(
    rf"\b(?:(?P<word>{'|'.join(ORDINALS)})|(?P<digits>\d{{1,2}}){SUFFIX})(?: \(\d{{1,2}}(?:{SUFFIX})?\))?(?: annual| year)? (?=anniversary|contract year)",
    re.I,
)
_PERPETUAL = re.compile(
    rf"\b(?:term|this {_CONTRACT})\b{gap(140)}\b(?:be perpetual|is perpetual|(?:continue|remain|effect|force)\w*{gap(40)}"
    r"(?:in perpetuity|perpetually|indefinitely|indefinite (?:period|term)|(?:unless and )?until (?:it is )?terminated))"
)


@dataclass(frozen=True)
class Duration:
    """What the term clause says, before any arithmetic."""

    length: Finding[Period]
    end: Finding[Expiry]
    start: Finding[date]
    """Set only if the term runs from a day of its own, and not from the effective date."""


def find_duration(contract: Contract) -> Duration:
    timed = re.compile(r"year|month|anniversary|\bdays|weeks|(?:19|20)\d\d|\d/\d")
    keywords = (
        "term ",
        "term.",
        "term:",
        'term"',
        "term,",
        "continu",
        "remain",
        "expir",
        "until",
        "valid",
        "duration",
        "period of",
        "end date",
        "contract end",
        "termination date",
        "-year",
        "-month",
        "terminate on",
        "effective",
        " runs ",
        " lasts ",
    )
    passages = [p for p in contract.containing(*keywords, also=timed) if _topicality(contract, p) >= 2]
    lengths = cued(passages, _lengths, _LENGTH_CUES, _NOT_INITIAL)
    lengths = [
        m for m in lengths if not m.found.value or m.found.value.days >= (28 if m.way != "ends_after" else 90)
    ]
    ends = dates_in(contract, passages, _END_CUES, _NOT_INITIAL[:1])
    stated: list[Mention[Any]] = [*ends, *lengths]
    if not stated:
        return Duration(Finding(), _perpetual(contract), Finding())
    # Past a point, being first in the contract says more than further signs do.
    clause = max(stated, key=lambda m: (min(_topicality(contract, m.passage), 6), -m.passage.start)).passage
    length = next((m.finding() for m in lengths if m.passage == clause), Finding[Period]())
    end = next(
        (m.finding() for m in ends if abs(m.passage.start - clause.start) <= (0 if length.value else 300)),
        Finding[date](),
    )
    return Duration(length, end, _own_start(contract, clause))


def _topicality(contract: Contract, passage: Passage) -> float:
    signs = sum(weight for sign, weight in _SIGNS.items() if sign.search(passage.lower))
    under_heading = re.search(r"\b(?:term|duration|commencement)\b", contract.heading(passage))
    return signs + 1.5 * bool(under_heading) + 2 * (len(contract.plain) < 1500)


def _lengths(text: str) -> list[Found[Period]]:
    """Periods, and "the third anniversary" as three years."""
    anniversaries = [
        Found(
            *match.span(),
            (Period(count=int(match["digits"] or ORDINALS[match["word"].lower()]), unit="years"),),
        )
        for match in _ANNIVERSARY.finditer(text)
    ]
    return sorted(find_periods(text) + anniversaries, key=lambda found: found.start)


def _perpetual(contract: Contract) -> Finding[Expiry]:
    for passage in contract.containing(
        "perpetu", "indefinite", "until terminated", "until it is", also=_PERPETUAL
    ):
        if not re.search(r"surviv|thereafter|renew|licen[cs]e|confidential", passage.lower):
            return Finding("perpetual", "perpetual", (passage,))
    return Finding()


def _own_start(contract: Contract, clause: Passage) -> Finding[date]:
    cue = Cue("start", "commencing on 1 May 2026", before=rf"(?:{BEGIN}|\bfrom)(?: (?:on|as of|from|the))*")
    if dates := dates_in(contract, [clause], [cue]):
        return dates[0].finding()
    named = re.search(r"\b(?:on|from|after|of|upon) the ((?:[A-Z][\w-]+ ){1,3}Date)\b", clause.text)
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
                None, "unreadable", length.passages, (f"A term of {length.value} runs off the calendar.",)
            )
    if isinstance(end.value, date) and computed and abs(end.value - computed) > timedelta(days=1):
        issue = f"The stated end differs from {length.value} after the start, which would be {computed}."
        return replace(end, issues=(issue,))
    if end.value or (end.issues and not computed):
        return end
    if computed:
        way = "computed_from_signing" if start.way == "when_made" else "computed"
        return Finding(computed, way, tuple(dict.fromkeys(length.passages + start.passages)))
    if length.value:
        return Finding(
            None,
            "no_start",
            length.passages,
            (f"The term is {length.value}, but its first day is not known.",),
        )
    return Finding(None, length.way, length.passages, length.issues)


def find_term_months(
    duration: Duration, effective: Finding[date], expiration: Finding[Expiry]
) -> Finding[Number]:
    start = duration.start.value or effective.value
    if (
        duration.length.value
        or not start
        or not isinstance(expiration.value, date)
        or expiration.value <= start
    ):
        return measured(duration.length, "months")
    span = relativedelta(expiration.value, start - timedelta(days=1))
    months = span.years * 12 + span.months + round(span.days / 30)
    return measured(Finding(Period(count=months, unit="months"), "from_dates", expiration.passages), "months")
