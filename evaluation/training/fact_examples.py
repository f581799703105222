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
_PRIVACY_TOPICS = ("Processing of personal data", "Service providers")
UNKNOWN = -1


@dataclass(frozen=True)
class Example:
    text: str
    facts: frozenset[str]
    company: str = ""
    """Whose paper it is from. Empty for a model-written clause."""
    ruled_out: frozenset[str] | None = None
    """For a swapped passage: the vendor's duties that it no longer states."""

    def swapped(self) -> "Example | None":
        """With the parties exchanged, if it states a fact that either can have, or a duty of the vendor's."""
        mirrors = {mirror for name in self.facts if (mirror := catalogue()[name].mirror)}
        is_vendors = self.text.partition("| ")[2].startswith("Vendor")
        duties = self.facts & _vendors_duties() if is_vendors else frozenset()
        if not (mirrors or duties) or not ROLE.search(self.text):
            return None
        return Example(swap_roles(self.text), frozenset(mirrors | self.facts & _SAME_EITHER_WAY), "", duties)


@cache
def _vendors_duties() -> frozenset[str]:
    """The same words with the customer as their subject must never count as the vendor's promise."""
    entries = catalogue().values()
    privacy = {e.name for e in entries if e.topic in _PRIVACY_TOPICS and e.means.startswith("The vendor")}
    return frozenset([*privacy, "no_selling", "deletion_at_end"])


def swap_roles(text: str) -> str:
    return ROLE.sub(lambda role: _OTHER_ROLE[role[0]], text)


def targets_of(examples: Sequence[Example]) -> NDArray[np.int8]:
    """A column a fact. Of a swapped passage, most facts about one party alone are unknown."""
    targets = np.zeros((len(examples), len(catalogue())), dtype=np.int8)
    one_sided = [not entry.mirror for entry in catalogue().values()]
    for row, example in zip(targets, examples, strict=True):
        if example.ruled_out is not None:
            row[one_sided] = UNKNOWN
            row[[_columns()[name] for name in example.ruled_out]] = 0
        row[[_columns()[name] for name in example.facts]] = 1
    return targets


@cache
def _columns() -> dict[str, int]:
    return {name: column for column, name in enumerate(catalogue())}
