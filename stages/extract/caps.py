"""What one passage says about a cap on liability."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from data.records.base import Side
from data.records.terms import LiabilityCap, Number, Party, Period, tidy
from stages.extract.actors import BOTH, find_actors
from stages.extract.passages import LONGEST_PASSAGE, lower_case, single_spaced
from stages.extract.phrasebook import Phrasebook
from stages.extract.vocabulary import vocabulary
from stages.parsing import Found, find_money, find_multiples, find_percentages, find_periods

Scope = Literal["general", "trial", "special"]

BOOK = Phrasebook("liability")
_DEFINED_CAP = re.compile(r"(?i:[ a-z]{0,20}?\bthe) ((?:[A-Z]\w+ ){1,3}(?i:cap|limit)(?i: amount)?)\b")
_MONTHS = {"yearly": 12, "quarterly": 3, "monthly": 1}
_LONGEST_AMOUNT = 450
_LONGEST_SUBJECT = 600
_NEAR_FACTOR = 50  # from "twice" to "the annual fees"
_NEAR = 160  # an amount further than this from "exceed" is about something else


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

    @property
    def has_figure(self) -> bool:
        cap = self.cap
        return bool(self.defined_as or (cap and (cap.months or cap.amount or cap.kind == "uncapped")))


def read_caps(text: str, parties: Sequence[Party] = ()) -> list[CapReading]:
    """One sentence can hold a general cap and a super-cap, or a cap for each side."""
    text = single_spaced(text[: 2 * LONGEST_PASSAGE])
    lower = lower_case(text)
    readings, start = [], 0
    for limit in BOOK["limit"].finditer(lower):
        subject = lower[start : limit.end()]
        if limit.start() < start or (limit["if_negated"] and not BOOK["not"].search(subject)):
            continue
        stop = BOOK["amount_ends"].search(lower, limit.end() + 10)
        end = min(stop.start() if stop else len(lower), limit.end() + _LONGEST_AMOUNT)
        is_about_liability = BOOK["exposure"].search(
            lower, max(limit.start() - _LONGEST_SUBJECT, 0), limit.end()
        )
        if not is_about_liability or _is_other_limit(subject):
            continue
        reading = _reading(subject, text[limit.end() : end], parties)
        if reading and (reading.has_figure or BOOK["firm_limit"].search(subject)):
            readings.append(reading)
            start = end
    unlimited = BOOK["unlimited"].search(lower, start)
    if unlimited and not BOOK["refuses_unlimited"].search(lower):
        readings.append(_unlimited(lower[start:], unlimited[0], parties))
    return readings


def read_cap_around(text: str, figure: Found[object], parties: Sequence[Party]) -> LiabilityCap | None:
    """The vendor's general cap, given that this period or sum measures a cap. None if it is another's."""
    lower = lower_case(text)
    subject = lower[: figure.start]
    protects = _protected(subject, parties)
    is_customers = protects == {"customer"} and "liab" in subject and len(find_actors(lower, parties)) == 1
    if is_customers or _is_other_limit(subject) or _scope(subject, lower[figure.start :]) != "general":
        return None
    if BOOK["greater"].search(lower) or BOOK["lesser"].search(lower):
        cap, issue = read_amount(text[max(figure.start - _NEAR, 0) : figure.end + _NEAR])
    elif isinstance(figure.value, Period):
        factor, issue = _factor_before(lower, figure.start)
        cap = LiabilityCap(kind="fees", months=tidy(round(figure.value.months * factor, 2)))
    else:
        cap, issue = read_amount(text[figure.start : figure.end])
    return cap.model_copy(update={"mutual": protects == BOTH}) if cap and not issue else None


def _factor_before(lower: str, start: int) -> tuple[float, str | None]:
    """The 2 of "twice the annual fees", and any doubt about it."""
    for found, whole in _factors(lower):
        if start - _NEAR_FACTOR <= found.end <= start:
            return (found.value or 0) / whole, found.issue
    return 1, None


def _factors(lower: str) -> list[tuple[Found[Number], int]]:
    """Multiples and percentages, each with the figure that would leave the fees as they are."""
    return [(times, 1) for times in find_multiples(lower)] + [
        (share, 100) for share in find_percentages(lower)
    ]


def _reading(subject: str, amount: str, parties: Sequence[Party]) -> CapReading | None:
    cap, issue = read_amount(amount)
    name = _DEFINED_CAP.match(amount)
    if not (cap or issue or name):
        return None
    protects = _protected(subject, parties)
    cap = cap and cap.model_copy(update={"mutual": protects == BOTH})
    return CapReading(
        cap, protects, _scope(subject, amount.lower()), issue, name[1] if name and not cap else None
    )


def read_amount(text: str) -> tuple[LiabilityCap | None, str | None]:
    """The size of a cap from the words after "will not exceed", or why it can't be told."""
    lower = lower_case(text)
    money = next(iter(find_money(text)), None)
    fees = BOOK["fees"].search(lower)
    months, issue = _months_of_fees(lower) if fees else (None, None)
    greater, lesser = BOOK["greater"].search(lower), BOOK["lesser"].search(lower)
    if money and fees and (greater or lesser):
        amount = money.value.model_dump() if money.value else {}
        return LiabilityCap(
            kind="greater_of" if greater else "lesser_of", months=months, **amount
        ), money.issue or issue
    if money and money.start < _NEAR and (not fees or money.start < fees.start() or not (months or issue)):
        return (LiabilityCap(kind="fixed", **money.value.model_dump()) if money.value else None), money.issue
    if fees and fees.start() < _NEAR:
        return LiabilityCap(kind="fees", months=months), issue
    if re.match(r" ?\[[ *]{0,9}\]", text):
        return None, "The amount of the cap is left blank or redacted."
    return None, None


