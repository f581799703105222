"""Bright lines: the contract's figures against the playbook's thresholds."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from data.records.playbook import Rule
from data.records.terms import LiabilityCap, Money, Period, Term, tidy
from stages.parsing import find_percentages, find_periods
from stages.risk.case import Case
from stages.risk.sentences import Sentence
from stages.risk.signs import Line

WEAK_BELOW = 0.5
"""The confidence below which a term's value is only a guess."""
_NEAR_PARITY = {"USD", "EUR", "GBP", "CHF", "CAD", "AUD"}
_WIDEST_RATE = 2
"""Between any two of those currencies."""


class Grade(IntEnum):
    FAIR = 0
    NOTE = 1
    FLAG = 2
    WALK_AWAY = 3


@dataclass(frozen=True)
class Measurement:
    grade: Grade
    fact: str
    sentences: list[Sentence]
    guessed: bool = False

    def stands(self, near: Collection[Sentence]) -> bool:
        """A guess excuses nothing, and crosses a line only where the model doubts the sentence too."""
        return not self.guessed or (self.grade > Grade.FAIR and any(s in near for s in self.sentences))


def _is_guess(term: Term[Any]) -> bool:
    return term.confidence < WEAK_BELOW


# "1.5% per month", "18% a year"; the unit may also come first, as in "a monthly charge of 2%"
_PER = re.compile(
    r"\b(?:(?:per|a|each|every)(?: \w+)? (day|week|month|year|annum)\b|(dai|week|month|year|annual)ly\b)",
    re.I,
)
_PER_REACH = 70
"""Characters between a rate and its unit."""
_IN_A_MONTH = {
    "day": 30,
    "dai": 30,
    "week": 30 / 7,
    "month": 1,
    "year": 1 / 12,
    "annum": 1 / 12,
    "annual": 1 / 12,
}


def grade(rule: Rule, name: str, figure: float, lower_is_worse: bool) -> Grade:
    """The worst threshold that the figure is at or past. One that the playbook leaves out is never met."""
    for level in Grade.WALK_AWAY, Grade.FLAG, Grade.NOTE:
        limit = rule.thresholds.get(f"{level.name.lower()}_{name}")
        if limit is not None and (figure <= limit if lower_is_worse else figure >= limit):
            return level
    return Grade.FAIR


def measure(case: Case, rule: Rule, line: Line, near: Collection[Sentence]) -> Iterator[Measurement]:
    """`near` holds the sentences that the model sees as close to the rule's subject."""
    found = (
        _measure_cap(case, rule, line) if line.measure == "cap" else _measure_figures(case, rule, line, near)
    )
    return (measurement for measurement in found if not any(map(line.unless.show_in, measurement.sentences)))


def _measure_figures(case: Case, rule: Rule, line: Line, near: Collection[Sentence]) -> Iterator[Measurement]:
    guessed = line.term is not None and _is_guess(getattr(case.extraction.terms, line.term))
    for figure, period, sentences in _figures(case, line, near):
        level = grade(rule, line.threshold, figure, line.lower_is_worse)
        yield Measurement(level, _in_words(line, figure, period), sentences, guessed)


def has_fair_figure(case: Case, rule: Rule, lines: list[Line]) -> bool:
    """Whether a term that the rule measures is known, and on the right side of every threshold."""
    terms = [(line, getattr(case.extraction.terms, line.term)) for line in lines if line.term]
    return any(
        grade(rule, line.threshold, term.value, line.lower_is_worse) == Grade.FAIR
        for line, term in terms
        if term.value is not None and not _is_guess(term)
    )


def _in_words(line: Line, figure: float, period: Period | None) -> str:
    """A length of time keeps the contract's unit. Without one it takes the unit that ends the line's name."""
    number = f"{tidy(round(figure, 2)):,}"
    unit = (line.term or line.threshold).rpartition("_")[2]
    length = str(period) if period else f"{number} {unit.removesuffix('s') if figure == 1 else unit}"
    possessive = length + ("'" if length.endswith("s") else "'s")
    fact = line.says.format_map({"figure": number, "period": length, "period's": possessive})
    return fact.replace("in 0 days", "at once")


def _figures(
    case: Case, line: Line, near: Collection[Sentence]
) -> Iterator[tuple[float, Period | None, list[Sentence]]]:
    if line.term:
        term = getattr(case.extraction.terms, line.term)
        if term.value is not None:
            yield term.value, term.period, case.under(term.evidence[:1])
        return
    for sentence in case.showing(line.where):
        if line.needs_doubt and sentence not in near:
            continue
        if line.measure == "months":
            periods = {
                found.value.months: found.value for found in find_periods(sentence.text) if found.value
            }
            if len(periods) == 1:
                yield *periods.popitem(), [sentence]
        elif rates := _monthly_rates(sentence.text):
            yield max(rates), None, [sentence]


def _monthly_rates(text: str) -> set[float]:
    rates = set()
    for percent in find_percentages(text):
        before = list(_PER.finditer(text, max(percent.start - _PER_REACH, 0), percent.start))
        per = _PER.search(text, percent.end, percent.end + _PER_REACH) or (before[-1] if before else None)
        if per and percent.value:
            rates.add(percent.value * _IN_A_MONTH[(per[1] or per[2]).casefold()])
    return rates


def _measure_cap(case: Case, rule: Rule, line: Line) -> Iterator[Measurement]:
    """A cap is judged in months of fees, so a fixed sum is first set beside the contract's value."""
    term, yearly = case.extraction.terms.liability_cap, case.extraction.terms.annual_value
    cap, fees = term.value, None if _is_guess(yearly) else yearly.value
    if cap is None or cap.kind == "uncapped":
        return
    parts = [_judge_sum(rule, cap, fees)] if cap.amount is not None else []
    if cap.months is not None:
        unit = "month's" if cap.months == 1 else "months'"
        parts.append((grade(rule, "months", cap.months, lower_is_worse=True), f"{cap.months} {unit} fees"))
    if not parts or (cap.kind == "greater_of" and len(parts) == 1 and parts[0][0] > Grade.FAIR):
        return  # the part that could not be read may be the greater
    grades, sizes = zip(*parts, strict=True)
    choice = f"the {cap.kind.removesuffix('_of')} of " if len(parts) > 1 else ""
    worst = min(grades) if cap.kind == "greater_of" else max(grades)
    fact = line.says.format(figure=choice + " and ".join(sizes))
    yield Measurement(worst, fact, case.under(term.evidence[:1]), _is_guess(term))


def _judge_sum(rule: Rule, cap: LiabilityCap, fees: Money | None) -> tuple[Grade, str]:
    amount = cap.amount or 0
    written = f"{cap.currency or ''} {amount:,}".strip()
    if not fees or not fees.amount:
        return grade(rule, "amount", amount, lower_is_worse=True), written
    share = amount / fees.amount
    if cap.currency not in (None, fees.currency):
        # We have no exchange rates. Only a gap too wide for one to close between major currencies decides.
        comparable = {cap.currency, fees.currency} <= _NEAR_PARITY
        by_share = grade(rule, "months", 12 * share * _WIDEST_RATE, lower_is_worse=True)
        verdict = by_share if comparable else grade(rule, "amount", amount, lower_is_worse=True)
        return verdict, f"{written}, against fees of {fees.currency} {fees.amount:,} a year"
    percent = tidy(float(f"{100 * share:.2g}")) if share < 1 else round(100 * share)
    verdict = grade(rule, "months", 12 * share, lower_is_worse=True)
    return verdict, f"{written}, which is {percent}% of a year's fees"
