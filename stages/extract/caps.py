"""What one passage says about a cap on liability. The risk stage reads passages the same way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from data.records.base import Side
from data.records.terms import LiabilityCap, Number, Party, tidy
from stages.extract.actors import BOTH, find_actors
from stages.extract.findings import gap
from stages.extract.passages import LONGEST_PASSAGE, lower_case
from stages.extract.vocabulary import vocabulary
from stages.parsing import find_money, find_multiples, find_percentages, find_periods

Scope = Literal["general", "trial", "special"]

# What is capped: "liability", "damages recoverable", "the most we will owe"
_EXPOSURE = (
    r"\b(?:liabilit(?:y|ies)|liable|damages|recover\w*|exposure|responsib\w+|owe|compensat\w+|remed(?:y|ies)"
    r"|on the hook|claims?|losses|pay you|have to pay|payout|cap)\b"
)
_NEGATION = r"\b(?:not|no|never|neither|nor|nothing|none|cannot|won't|can't)\b"
# How: "will not exceed", "is limited to", "caps liability at", "for more than", "maximum liability is"
_LIMIT = re.compile(
    r"\b(?:(?P<if_negated>exceeds?|exceeding|in excess of|(?:more|greater|higher) than|above|beyond|go over)"
    r"|(?<!not )(?<!not be )(?:limited|restricted|confined)(?: in (?:the )?(?:aggregate|total|amount))?,?"
    rf"(?: [^;]{{0,90}}?,)? to|capp?(?:ed|s)?\b{gap(60)}(?:\b(?:at|to|of|is)\b|[:=|])|capped|limits? {gap(40)}liability to"
    r"|(?:tops? out|maxe[sd] out|stops) at|at most|(?:only )?up to|ceiling"
    rf"|(?:maximum|the most|(?:total|aggregate|entire|cumulative) liability)\b{gap(220)}(?:\b(?:is|be|equals?)\b|:)"
    r"(?! (?:limited|capped|liable|responsible|not))|(?:liability limit|limit(?:ation)? (?:of|on) liability)(?: is|:))"
)
_EXPOSED = re.compile(_EXPOSURE)
_NEGATED = re.compile(_NEGATION)
_NOT_LIABILITY = re.compile(
    r"\b(?:insurance|insurer|coverage|policy limits?|per occurrence|deductible|liquidated damages|late (?:fee|charge)s?"
    r"|(?:service|sla) (?:level )?credits?|small claims|attorneys' fees)\b"
)
_FEES = re.compile(
    r"\b(?:fees?|charges?|price|paid|payable|pay(?:ments?)?|spen[dt]|invoice[sd]?|bill(?:ed|ings?)?|royalt\w+|revenues?"
    r"|consideration|compensation|remuneration|subscription|(?:contract|order) value|received)\b"
)
_GREATER = re.compile(
    r"\b(?:greater|higher|larger|greatest)(?: amount)? of\b|whichever (?:\w+ )?is (?:the )?(?:greater|higher|larger|more)|if (?:greater|higher)"
)
_LESSER = re.compile(
    r"\b(?:lesser|lower|smaller|least)(?: amount)? of\b|whichever (?:\w+ )?is (?:the )?(?:less|lower|smaller)|if (?:less|lower)"
)
_NAMED_SPANS = {
    r"\b(?:annual\w*|year(?:ly|'s)?)\b": 12,
    r"\bquarter(?:ly|'s)?\b": 3,
    r"\bmonth(?:ly|'s)?\b": 1,
}
_AMOUNT_END = re.compile(r"; (?!or\b|and\b|\()|,? (?:provided|except|save|but|however)\b")

# "liability is unlimited", "there is no cap on", "nothing in this Agreement limits Supplier's liability"
_UNCAPPED = re.compile(
    rf"\b(?:liabilit(?:y|ies)|liable|damages|exposure)\b{gap(120)}\b(?:unlimited|uncapped|without (?:any )?(?:\w+ )?(?:limit|cap|ceiling)\b"
    r"|(?:not|never)(?: be)? (?:capped|limited(?! to)|subject to any (?:\w+ )?(?:cap|limit|ceiling|maximum))"
    r"|no (?:\w+ )?(?:cap|limit|ceiling|maximum)\b)"
    rf"|\b(?:unlimited|uncapped) (?:\w+ )?liability|\bno (?:\w+ )?(?:cap|limit(?:ation)?|ceiling|maximum)s?\b{gap(80)}\b(?:liabilit|damages|recover|owe)\w*"
    rf"|\bno liability (?:cap|limit)|\b(?:nothing|no (?:provision|term|clause))\b{gap(80)}\b(?:limit|cap|restrict)s?\b{gap(60)}\b(?:liability|damages)"
)
_TRIAL = re.compile(
    r"\b(?:trials?|betas?|free(?! (?:from|of (?!charge)|and))|evaluation|no[- ]charge|previews?|unpaid (?:service|plan)s?|pilot|early access)\b"
)
_SPECIAL = re.compile(
    r"\b(?:super[- ]?cap|(?:enhanced|increased|higher|special|separate|elevated) (?:\w+ )?(?:cap|claims?|limit))"
)
# An exception runs to the comma before the main clause: "Except for fraud, and ..., neither party's"
_EXCEPTION = re.compile(
    r"\b(?:except|excluding|other than|save (?:for|as|in)|apart from|aside from|with the exception|subject to|unless)\b"
    r"(?:[^()]{0,150}\)|.{0,400}?(?=,? (?:in no event|under no circ|neither|each party|either party|the (?:total|maximum|aggregate))|$|, (?:\S+ ){0,3}(?:\w+ ){0,3}liability (?!for))"
    r")"
)
_INCLUSION = re.compile(r"\b(?:including|whether|regardless)\b[^()]{0,200}?(?:[,)]|$)")


@dataclass(frozen=True)
class CapReading:
    cap: LiabilityCap | None
    """None when the amount is blank, contradictory or stated elsewhere."""
    protects: frozenset[Side]
    """Whose liability it is. Empty when the passage does not say."""
    scope: Scope
    """`trial` for free services; `special` for a super-cap, or for unlimited liability for named claims."""
    issue: str | None = None
    defined_as: str | None = None
    """The defined term that stands for the amount, such as "General Cap"."""


def read_cap(text: str, parties: Sequence[Party] = ()) -> CapReading | None:
    """The first cap in a passage, or its statement that liability is unlimited."""
    return next(iter(read_caps(text, parties)), None)


def read_caps(text: str, parties: Sequence[Party] = ()) -> list[CapReading]:
    """One sentence can hold a general cap and a super-cap, or a cap for each side."""
    text = " ".join(text[: 2 * LONGEST_PASSAGE].split())
    lower = lower_case(text)
    readings, start = [], 0
    for limit in _LIMIT.finditer(lower):
        subject = lower[start : limit.end()]
        is_limit = not limit["if_negated"] or _NEGATED.search(subject)
        if limit.start() < start or not is_limit or not _EXPOSED.search(lower, 0, limit.end()):
            continue
        if _NOT_LIABILITY.search(_INCLUSION.sub("", _EXCEPTION.sub("", subject))[-120:]):
            continue
        stop = _AMOUNT_END.search(lower, limit.end() + 10)
        end = min(stop.start() if stop else len(lower), limit.end() + 450)
        cap, issue = read_amount(text[limit.end() : end])
        name = re.match(
            r"(?i:[ a-z]{0,20}?\bthe) ((?:[A-Z]\w+ ){0,3}(?i:cap|limit)(?i: amount)?)\b", text[limit.end() :]
        )
        if cap or issue or name:
            protects = _protected(subject, parties)
            cap = cap and cap.model_copy(update={"mutual": protects == BOTH})
            scope = (
                "special"
                if name and _SPECIAL.search(name[1].lower())
                else _scope(subject, lower[limit.end() : end])
            )
            readings.append(CapReading(cap, protects, scope, issue, name[1] if name and not cap else None))
            start = end
    if unlimited := _UNCAPPED.search(lower, start):
        readings.append(_unlimited(lower[start:], unlimited[0], parties))
    return readings


def read_amount(text: str) -> tuple[LiabilityCap | None, str | None]:
    """The size of a cap from the words after "will not exceed", or why it can't be told."""
    lower = lower_case(text)
    money = next(iter(find_money(text)), None)
    fees = _FEES.search(lower)
    compared: Literal["greater_of", "lesser_of"] | None = (
        "greater_of" if _GREATER.search(lower) else "lesser_of" if _LESSER.search(lower) else None
    )
    months, issue = _months_of_fees(text) if fees else (None, None)
    if money and fees and compared:
        amount = money.value.model_dump() if money.value else {}
        return LiabilityCap(kind=compared, months=months, **amount), money.issue or issue
    if money and (not fees or money.start < fees.start() or (months is None and not issue)):
        if money.start > 160:
            return None, None
        return (LiabilityCap(kind="fixed", **money.value.model_dump()) if money.value else None), money.issue
    if fees and fees.start() < 160:
        return LiabilityCap(kind="fees", months=months), issue
    if re.match(r" ?\[[ *]{0,9}\]", text):
        return None, "The amount of the cap is left blank or redacted."
    return None, None