def _months_of_fees(lower: str) -> tuple[Number | None, str | None]:
    """Twice the annual fees is 24 months. Fees with no span of time have no number of months."""
    factors = _factors(lower)
    factor, measure = 1.0, lower
    if factors:
        found, whole = factors[0]
        if found.value is None:
            return None, found.issue
        factor, measure = found.value / whole, lower[: found.start] + lower[found.end :]
    if periods := find_periods(measure):
        period = periods[0]
        if period.value is None:
            return None, period.issue
        # "three times the average monthly fee in the last 12 months" is three months of fees
        is_average = factors and BOOK["monthly_average"].search(measure, 0, period.start)
        return tidy(round((1 if is_average else period.value.months) * factor, 2)), None
    spans = [
        (match.start(), months) for name, months in _MONTHS.items() if (match := BOOK[name].search(measure))
    ]
    return (tidy(round(min(spans)[1] * factor, 2)) if spans else None), None


def _is_other_limit(subject: str) -> bool:
    """One on insurance, credits or the like."""
    return bool(BOOK["not_liability"].search(_without_asides(subject)[-120:]))


def _without_asides(lower: str) -> str:
    return BOOK["inclusion"].sub("", BOOK["exception"].sub("", lower))


def _protected(subject: str, parties: Sequence[Party]) -> frozenset[Side]:
    """The side that is liable: not the one liable *to*, and the other side from one that recovers."""
    subject = BOOK["exception"].sub("", subject) or subject
    claimants: frozenset[Side] = frozenset()
    for actor in find_actors(subject, parties):
        before, after = subject[max(actor.start - 20, 0) : actor.start], subject[actor.end :]
        if BOOK["before_claimant"].search(before) or BOOK["after_claimant"].match(after):
            claimants = claimants or actor.sides
        elif not BOOK["after_bystander"].match(after):
            return actor.sides
    return claimants if claimants in (BOTH, frozenset()) else BOTH - claimants


def _scope(subject: str, amount: str) -> Scope:
    subject = _without_asides(subject)
    if BOOK["trial"].search(subject) or BOOK["trial_follows"].search(amount):
        return "trial"
    for_named_claims = carve_outs_in(subject) and not re.search("all other|otherwise[, ]", subject[-150:])
    return "special" if for_named_claims or BOOK["super_cap"].search(subject + amount[:60]) else "general"


def _unlimited(lower: str, statement: str, parties: Sequence[Party]) -> CapReading:
    """Unlimited liability is general only if no kind of claim is singled out."""
    rest = BOOK["inclusion"].sub("", lower)
    is_special = carve_outs_in(rest) or BOOK["singles_out"].search(rest)
    before, _, after = lower.partition(statement)
    clause = re.split(r", and |; ", before)[-1] + statement
    protects = _protected(clause, parties) or _protected(clause + after[:40], parties)
    cap = LiabilityCap(kind="uncapped", mutual=protects == BOTH)
    return CapReading(cap, protects, "special" if is_special else "general")


def carve_outs_in(lower: str) -> list[str]:
    return [name for name, words in vocabulary().carve_outs.items() if any(word in lower for word in words)]
