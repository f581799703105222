"""Other readings of where a likely clause starts and ends, offered as further candidates.

In a long list only one item may matter, and a lead-in means little without the sentences after it.
"""

import re
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from data.records.document import Document
from stages.extract.clauses.found import Rated, Rating
from stages.extract.clauses.passages import CUAD, Shortlist, wording
from stages.linear import Floats, LinearModel

_ITEM, _PAGE, _RUN = range(3)

_WORTH_TRYING = 0.04
_LONG = 250
_MOST_PARTS = 30
_NEXT_ITEM = re.compile(r"(?<=[;:])\s+(?:(?:and|or)\s+)?|(?<=[,dr])\s+(?=\(\w{1,4}\)\s)")  # ...; and |(b) ...
_PAGE_BREAK = re.compile(r"\n\s*+(?:Source: [^\n]{0,100}|[^\n]{0,40}\d[^\n]{0,4})\n\s*?\n\s*|\n{4}\s*")
_SHORTER_THAN_A_SENTENCE = ("document_name", "parties", "agreement_date")


class Extent(NamedTuple):
    start: int
    end: int
    kind: int
    last_sentence: int
    pair: int
    """The index in the shortlist of the sentence and category that it is a reading of."""


def find_extents(document: Document, pairs: Shortlist, chances: Floats) -> list[Extent]:
    extents = []
    sentences = document.sentences
    for pair in np.flatnonzero(chances >= _WORTH_TRYING).tolist():
        if CUAD[pairs.categories[pair]] in _SHORTER_THAN_A_SENTENCE:
            continue
        i = int(pairs.sentences[pair])
        start, end = sentences[i]
        for kind, divider in ((_ITEM, _NEXT_ITEM), (_PAGE, _PAGE_BREAK)):
            extents += [Extent(*part, kind, i, pair) for part in _parts(document.text, start, end, divider)]
        for last in (i + 2, i + 4) if document.text[end - 1] == ":" else (i + 2,):
            if last < len(sentences):
                extents.append(Extent(start, sentences[last][1], _RUN, last, pair))
    return extents


def _parts(text: str, start: int, end: int, divider: re.Pattern[str]) -> list[tuple[int, int]]:
    gaps = [gap.span() for gap in divider.finditer(text, start, end)] if end - start > _LONG else []
    parts = [(before[1], after[0]) for before, after in pairwise([(start, start), *gaps, (end, end)])]
    return [(first, last) for first, last in parts if 25 < last - first < 0.6 * (end - start)][:_MOST_PARTS]


def describe(
    document: Document, extents: list[Extent], pairs: Shortlist, chances: Floats, words: LinearModel
) -> Floats:
    """A row for each extent. `words` is the model that scored the sentences."""
    start, end, kind, last, pair = np.array(extents).T
    i, c = pairs.sentences[pair], pairs.categories[pair]
    texts = [document.plain[extent.start : extent.end] for extent in extents]
    headings = [document.heading_at(extent.start) for extent in extents]
    own = words.scores(wording(texts, headings))[np.arange(len(extents)), c]
    best_part = np.full(len(chances), -2, dtype=np.float32)
    np.maximum.at(best_part, pair[kind != _RUN], own[kind != _RUN])
    grid = np.zeros((len(document.sentences) + 1, len(CUAD)), dtype=np.float32)
    grid[pairs.sentences, pairs.categories] = chances
    first, stop = np.array(document.sentences)[i].T
    columns = [
        kind,
        chances[pair],
        own,
        own - pairs.scores[pair],
        own - best_part[pair],
        end - start,
        stop - first,
        (end - start) / (stop - first),
        start == first,
        end == stop,
        np.bincount(pair[kind == _ITEM], minlength=len(chances))[pair],
        np.array([".;:".find(document.text[at - 1]) for at in end]),
        np.array([".;:".find(document.text[at - 1]) for at in stop]),
        grid[i + 1, c],
        grid[last, c],
        chances[pair] / grid.max(axis=0)[c],
    ]
    return np.column_stack(columns).astype(np.float32)


def rate(extents: list[Extent], pairs: Shortlist, chances: Floats) -> Rated:
    return [
        (CUAD[pairs.categories[extent.pair]], Rating(extent.start, extent.end, chance))
        for extent, chance in zip(extents, chances.tolist(), strict=True)
    ]
