"""Clauses labelled with their terms: our own, and real ones that state none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Any

from evaluation.labels import Label
from evaluation.training.cuad import read_lines
from stages.extract.learned.candidates import TERMS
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
_RENEWAL_TERMS = ("auto_renewal", "renewal_term_months", "renewal_notice_days")
_HEADING_ABOUT_TERMS = re.compile("term|payment|fee|indemn|remed|effective|general|miscell|employ", re.I)
_LONGEST_EXCERPT = 900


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


def real_clauses_without_terms(corpus: Path, labels: Sequence[Label]) -> list[Example]:
    """In a long contract, keywords hide such clauses from the model. In a short one it reads them all."""
    provisions: list[tuple[str, str, list[str]]] = [
        (line["label"], line["text"], [])
        for line in read_lines(corpus / "clauses" / "ledgar.jsonl")
        if not _HEADING_ABOUT_TERMS.search(line["label"])
    ]
    unsure = [term for term in TERMS if term not in _RENEWAL_TERMS]
    fixed_terms = [("Term", text, unsure) for label in labels for text in _fixed_term(label)]
    writers = sorted({example.writer for example in labelled_clauses()})  # spreads them over the folds
    return [
        Example(writer, heading, " ".join(text.split()), unsure=unsure)
        for writer, (heading, text, unsure) in zip(cycle(writers), provisions + fixed_terms)
        if len(text) <= _LONGEST_EXCERPT
    ]


def _fixed_term(label: Label) -> list[str]:
    """The clauses on how long a contract lasts, if CUAD's experts found no renewal in it."""
    if label.spans.get("renewal_term") != [] or label.spans.get("notice_period_to_terminate_renewal"):
        return []
    text = label.file.read_text(encoding="utf-8")
    return [text[slice(*span)] for span in label.spans.get("expiration_date", []) if isinstance(span, tuple)]


def _lines(folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted((EXAMPLES / folder).glob("*.jsonl")):
        yield from ((path.stem, line) for line in read_lines(path))