def _months_of_fees(text: str) -> tuple[Number | None, str | None]:
    """Twice the annual fees is 24 months. Fees with no span of time have no number of months."""
    factors = [(times, 1) for times in find_multiples(text)] + [
        (share, 100) for share in find_percentages(text)
    ]
    factor = 1.0
    if factors:
        found, whole = factors[0]
        if found.value is None:
            return None, found.issue
        factor = found.value / whole
    if periods := find_periods(text):
        period = periods[0]
        if period.value is None:
            return None, period.issue
        # "three times the average monthly fee in the last 12 months" is three months of fees
        is_average = re.search(r"(?i)\baverage monthly|\bmonthly average", text[: period.start])
        return tidy((1 if is_average else period.value.months) * factor), None
    months = next((n for span, n in _NAMED_SPANS.items() if re.search(span, text, re.I)), None)
    return (tidy(months * factor) if months else None), None


def _protected(subject: str, parties: Sequence[Party]) -> frozenset[Side]:
    """The side that is liable: not the one liable *to*, and the other side from one that recovers."""
    subject = _EXCEPTION.sub("", subject) or subject
    claimants: frozenset[Side] = frozenset()
    for actor in find_actors(subject, parties):
        before, after = subject[: actor.start], subject[actor.end :]
        claims = re.search(r"\b(?:to|towards?|by|owe|pay|compensate) (?:the )?$", before[-20:]) or re.match(
            r"(?:'s)? (?:\w+ ){0,4}(?:recover|remed|claim|collect|be entitled|get\b)", after
        )
        if claims and not re.search(r"\b(?:payable|owed) by (?:the )?$", before[-20:]):
            claimants = claimants or actor.sides
        elif not re.match(r" (?:\w+ )?(?:agrees?|acknowledges?|understands?|accepts? that)\b", after):
            return actor.sides
    return BOTH if claimants == BOTH else BOTH - claimants if claimants else frozenset()


