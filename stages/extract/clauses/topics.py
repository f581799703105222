"""The categories that CUAD lacks, and a second opinion on the key clauses that it has.

CUAD is old and formal paper. This model has also seen software terms, order forms and deal notes.
"""

import numpy as np

from data.records.document import Document
from data.records.extraction import CATEGORIES, KEY_CLAUSES
from stages.extract.clauses.found import LEAST_CONFIDENCE, Rated, Rating
from stages.extract.clauses.passages import CUAD
from stages.linear import Floats

OURS = CATEGORIES[len(CUAD) :]
SECOND_OPINIONS = tuple(name for names in KEY_CLAUSES.values() for name in names if name in CUAD)
TOPICS = (*OURS, *SECOND_OPINIONS)

_CONVINCED = 0.5
_LIKE_CUAD = 60
"""From about this many sentences on, a contract is what CUAD's models were trained on, and they know best."""
_AT_MOST = 40


def rate(document: Document, chances: Floats) -> Rated:
    """`chances` has a row for each sentence and a column for each of TOPICS."""
    say = max(_CONVINCED, 1 - len(document.sentences) / (2 * _LIKE_CUAD))
    rated = []
    for name, column in zip(TOPICS, chances.T, strict=True):
        least, weight = (LEAST_CONFIDENCE, 1) if name in OURS else (_CONVINCED, say)
        rows = np.flatnonzero(column >= least)
        rows = rows[np.argsort(-column[rows], kind="stable")[:_AT_MOST]]
        rated += [
            (name, Rating(*document.sentences[row], weight * chance))
            for row, chance in zip(rows.tolist(), column[rows].tolist(), strict=True)
        ]
    return rated
