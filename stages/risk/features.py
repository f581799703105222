"""What the sentence model sees of a sentence: its words, its concepts and its figures."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array

from stages.linear import BITS
from stages.parsing import find_money, find_percentages, find_periods
from stages.risk.sentences import Sentence

_DAYS = (1, 3.5, 6, 10, 20, 45, 75, 100, 200, 340, 400, 600, 1200)
_PERCENT = (1.6, 2.5, 4.5, 7.5, 20, 60, 98.2, 99.4, 99.999)
_AMOUNT = (1500, 30_000, 120_000, 600_000)
_PAIR_REACH = 12
_MOST_CONCEPTS = 40
"""Only so many are paired out of order, or the work would grow with the square of a long sentence."""
_FEWEST = 6
"""A smaller group is weighed as if it were this large, so that one lone word can't decide."""


def features_of(sentences: Sequence[Sentence]) -> csr_array:
    """A row for each sentence. Each group of features has a fixed total weight, however large it is."""
    columns: list[int] = []
    values: list[float] = []
    row_starts = [0]
    for sentence in sentences:
        for seed, (weight, names) in enumerate(_groups(sentence)):
            columns += [crc32(name.encode(), seed) for name in names]
            values += [weight / max(len(names), _FEWEST) ** 0.5] * len(names)
        row_starts.append(len(columns))
    hashed = (np.array(columns, np.int64) % 2**BITS).astype(np.int32)
    arrays = np.array(values, np.float32), hashed, np.array(row_starts, np.int32)
    rows = csr_array(arrays, shape=(len(sentences), 2**BITS))
    rows.sum_duplicates()
    return rows


def _groups(sentence: Sentence) -> Iterator[tuple[float, set[str]]]:
    gist, heading = sentence.gist, sentence.heading
    concepts, sizes = gist.concepts, _sizes(sentence)
    names_nobody = gist.tags.isdisjoint(("names:vendor", "names:customer", "names:both"))
    neighbouring = [f"{first} {second}" for first, second in pairwise(concepts)]
    yield 1.0, set(gist.stems)
    yield 1.0, {f"{first} {second}" for first, second in pairwise(gist.stems)}
    yield 1.3, {*gist.tags, *sizes, *(["nobody"] if names_nobody else [])}
    yield 1.0, {f"{c} {later}" for i, c in enumerate(concepts) for later in concepts[i + 1 : i + _PAIR_REACH]}
    yield 0.7, set(map(" ".join, combinations(sorted(set(concepts[:_MOST_CONCEPTS])), 2)))
    yield 0.5, {*neighbouring, *map(" ".join, zip(neighbouring, concepts[2:], strict=False))}
    yield 0.8, {f"{size} {concept}" for size in sizes for concept in concepts}
    yield 0.3, {*heading.stems, *(f"#{concept}" for concept in heading.concepts)}
    yield 0.3, {concept for other in sentence.neighbours for concept in other.concepts}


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
