"""Texts labelled with their terms: our own clauses, and CUAD's contracts."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from stages.extract.passages import Contract
from stages.extract.vocabulary import vocabulary
from stages.read.structure import structure

EXAMPLES = Path(__file__).parents[1] / "examples"

_AGREEMENT = """\
PLATFORM AGREEMENT

Quillon Data Ltd ("{vendor}"), which supplies the platform, and Marlow Foods plc ("{customer}") agree.

1. {heading}
{text}
"""
_OTHER_WRITER = "published"
"""Its file also holds what was taken from the smaller files of risks."""
_RULES_ABOUT_TERMS = (
    "customer_walkaway exit_penalty harsh_payment low_cap one_sided_cap price_increase renewal_lock "
    "slow_breach_notice slow_payment uncapped_vendor vendor_termination weak_sla"
)


@dataclass(frozen=True)
class Example:
    """A model-written and model-labelled clause. A term that is not in `terms` or `unsure` is absent."""

    writer: str
    heading: str
    text: str
    terms: dict[str, Any] = field(default_factory=dict)
    unsure: list[str] = field(default_factory=list)

    def contract(self) -> Contract:
        """The clause in a short agreement, under the names that it uses."""
        words = self.text.lower()
        names = {
            side: next((name.title() for name in known if name in words), side.title())
            for side, known in vocabulary().role_names.items()
        }
        if any(pronoun in f" {words}" for pronoun in (" we ", " we'", " you", " our ", " us ")):
            names = {"vendor": 'Vendor", "we', "customer": 'Customer", "you'}
        return Contract(structure(_AGREEMENT.format(heading=self.heading, text=self.text, **names)))


def labelled_clauses() -> list[Example]:
    return [Example(writer, **line) for writer, line in _lines("terms")]


def clauses_without_terms() -> list[Example]:
    """The examples of risks that have nothing to do with a term."""
    labelled = {example.text: example.writer for example in labelled_clauses()}
    writers = set(labelled.values())
    examples = [
        Example(
            writer if writer in writers else _OTHER_WRITER,
            line["heading"],
            line["text"].replace("«", "").replace("»", ""),
        )
        for writer, line in _lines("risk")
        if line["rule"] not in _RULES_ABOUT_TERMS.split()
    ]
    return [example for example in examples if example.text not in labelled]


def _lines(folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted((EXAMPLES / folder).glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            yield path.stem, json.loads(line)
