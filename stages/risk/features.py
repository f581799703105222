"""What the sentence model sees of a sentence: its words, its concepts and its figures.

A contract has some 20,000 such features, so names become numbers first and are paired as arrays.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from stages.linear import BITS, column_of, combined, distinct
from stages.parsing import find_money, find_percentages, find_periods
from stages.risk.sentences import Sentence

_DAYS = (1, 3.5, 6, 10, 20, 45, 75, 100, 200, 340, 400, 600, 1200)
_PERCENT = (1.6, 2.5, 4.5, 7.5, 20, 60, 98.2, 99.4, 99.999)
_AMOUNT = (1500, 30_000, 120_000, 600_000)
_PAIR_REACH = 12
_FEWEST = 6
"""A smaller group is weighed as if it were this large, so that one lone word can't decide."""
_NAMES = ("names:vendor", "names:customer", "names:both")


class _Marks(NamedTuple):
    """Features as numbers, each with the row of its sentence."""

    codes: NDArray[np.uint64]
    rows: NDArray[np.intp]


def features_of(sentences: Sequence[Sentence]) -> csr_array:
    """A row for each sentence. Each group of features has a fixed total weight, however large it is."""
    weights, groups = zip(*_groups(sentences), strict=True)
    cells = [
        ((rows * len(groups) + number) << BITS) | column_of(combined(codes, np.uint64(number)))
        for number, (codes, rows) in enumerate(groups)
    ]
    marked = distinct(cells)
    in_group = marked >> BITS
    sizes = np.bincount(in_group, minlength=len(sentences) * len(groups)).reshape(-1, len(groups))
    values = (weights / np.sqrt(np.maximum(sizes, _FEWEST))).astype(np.float32).take(in_group)
    row_starts = np.append(0, sizes.sum(axis=1).cumsum()).astype(np.int32)
    columns = (marked & (2**BITS - 1)).astype(np.int32)
    return csr_array((values, columns, row_starts), shape=(len(sentences), 2**BITS))


def _groups(sentences: Sequence[Sentence]) -> list[tuple[float, _Marks]]:
    stems = _marks([s.gist.stems for s in sentences])
    concepts = _marks([s.gist.concepts for s in sentences])
    actors, negations = _scopes(sentences)
    sizes = [_sizes(s) for s in sentences]
    nobody = [["nobody"] * s.gist.tags.isdisjoint(_NAMES) for s in sentences]
    sized = [
        [f"{size} {c}" for size in own for c in s.gist.concepts]
        for s, own in zip(sentences, sizes, strict=True)
    ]
    return [
        (1.0, stems),
        (1.0, _runs(stems, 2)),
        (1.3, _joined(_marks([s.gist.tags for s in sentences]), _marks(sizes), _marks(nobody))),
        (1.0, _pairs(concepts)),
        (0.5, _joined(_runs(concepts, 2), _runs(concepts, 3))),
        (0.8, _marks(sized)),
        (0.8, _Marks(combined(stems.codes, negations), stems.rows)),
        (0.8, _Marks(combined(combined(stems.codes, negations), actors), stems.rows)),
        (0.45, _marks([[*s.heading.stems, *map("#".__add__, s.heading.concepts)] for s in sentences])),
        (0.45, _marks([[*chain(*(other.concepts for other in s.neighbours))] for s in sentences])),
    ]


def _scopes(sentences: Sequence[Sentence]) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """For each word, who acts and whether it is negated, so that even a word that is no concept has both."""
    turns, words = [], 0
    for sentence in sentences:
        turns += [
            (words + start, crc32(actor.encode()), negated) for start, actor, negated in sentence.gist.turns
        ]
        words += len(sentence.gist.stems)
    starts, actors, negations = np.array(turns, dtype=np.int64).reshape(-1, 3).T
    lengths = np.diff(starts, append=words)
    return actors.astype(np.uint64).repeat(lengths), negations.astype(np.uint64).repeat(lengths)


def _marks(names: Sequence[Collection[str]]) -> _Marks:
    codes = np.fromiter(map(crc32, map(str.encode, chain.from_iterable(names))), np.uint64)
    return _Marks(codes, np.repeat(np.arange(len(names)), list(map(len, names))))


def _joined(*marks: _Marks) -> _Marks:
    return _Marks(*map(np.concatenate, zip(*marks, strict=True)))


def _runs(marks: _Marks, length: int) -> _Marks:
    """Each run of so many neighbours."""
    first = np.flatnonzero(marks.rows[length - 1 :] == marks.rows[: 1 - length])
    codes = marks.codes[first]
    for step in range(1, length):
        codes = combined(codes, marks.codes[first + step])
    return _Marks(codes, marks.rows[first])


def _pairs(marks: _Marks) -> _Marks:
    """Each two marks of one row that are fewer than `_PAIR_REACH` apart."""
    positions = np.arange(len(marks.rows))
    later = np.minimum(np.searchsorted(marks.rows, marks.rows, side="right") - positions, _PAIR_REACH) - 1
    first = np.repeat(positions, later)
    second = np.arange(len(first)) + np.repeat(positions + 1 - (later.cumsum() - later), later)
    return _Marks(combined(marks.codes[first], marks.codes[second]), marks.rows[first])


def _sizes(sentence: Sentence) -> set[str]:
    """Each figure as the steps on either side of its own, so that 100 days resembles 120."""
    figures: list[tuple[str, Sequence[float], float]] = []
    if "has:period" in sentence.tags:
        figures += [("days", _DAYS, found.value.days) for found in find_periods(sentence.text) if found.value]
    if "has:percent" in sentence.tags:
        figures += [
            ("percent", _PERCENT, found.value) for found in find_percentages(sentence.text) if found.value
        ]
    if "has:money" in sentence.tags:
        figures += [
            ("money", _AMOUNT, found.value.amount) for found in find_money(sentence.text) if found.value
        ]
    sizes = set()
    for kind, steps, value in figures:
        step = bisect_left(steps, value)
        sizes |= {kind, f"{kind}{step - 1}-{step}", f"{kind}{step}-{step + 1}"}
    return sizes
