"""The clauses found in one contract."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from data.records.document import Document
from data.records.extraction import Span

LEAST_CONFIDENCE = 0.001


class Rating(NamedTuple):
    """A span without its text, since most ratings are never quoted."""

    start: int
    end: int
    confidence: float


Ratings = dict[str, list[Rating]]
"""By category, the most confident first."""


@dataclass(frozen=True)
class Clauses:
    document: Document
    ratings: Ratings
    chosen: Ratings

    @cached_property
    def spans(self) -> list[Span]:
        """What a review reports, in the contract's order."""
        return self._quote(self.chosen)

    def candidates(self) -> list[Span]:
        """Every passage that was rated, for precision-recall curves."""
        return self._quote(self.ratings)

    def ranked(self, category: str, limit: int) -> list[Span]:
        """A category's best candidates, chosen or not, the most confident first."""
        return [self._span(category, rating) for rating in self.ratings.get(category, [])[:limit]]

    def _quote(self, ratings: Ratings) -> list[Span]:
        spans = [self._span(category, rating) for category, rated in ratings.items() for rating in rated]
        return sorted(spans, key=lambda span: span.start)

    def _span(self, category: str, rating: Rating) -> Span:
        quote = self.document.quote(rating.start, rating.end)
        return Span(**vars(quote), category=category, confidence=round(rating.confidence, 4))


def by_category(rated: list[tuple[str, Rating]]) -> Ratings:
    ratings: Ratings = {}
    for category, rating in sorted(rated, key=lambda pair: -pair[1].confidence):
        if rating.confidence >= LEAST_CONFIDENCE:
            ratings.setdefault(category, []).append(rating)
    return ratings
