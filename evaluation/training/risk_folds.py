"""Measure the risk stage on each style of example after training on the others.

Run `python -m evaluation.training.risk_folds CORPUS`.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from data.playbook import read_playbook
from data.records.brief import Brief
from evaluation.training.risk import fit_model
from evaluation.training.risk_examples import Example, read_examples
from evaluation.training.risk_rows import example_rows, real_rows, real_sentences
from stages.extract import extract
from stages.read.structure import structure
from stages.risk import assess_with
from stages.risk.model import SentenceModel

STYLES = ("subscription", "varied", "online", "oblique")
OPENING = """\
HOSTED SERVICES AGREEMENT

This Agreement is between Alder Cloud, Inc. ("Vendor") and Birch Foods LLC ("Customer").

1. Fees
Customer pays USD 200,000 a year.

2. {heading}
"""


def cross_validate(corpus: Path) -> Iterator[tuple[str, dict[str, float]]]:
    examples = read_examples()
    real = list(real_rows(list(real_sentences(corpus))))
    for style in STYLES:
        model = fit_model([*example_rows([example for example in examples if example.style != style]), *real])
        fired = {e: _fired(model, e) for e in examples if e.style == style and e.rule}
        figures = {
            "recall": mean(bool(rules) for example, rules in fired.items() if example.harsh),
            "right_rule": mean(example.rule in rules for example, rules in fired.items() if example.harsh),
            "false_alarms": mean(bool(rules) for example, rules in fired.items() if not example.harsh),
        }
        yield style, {name: round(share, 3) for name, share in figures.items()}


def _fired(model: SentenceModel, example: Example) -> set[str]:
    """The medium and high risks that quote the example, once it is set into a short agreement."""
    brief = Brief(playbook_text=read_playbook(None))
    brief = Brief(playbook_text=brief.playbook_text, side=brief.playbook.by_id[example.rule].sides[0])
    opening = OPENING.format(heading=example.heading or "General")
    document = structure(opening + example.text)
    risks = assess_with(model, document, extract(document, brief), brief).risks
    return {r.rule for r in risks if r.severity != "LOW" and any(q.end > len(opening) for q in r.evidence)}


if __name__ == "__main__":
    for held_out, shares in cross_validate(Path(sys.argv[1])):
        print(held_out, shares)
