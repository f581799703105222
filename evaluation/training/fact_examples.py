"""A labelled passage, as the reader sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from data.catalogue import catalogue
from stages.extract.masking import ROLE

_OTHER_ROLE = {"Vendor": "Customer", "Customer": "Vendor"}
_SAME_EITHER_WAY = frozenset(
    ["cap_exceptions", "force_majeure", "insolvency_termination", "change_of_control", "no_solicitation",
     "indemnity_excludes_fault", "signed_changes", "claims_period", "survival", "jury_waiver"]
)  # fmt: skip
UNKNOWN = -1


@dataclass(frozen=True)
class Example:
    text: str
    facts: frozenset[str]
    company: str = ""
    """Whose paper it is from. Empty for a model-written clause."""
    is_swapped: bool = False

    def swapped(self) -> "Example | None":
        """With the parties exchanged, if it states a fact that either party can have."""
        mirrors = {mirror for name in self.facts if (mirror := catalogue()[name].mirror)}
        if not mirrors or not ROLE.search(self.text):
            return None
        return Example(swap_roles(self.text), frozenset(mirrors | self.facts & _SAME_EITHER_WAY), "", True)


def swap_roles(text: str) -> str:
    return ROLE.sub(lambda role: _OTHER_ROLE[role[0]], text)


def targets_of(examples: Sequence[Example]) -> NDArray[np.int8]:
    """A column a fact. Of a swapped passage, only the facts that either party can have are known."""
    targets = np.zeros((len(examples), len(catalogue())), dtype=np.int8)
    one_sided = [not entry.mirror for entry in catalogue().values()]
    for row, example in zip(targets, examples, strict=True):
        row[one_sided] = UNKNOWN if example.is_swapped else 0
        row[[_columns()[name] for name in example.facts]] = 1
    return targets


@cache
def _columns() -> dict[str, int]:
    return {name: column for column, name in enumerate(catalogue())}
