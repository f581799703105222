"""Load signs.yaml: what a lawyer can say about a rule without a model."""

from collections.abc import Set
from functools import cache
from typing import Annotated, Literal

import yaml
from pydantic import BeforeValidator, ConfigDict

from data.records.base import Record
from stages.risk.concepts import READING


class Signs:
    """Rows of tests on a sentence's tags. One row passing is enough."""

    def __init__(self, rows: list[str] | str = "") -> None:
        self.rows = [
            [(test.startswith("-"), frozenset(test.lstrip("-").split("|"))) for test in row.split()]
            for row in ([rows] if isinstance(rows, str) else rows)
            if row
        ]

    def __bool__(self) -> bool:
        return bool(self.rows)

    def show_in(self, tags: Set[str]) -> bool:
        for row in self.rows:
            for absent, choices in row:
                if choices.isdisjoint(tags) != absent:
                    break
            else:
                return True
        return False


Written = Annotated[Signs, BeforeValidator(Signs)]


class _Entry(Record):
    model_config = ConfigDict(extra="forbid", arbitrary_types_allowed=True)


class Line(_Entry):
    """A bright line: a figure that is compared with the playbook's thresholds."""

    threshold: str
    term: str | None = None
    """The extracted term that holds the figure, so that a reviewer's correction changes the risk."""
    measure: Literal["months", "monthly_rate"] | None = None
    where: Written = Signs()
    """The sentences to measure, for a figure that is no term."""
    unless: Written = Signs()
    needs_doubt: bool = False
    """Measure only sentences that the model sees as near the rule's subject."""
    lower_is_worse: bool = False
    says: str


class Reading(_Entry):
    sure: Written = Signs()
    never: Written = Signs()
    trials_excused: bool = False
    answered_by: Written = Signs()
    """A protection anywhere in the contract that meets the objection."""
    even_so: Written = Signs()
    """A sentence that breaks the rule despite that protection."""
    figures: list[Line] = []
    beyond_figures: Written = Signs()
    """A sentence that may be harsh though its figure is fair."""
    worse: dict[Written, str] = {}


class Protection(_Entry):
    name: str
    parts: dict[str, Written]
    only_if: Written = Signs()
    spans: list[str] = []
    excused_by: list[str] = []
    """Rules that, when broken, already make the point."""
    elsewhere: list[str] = []


class Scope(_Entry):
    limited: Written
    overrides: Written


class Guide(_Entry):
    scope: Scope
    rules: dict[str, Reading]
    protections: dict[str, Protection]


@cache
def guide() -> Guide:
    return Guide.model_validate(yaml.load((READING / "signs.yaml").read_bytes(), yaml.CSafeLoader))
