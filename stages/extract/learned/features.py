"""A candidate's context as features: the words and concepts on each side, and those of its neighbourhood."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from data.knowledge import load_yaml
from data.records.terms import Party
from stages.extract.learned.candidates import Candidate
from stages.extract.passages import Contract
from stages.linear import BITS, Floats, ngrams

_WORD = re.compile(r"[a-z]+")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<=[^s])s|es|ed|ing|e)$")
_REACH = 240
"""Characters read on each side of a quantity."""
_NEAR = 3
"""Concepts on each side that count as next to it."""


def features(contract: Contract, candidates: Sequence[Candidate], parties: Sequence[Party]) -> csr_array:
    concepts = _Concepts(parties)
    near_words, all_words, in_order, masks = [], [], [], []
    count = len(_lexicon()[1])
    held, near, wider = (np.zeros((len(candidates), width * count), dtype=bool) for width in (1, 2, 1))
    for row, candidate in enumerate(candidates):
        before, after = _sides(candidate)
        left, right = concepts.of(before), concepts.of(after)
        near_words.append(" ".join([*before[-3:], "_", *after[:3]]))
        all_words.append(" ".join([*before, "_", *after]))
        in_order.append(" ".join([*map(str, left), "_", *map(str, right)]))
        masks.append(_mask(candidate))
        held[row, left + right] = True
        near[row, left[-_NEAR:]] = True
        near[row, [count + concept for concept in right[:_NEAR]]] = True
        wider[row, concepts.in_text(contract.lead_in(candidate.passage))] = True
    # The weights come from cross-validation. Few and general features count for more than many rare ones.
    return csr_array(
        ngrams(all_words, 2, field=0)
        + 2 * ngrams(near_words, 3, field=1)
        + 2 * ngrams(in_order, 3, field=2)
        + 8 * ngrams(masks, 1, field=3)
        + _marks(np.hstack([6 * held, 6 * near, 4 * wider], dtype=np.float32))
        + _pairs(held)
    )


def _sides(candidate: Candidate) -> tuple[list[str], list[str]]:
    lower, found = candidate.passage.lower, candidate.found
    reach = 3 * _REACH if candidate.kind == "sentence" else _REACH
    return (
        _WORD.findall(lower, max(found.start - reach, 0), found.start),
        _WORD.findall(lower, found.end, found.end + reach),
    )


def _mask(candidate: Candidate) -> str:
    """The kind of quantity and its rough size, which is all that the model may know of it."""
    value = candidate.found.value
    if candidate.kind == "period" and value:
        size = round(math.log2(1 + value.days))
        return f"{value.unit} d{size} e{size // 3} {'implied' * candidate.is_implied}"
    if candidate.kind == "percent" and value is not None:
        return f"percent p{sum(value > step for step in (1, 25, 84, 99.9999, 100))}"
    return candidate.kind


def _marks(values: Floats) -> csr_array:
    rows, columns = np.nonzero(values)
    return _cells(values[rows, columns], rows, columns, len(values))


def _pairs(held: NDArray[np.bool_]) -> csr_array:
    """Each two concepts that meet in a sentence, however far apart."""
    count, width = held.shape
    rows, first = np.nonzero(held)
    index, second = np.nonzero(held[rows] & (np.arange(width) > first[:, None]))
    columns = (first[index] + 4) * width + second  # past the columns of `_marks`
    return _cells(np.ones(len(index), np.float32), rows[index], columns, count)


def _cells(values: Floats, rows: NDArray[np.intp], columns: NDArray[np.intp], count: int) -> csr_array:
    starts = np.searchsorted(rows, np.arange(count + 1)).astype(np.int32)
    return csr_array((values, columns.astype(np.int32), starts), shape=(count, 2**BITS))


class _Concepts:
    """The lexicon, with this contract's names for the two sides."""

    def __init__(self, parties: Sequence[Party]) -> None:
        numbers, names = _lexicon()
        self._numbers = numbers | {
            _stem(name.lower()): names.index(party.role)
            for party in parties
            for name in party.aliases
            if party.role and name.isalpha()
        }
        self._texts: dict[str, list[int]] = {}

    def of(self, words: list[str]) -> list[int]:
        stems = list(map(_stem, words))
        phrases = map(self._numbers.get, zip(stems, [*stems[1:], ""], strict=False))
        concepts, in_phrase = [], False
        for phrase, word in zip(phrases, map(self._numbers.get, stems), strict=True):
            if phrase is not None:
                concepts.append(phrase)
            elif word is not None and not in_phrase:
                concepts.append(word)
            in_phrase = phrase is not None
        return concepts

    def in_text(self, lower: str) -> list[int]:
        if lower not in self._texts:
            self._texts[lower] = self.of(_WORD.findall(lower))
        return self._texts[lower]


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return _ENDING.sub("", word[:12])[:8]


@cache
def _lexicon() -> tuple[dict[str | tuple[str, ...], int], list[str]]:
    """The number of each stem's or pair of stems' concept, and the concepts' names."""
    concepts: dict[str, str] = load_yaml(Path(__file__).with_name("concepts.yaml"))
    numbers: dict[str | tuple[str, ...], int] = {}
    for number, listed in enumerate(concepts.values()):
        for phrase in listed.split(", "):
            stems = tuple(map(_stem, phrase.split()))
            numbers.setdefault(stems if len(stems) > 1 else stems[0], number)
    return numbers, list(concepts)
