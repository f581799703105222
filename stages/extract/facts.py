"""The reader: which facts of the catalogue each passage states.

A linear sieve rates every passage, and the encoder reads those that may state something.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from data.catalogue import catalogue
from data.knowledge import WEIGHTS
from data.records.document import Document
from data.records.facts import NO_FIGURES, Fact, Passage
from data.records.terms import Party
from stages import linear
from stages.encoder import fact_scores
from stages.extract.figures import find_figures
from stages.extract.masking import RoleNames, as_read
from stages.linear import Floats

SIEVE_FILE = "facts_sieve.npz"
WORTH_READING = -2.5
"""The sieve's log-odds for some fact, below which a passage is boilerplate."""
ENCODER_SHARE = 0.5
"""Of the final log-odds. The sieve, which has the rest, is the better judge of a rare fact's stock wording."""
STATED = 0.4
SIDE_DEALS = ("trial_terms", "third_party_terms")
"""A passage that states one of these says nothing of the deal itself."""


def read_facts(document: Document, passages: Sequence[Passage], parties: Sequence[Party]) -> list[Fact]:
    """In the text's order."""
    names = RoleNames(parties)
    rows = confidences([as_read(document, passage, names) for passage in passages])
    stating = np.flatnonzero((rows >= STATED).any(axis=1))
    return [fact for row in stating for fact in _facts_of(document, passages[row], rows[row])]


def confidences(texts: Sequence[str], folder: Path = WEIGHTS) -> Floats:
    """A row for each passage as `as_read` gives it, and a column for each fact."""
    scores = linear.load(folder / SIEVE_FILE).scores(linear.ngrams(texts))
    for row in np.flatnonzero(scores.max(axis=1, initial=-np.inf) > WORTH_READING):
        scores[row] += ENCODER_SHARE * (fact_scores(texts[row], folder) - scores[row])
    return linear.sigmoid(scores)


@cache
def _names() -> list[str]:
    return list(catalogue())


def _facts_of(document: Document, passage: Passage, row: Floats) -> Iterator[Fact]:
    stated = {_names()[column]: round(float(row[column]), 3) for column in np.flatnonzero(row >= STATED)}
    if max(stated, key=stated.__getitem__) in SIDE_DEALS:
        stated = {name: stated[name] for name in SIDE_DEALS if name in stated}
    evidence = [document.quote(*bounds) for bounds in (passage[:2], passage.lead_in) if bounds]
    words = " ".join(document.plain[passage.start : passage.end].split())
    for name, confidence in stated.items():
        entry = catalogue()[name]
        figures = find_figures(words, entry.figures) if entry.figures else None
        yield Fact(fact=name, confidence=confidence, evidence=evidence, figures=figures or NO_FIGURES)
        if entry.denies and entry.denies not in stated:
            yield Fact(fact=entry.denies, holds=False, confidence=confidence, evidence=evidence)
