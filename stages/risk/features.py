"""What the sentence model sees of a sentence."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, pairwise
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
_FAINT = 0.5


def _sizes(text: str) -> set[str]:
    """Each figure as the steps that it is above and below, so that 100 days resembles 120."""
    figures = [("days", _DAYS, found.value.days) for found in find_periods(text) if found.value]
    figures += [("percent", _PERCENT, found.value) for found in find_percentages(text) if found.value]
    figures += [("money", _AMOUNT, found.value.amount) for found in find_money(text) if found.value]
    sizes = set()
    for kind, steps, value in figures:
        step = bisect_left(steps, value)
        sizes |= {kind, f"{kind}{step - 1}-{step}", f"{kind}{step}-{step + 1}"}
    return sizes


def blocks(sentence: Sentence) -> dict[str, set[str]]:
    gist = sentence.gist
    concepts = gist.concepts
    sizes = _sizes(sentence.text)
    subjects = [tag for tag in gist.tags if tag.startswith("subject:")]
    near = {c for other in sentence.neighbours for c in other.concepts}
    return {
        "word": set(gist.stems),
        "bigram": {f"{a} {b}" for a, b in pairwise(gist.stems)},
        "tag": set(gist.tags) | sizes,
        "pair": {f"{a} {b}" for i, a in enumerate(concepts) for b in concepts[i + 1 : i + _PAIR_REACH]},
        "bag": {f"{a} {b}" for a, b in combinations(sorted(set(concepts)), 2)},
        "tri": {f"{a} {b} {c}" for a, b, c in zip(concepts, concepts[1:], concepts[2:])},
        "size": {f"{size} {concept}" for size in sizes for concept in concepts},
        "heading": {*sentence.heading.stems, *(f"#{c}" for c in sentence.heading.concepts)},
        "near": near,
    }


_WEIGHTS = dict(word=1, bigram=1, tag=1.3, pair=1, bag=0.7, tri=0.5, size=0.8, heading=0.3, near=0.3)


def features_of(sentences: Sequence[Sentence]) -> csr_array:
    """A row for each sentence. Each kind of feature has a fixed total weight, however many of it there are."""
    columns: list[int] = []
    values: list[float] = []
    row_starts = [0]
    for sentence in sentences:
        for seed, (kind, names) in enumerate(blocks(sentence).items()):
            columns += [crc32(name.encode(), seed) % 2**BITS for name in names]
            values += [_WEIGHTS[kind] / max(len(names), 6) ** 0.5] * len(names)
        row_starts.append(len(columns))
    arrays = np.array(values, np.float32), np.array(columns, np.int32), np.array(row_starts, np.int32)
    rows = csr_array(arrays, shape=(len(sentences), 2**BITS))
    rows.sum_duplicates()
    return rows