def _scope(subject: str, amount: str) -> Scope:
    subject = _INCLUSION.sub("", _EXCEPTION.sub("", subject))
    if _TRIAL.search(subject) or re.search(rf"^[^,;]{{0,60}}\bfor (?:\w+ ){{0,2}}{_TRIAL.pattern}", amount):
        return "trial"
    is_special = _SPECIAL.search(subject + amount) or (carve_outs_in(subject) and "all other" not in subject)
    return "special" if is_special else "general"


def _unlimited(lower: str, statement: str, parties: Sequence[Party]) -> CapReading:
    """Unlimited liability is general only if no kind of claim is singled out."""
    rest = _INCLUSION.sub("", lower)
    singled_out = re.search(
        r"\bliability (?:\w+ ){0,3}?for(?! (?:any|all) )\b|\b(?:section|clause|article)s? \d|:|\bexcluded|(?:by|under) (?:applicable )?law",
        rest,
    )
    is_special = carve_outs_in(rest) or (singled_out and not re.match(r"[\w ]{0,20}:", lower))
    protects = _protected(lower[: lower.find(statement) + len(statement) + 40], parties)
    cap = LiabilityCap(kind="uncapped", mutual=protects == BOTH)
    return CapReading(cap, protects, "special" if is_special else "general")


def carve_outs_in(lower: str) -> list[str]:
    return [name for name, words in vocabulary().carve_outs.items() if any(word in lower for word in words)]


def exceptions_in(lower: str) -> list[str]:
    """The carve-outs of a cap's own sentence: "Except for fraud, ..."."""
    return carve_outs_in(" ".join(_EXCEPTION.findall(lower)))
