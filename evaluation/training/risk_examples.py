"""The model-written clauses in evaluation/examples/risk, a file for each style of drafting."""

import re
from dataclasses import dataclass
from pathlib import Path

from evaluation.training.cuad import read_lines

FOLDER = Path(__file__).parents[1] / "examples" / "risk"


@dataclass(frozen=True)
class Example:
    style: str
    rule: str
    """The rule that it breaks or nearly breaks. Empty for boilerplate that is about none."""
    harsh: bool
    heading: str
    text: str
    marks: tuple[tuple[int, int], ...]
    """Where in `text` the harm is."""
    also: tuple[str, ...] = ()
    """Further rules that it breaks."""


def read_examples(folder: Path = FOLDER) -> list[Example]:
    examples = []
    for path in sorted(folder.glob("*.jsonl")):
        for line in read_lines(path):
            text = re.sub("[«»]", "", line["text"])
            marked = enumerate(re.finditer("«[^»]*»", line["text"]))
            marks = tuple((m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in marked) or ((0, len(text)),)
            harm = marks if line["harsh"] else ()
            also = tuple(line.get("also", ()))
            examples.append(
                Example(path.stem, line["rule"], line["harsh"], line["heading"], text, harm, also)
            )
    return examples
