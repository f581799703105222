"""Load signs.yaml: what a lawyer can say about a rule without a model."""

import re
from collections import ChainMap
from functools import cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, ConfigDict

from data.knowledge import load_yaml
from data.records.base import Record
from stages.risk.concepts import READING
from stages.risk.sentences import Sentence

REACH = 5
"""How many other concepts may stand between the steps of `first..second`."""


class _Test(NamedTuple):
    wanted: bool
    tags: frozenset[str]
    order: re.Pattern[str] | None

    @classmethod
    def parse(cls, written: str) -> "_Test":
        choices = written.lstrip("-").split("|")
        sequences = [_sequence(choice) for choice in choices if ">" in choice or ".." in choice]
        order = re.compile("|".join(sequences)) if sequences else None
        return cls(not written.startswith("-"), frozenset(choices), order)


def _sequence(written: str) -> str:
    pattern = ""
    for step in re.split(r"(\.\.|>)", written):
        if step == "..":
            pattern += rf"(?: \S+){{0,{REACH}}}"
        elif step != ">":
            pattern += f" (?:{'|'.join(map(_step, step.split('/')))})(?= )"
    return pattern


def _step(concept: str) -> str:
    return concept.removeprefix("yes:") if ":" in concept else f"(?:not:)?{concept}"


class Signs:
    """Rows of tests on a sentence. One row passing is enough."""

    def __init__(self, rows: list[str] | str = "") -> None:
        self.written = [rows] if isinstance(rows, str) else rows
        self._rows = [
            sorted(map(_Test.parse, row.split()), key=lambda test: (bool(test.order), not test.wanted))
            for row in self.written
            if row
        ]

    def __bool__(self) -> bool:
        return bool(self._rows)

    def among(self, sentences: list[Sentence]) -> list[Sentence]:
        """Quicker than `show_in` on each, since most sentences lack what every row asks for first."""
        firsts = [row[0] for row in self._rows]
        if all(test.wanted and not test.order for test in firsts):
            needed = frozenset().union(*(test.tags for test in firsts))
            sentences = [sentence for sentence in sentences if not needed.isdisjoint(sentence.tags)]
        return list(filter(self.show_in, sentences))

    def show_in(self, sentence: Sentence) -> bool:
        shown = sentence.tags
        for row in self._rows:
            for wanted, tags, order in row:
                holds = not tags.isdisjoint(shown) or bool(order and order.search(sentence.outline))
                if holds != wanted:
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
    measure: Literal["months", "monthly_rate", "cap"] | None = None
    where: Written = Signs()
    """The sentences to measure, for a figure that is no term."""
    unless: Written = Signs()
    needs_doubt: bool = False
    """Measure only sentences that the model sees as near the rule's subject."""
    lower_is_worse: bool = False
    says: str
    """The finding's words, with `{figure}`, or for a length of time `{period}` or `{period's}`."""


class Answer(_Entry):
    by: Written
    """A protection anywhere in the contract that meets the objection."""
    next_door: bool = False
    """It counts only in the sentence before or after."""
    with_fair_figure: bool = False
    """It counts only if the contract's own figure for the rule is fair."""
    even_so: Written = Signs()
    """A sentence that breaks the rule despite that protection."""


class Favour(_Entry):
    """Who gains from a clause at whose cost, as concepts. It is no risk if we are the one who gains."""

    party: str
    over: str


class Reading(_Entry):
    about: Written = Signs()
    """What a sentence on the rule's subject holds."""
    harsh: Written = Signs()
    fair: Written = Signs()
    never: Written = Signs()
    presumed: Written = Signs()
    """A sentence that breaks the rule, whatever the model says, unless an answer is found."""
    favours: Favour | None = None
    trials_excused: bool = False
    answers: list[Answer] = []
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
    weighty: Written
    neutral: Written
    limited: Written
    overrides: Written


class Guide(_Entry):
    scope: Scope
    rules: dict[str, Reading]
    protections: dict[str, Protection]
    main_terms: list[str]


@cache
def guide() -> Guide:
    paths = [READING / "signs.yaml", *sorted(READING.glob("rules_*.yaml"))]
    general, *rules = map(load_yaml, paths)
    return Guide.model_validate(general | {"rules": dict(ChainMap(*rules))})
