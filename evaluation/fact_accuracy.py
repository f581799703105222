"""How well the reader agrees with labelled passages."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from evaluation.training.fact_examples import Example, targets_of
from stages.extract.facts import STATED, confidences

FEWEST_EXAMPLES = 5
"""A fact with fewer is left out of the mean over facts."""


def measure_facts(examples: Sequence[Example], weights: Path) -> dict[str, float]:
    found = confidences([example.text for example in examples], weights) >= STATED
    return agreement(targets_of(examples) == 1, found)


def agreement(wanted: NDArray[np.bool_], found: NDArray[np.bool_]) -> dict[str, float]:
    """Both have a row for each passage and a column for each fact."""
    both, either = (wanted & found).sum(axis=0), wanted.sum(axis=0) + found.sum(axis=0)
    common = wanted.sum(axis=0) >= FEWEST_EXAMPLES
    return {
        "precision": float(both.sum() / found.sum()),
        "recall": float(both.sum() / wanted.sum()),
        "f1": float(2 * both.sum() / either.sum()),
        "mean f1 of a fact": float((2 * both[common] / either[common]).mean()),
    }
