"""The passages that the compliance model learns from."""

import random
from dataclasses import dataclass
from pathlib import Path

from data.knowledge import load_yaml
from data.records.document import Document
from evaluation.training.cuad import read_lines
from stages.compliance.contract import Contract, Passage
from stages.read.structure import structure

FOLDER = Path(__file__).parents[1] / "examples" / "compliance" / "training"
_PRIVACY = {"any_data", "personal_data", "audit", "confidentiality", "subprocessor", "security", "breach"}
"""An ordinary contract's passage on one of these may really give a term, so it is no example against."""
_CONTRACTS, _PASSAGES_EACH = 50, 15


@dataclass(frozen=True)
class Example:
    text: str
    labels: frozenset[str]

    @property
    def contract(self) -> Contract:
        return Contract(Document(text=self.text, sentences=[(0, len(self.text))]), [])

    @property
    def passage(self) -> Passage:
        return self.contract.passages[-1]


def written() -> list[Example]:
    return [
        Example(line, frozenset(labels.split(" + ")) - {"none"})
        for path in sorted(FOLDER.glob("*.yaml"))
        for labels, lines in load_yaml(path).items()
        for line in lines.splitlines()
    ]


def ordinary(corpus: Path) -> list[Passage]:
    """Passages of CUAD's training contracts that have nothing to do with personal data."""
    names = [row["id"] for row in read_lines(corpus / "cuad" / "labels.jsonl") if row["split"] == "train"]
    chance, found = random.Random(0), []
    for name in chance.sample(names, min(_CONTRACTS, len(names))):
        document = structure((corpus / "cuad" / "txt" / f"{name}.txt").read_text(encoding="utf-8"))
        passages = [p for p in Contract(document, []).passages if _PRIVACY.isdisjoint(p.concepts)]
        found += chance.sample(passages, min(_PASSAGES_EACH, len(passages)))
    return found
