"""Apply gradient-boosted trees with table look-ups alone, so that reviewing needs no boosting library.

Each leaf of a tree is one bit. A feature's value rules some leaves out, whatever the other features are, so
a row's leaf is the bit that all of its features leave standing. `evaluation.training.trees` makes the tables.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stages.linear import Floats, sigmoid

LEAVES = 16
"""The most leaves that a tree can have: the bits of a uint16."""


@dataclass(frozen=True)
class Forest:
    thresholds: list[Floats]
    """For each feature, the values that cut it into intervals."""
    possible: list[NDArray[np.uint16]]
    """For each feature, the leaves that stay possible: a row for each interval, a column for each tree."""
    leaves: Floats
    """The log-odds that each leaf adds: a row for each tree."""

    def probabilities(self, rows: Floats) -> Floats:
        trees = len(self.leaves)
        standing = np.full((len(rows), trees), 2**LEAVES - 1, dtype=np.uint16)
        for values, thresholds, possible in zip(rows.T, self.thresholds, self.possible, strict=True):
            standing &= possible.take(np.searchsorted(thresholds, values), axis=0)
        leaf = np.bitwise_count(standing - np.uint16(1))
        return sigmoid(self.leaves.take(leaf + np.arange(trees) * LEAVES).sum(axis=1))


@cache
def load(path: Path) -> Forest:
    with np.load(path, allow_pickle=False) as saved:
        counts = saved["counts"]
        return Forest(
            thresholds=np.split(saved["thresholds"], np.cumsum(counts)[:-1]),
            possible=np.split(saved["possible"], np.cumsum(counts + 1)[:-1]),
            leaves=saved["leaves"],
        )
