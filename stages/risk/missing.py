"""Protections that should be in a contract. Absent and unseen are different answers."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from data.records.playbook import Rule
from stages.risk.case import Case
from stages.risk.signs import guide

WHOLE_CONTRACT = 1500
"""Characters. A shorter text is a note or an excerpt, whose silence says nothing of the contract."""


@dataclass(frozen=True)
class Presence:
    state: Literal["present", "absent", "unseen", "moot"]
    lacking: list[str] = field(default_factory=list)
    """The parts that are absent, where a protection has several."""
    elsewhere: str = ""
    """The document that may hold an unseen protection."""


def look_for(case: Case, rule: Rule, broken: Collection[str]) -> Presence:
    """`broken` holds the clause rules that the contract breaks."""
    protection = guide().protections[rule.id]
    if any(name in broken for name in protection.excused_by):
        return Presence("moot")
    if protection.only_if and not case.showing(protection.only_if):
        return Presence("moot")
    lacking = [part for part, signs in protection.parts.items() if not case.showing(signs)]
    if not lacking:
        return Presence("present")
    for reference in case.extraction.references:
        if reference.kind in protection.elsewhere or reference.name.lower() in guide().main_terms:
            return Presence("unseen", elsewhere=f"the {reference.name}")
    if any(span.category in protection.spans for span in case.extraction.spans):
        return Presence("moot")  # there is a clause on the subject, though not one that we can vouch for
    return _absence(case, lacking if len(protection.parts) > 1 else [])


def _absence(case: Case, lacking: list[str]) -> Presence:
    if case.document.incomplete:
        return Presence("unseen", elsewhere="the pages that could not be read")
    is_excerpt = len(case.document.text) < WHOLE_CONTRACT and case.extraction.terms.doc_type.value != "nda"
    return Presence("unseen", elsewhere="the full contract") if is_excerpt else Presence("absent", lacking)


def unmatched(case: Case) -> Presence:
    """For a user's own `missing` rule, when no sentence resembles its examples."""
    return _absence(case, [])
