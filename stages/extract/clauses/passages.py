"""Describe a contract's sentences to the two models that rate them for CUAD's categories.

The first reads each sentence's words. The second weighs that score against the rest of the contract.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from data.records.document import Document
from data.records.extraction import CATEGORIES
from stages.extract.clauses.concepts import concept_pairs
from stages.extract.clauses.found import Rated, Rating
from stages.linear import Floats, ngrams

CUAD = CATEGORIES[: CATEGORIES.index("payment")]

_FLOOR = -0.94
"""A sentence that scores less is looked at again only if it is among a category's best few."""
_BEST_FEW = 2
_AT_MOST = 40
_NOTHING = -1.5
"""Stands for the score of a neighbour that does not exist."""


@dataclass(frozen=True)
class Shortlist:
    """Pairs of a sentence and a category, with a row of features for each."""

    sentences: NDArray[np.intp]
    categories: NDArray[np.intp]
    scores: Floats
    rows: Floats


def wording(texts: list[str], headings: list[str]) -> csr_array:
    words = ngrams(texts)
    return words + 0.5 * ngrams(texts, longest=1) + concept_pairs(words) + ngrams(headings, field=1)


def texts_and_headings(document: Document) -> tuple[list[str], list[str]]:
    """Each sentence, and the headings over it: the outline's, and the last one that the splitter cut off."""
    plain, texts, headings = document.plain, [], []
    last_end, run_in, age = 0, "", 0
    for start, end in document.sentences:
        gap = plain[max(last_end, start - 200) : start]
        if sum(map(str.isalpha, gap.strip())) > 3 and "Source:" not in gap:
            run_in, age = gap, 0
        texts.append(plain[start:end])
        headings.append(f"{document.heading_at(start)} {run_in if age < 6 else ''}")
        last_end, age = end, age + 1
    return texts, headings


def shortlist(document: Document, scores: Floats) -> Shortlist:
    """`scores` has a row for each sentence and a column for each of CUAD's categories."""
    order = np.argsort(-scores, axis=0, kind="stable")
    ranks = np.empty_like(order)
    np.put_along_axis(ranks, order, np.arange(len(scores))[:, None], axis=0)
    i, c = np.nonzero(((scores > _FLOOR) & (ranks < _AT_MOST)) | (ranks < _BEST_FEW))
    padded = np.pad(scores, ((3, 3), (0, 0)), constant_values=_NOTHING)
    top = -np.sort(-padded, axis=0)[:3]
    own = scores[i, c]
    near = np.stack([padded[i + 3 + step, c] for step in (-1, 1, -2, 2, -3, 3)])
    strongest = np.sort(scores, axis=1)[:, -2:]
    columns = [
        own,
        ranks[i, c],
        own - top[0, c],
        *top[:, c],
        (scores > -0.5).sum(axis=0)[c],
        scores.mean(axis=0)[c],
        *near[:4],
        near.max(axis=0),
        near.mean(axis=0),
        np.abs(i - order[0, c]),
        own - strongest[i, 1],
        *strongest[i].T,
        *_shapes(document)[i].T,
        *scores[i].T,
        *(c == np.arange(len(CUAD))[:, None]),
    ]
    return Shortlist(i, c, own, np.array(columns, dtype=np.float32).T)


def rate(document: Document, pairs: Shortlist, chances: Floats) -> Rated:
    cells = zip(pairs.sentences.tolist(), pairs.categories.tolist(), chances.tolist(), strict=True)
    return [(CUAD[c], Rating(*document.sentences[int(i)], chance)) for i, c, chance in cells]


def _shapes(document: Document) -> Floats:
    """Where each sentence stands and what it looks like."""
    plain, rows, last_end = document.plain, [], 0
    for i, (start, end) in enumerate(document.sentences):
        rows.append(
            (
                i,
                start / len(plain),
                len(plain),
                end - start,
                bool(plain[last_end:start].strip()),
                plain[start].islower(),
                plain[start] == '"',
                plain[end - 1] == ":",
                plain[end - 1] == ".",
            )
        )
        last_end = end
    return np.array(rows, dtype=np.float32)
