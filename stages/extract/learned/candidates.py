"""What the model of terms is asked about: each period, percentage and sum, and some whole sentences."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from stages.extract.passages import Contract, Passage
from stages.extract.phrasebook import Phrasebook
from stages.parsing import Found, find_deadlines, find_money, find_percentages
from stages.parsing.informal import find_implied_percentages, find_implied_periods

Kind = Literal["period", "percent", "money", "sentence"]

LABELS: dict[str, tuple[str, tuple[Kind, ...]]] = {
    "renews": ("auto_renewal", ("sentence",)),
    "renewal_term": ("renewal_term_months", ("period",)),
    "renewal_notice": ("renewal_notice_days", ("period",)),
    "price_increase": ("renewal_price_increase_percent", ("percent",)),
    "termination_notice": ("termination_notice_days", ("period",)),
    "payment": ("payment_days", ("period",)),
    "cap": ("liability_cap", ("period", "money")),
    "uncapped": ("liability_cap", ("sentence",)),
    "uptime": ("uptime_percent", ("percent",)),
    "breach_notice": ("breach_notice_hours", ("period",)),
}
"""Each of the model's labels: the term that it states, and the kinds of candidate that can have it."""
TERMS = tuple(dict.fromkeys(term for term, _ in LABELS.values()))

_BOOK = Phrasebook("learned")
_Finder = Callable[[str], Sequence[Found[Any]]]
_COUNTED: dict[Kind, _Finder] = {"period": find_deadlines, "percent": find_percentages, "money": find_money}
_IMPLIED: dict[Kind, _Finder] = {"period": find_implied_periods, "percent": find_implied_percentages}


@dataclass(frozen=True)
class Candidate:
    kind: Kind
    passage: Passage
    found: Found[Any]
    """For a sentence, an empty span at its start."""
    is_implied: bool = False


def find_candidates(contract: Contract, terms: Collection[str] = TERMS) -> list[Candidate]:
    """All of a short text is read. Of a long one, only the sentences that keywords pick for these terms."""
    wanted: dict[tuple[Passage, Kind], None] = {}
    for term, kinds in LABELS.values():
        if term in terms:
            wanted |= dict.fromkeys(product(_passages(contract, term), kinds))
    return [candidate for passage, kind in wanted for candidate in _candidates(passage, kind)]


def _passages(contract: Contract, term: str) -> list[Passage]:
    if contract.is_short:
        return contract.between(0, len(contract.plain))
    return contract.containing(_BOOK.keywords[term], _BOOK[term])


def _candidates(passage: Passage, kind: Kind) -> Iterator[Candidate]:
    if kind == "sentence":
        yield Candidate(kind, passage, Found(0, 0, ()))
        return
    counted = _COUNTED[kind](passage.text)
    yield from (Candidate(kind, passage, found) for found in counted if found.value is not None)
    for found in _IMPLIED[kind](passage.lower) if kind in _IMPLIED else []:
        is_apart = all(found.end <= other.start or other.end <= found.start for other in counted)
        if is_apart and found.value is not None:
            yield Candidate(kind, passage, found, is_implied=True)
