"""Find the clauses of every category in a contract."""

from pathlib import Path

import data
from data.records.document import Document
from stages import linear
from stages.extract.clauses import mentions, passages, trees
from stages.extract.clauses.found import Clauses, Rating, by_category

__all__ = ["WEIGHTS", "Clauses", "find_clauses"]

WEIGHTS = Path(data.__file__).parent / "weights"


def find_clauses(document: Document, weights: Path = WEIGHTS) -> Clauses:
    if not document.sentences:
        return Clauses(document, {}, {})
    words = passages.wording(*passages.texts_and_headings(document))
    scores = linear.load(weights / "clauses_words.npz").scores(words)
    pairs = passages.shortlist(document, scores)
    chances = trees.load(weights / "clauses_context.npz").probabilities(pairs.rows).tolist()
    rated = [
        (passages.CUAD[c], Rating(*document.sentences[i], p))
        for i, c, p in zip(pairs.sentences, pairs.categories, chances, strict=True)
    ]
    if found := mentions.find_mentions(document, scores):
        own = linear.load(weights / "clauses_mention_words.npz").scores(
            mentions.surroundings(document, found)
        )
        rows = mentions.describe(document, found, own, scores)
        chances = trees.load(weights / "clauses_mention_context.npz").probabilities(rows).tolist()
        rated += [
            (mentions.SHORT[m.category], Rating(m.start, m.end, p))
            for m, p in zip(found, chances, strict=True)
        ]
    ratings = by_category(rated)
    chosen = {
        category: [rating for rating in best if rating.confidence >= 0.15]
        for category, best in ratings.items()
        if best[0].confidence >= 0.25
    }
    return Clauses(document, ratings, chosen)
