"""The clauses found in one contract."""

from collections.abc import Callable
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


Rated = list[tuple[str, Rating]]
"""Ratings, each with its category."""
Ratings = dict[str, list[Rating]]
"""By category, the most confident first."""


@dataclass(frozen=True)
class Clauses:
    document: Document
    ratings: Ratings
    chosen: Ratings
    rate_extents: Callable[[], Rated]
    """Rates parts and runs of sentences, which only `candidates` has a use for."""

    @cached_property
    def spans(self) -> list[Span]:
        """What a review reports, in the contract's order."""
        return self._quote(self.chosen)

    def candidates(self) -> list[Span]:
        """Every passage that was rated, for precision-recall curves."""
        rated = [(category, rating) for category, best in self.ratings.items() for rating in best]
        return self._quote(by_category(rated + self.rate_extents()))

    def _quote(self, ratings: Ratings) -> list[Span]:
        spans = [self._span(category, rating) for category, rated in ratings.items() for rating in rated]
        return sorted(spans, key=lambda span: span.start)

    def _span(self, category: str, rating: Rating) -> Span:
        quote = self.document.quote(rating.start, rating.end)
        return Span(**vars(quote), category=category, confidence=round(rating.confidence, 4))


def by_category(rated: Rated) -> Ratings:
    """A passage that is rated twice for one category keeps its higher rating."""
    ratings: dict[str, dict[tuple[int, int], Rating]] = {}
    for category, rating in sorted(rated, key=lambda pair: -pair[1].confidence):
        if rating.confidence >= LEAST_CONFIDENCE:
            ratings.setdefault(category, {}).setdefault((rating.start, rating.end), rating)
    return {category: list(best.values()) for category, best in ratings.items()}
