"""A term's confidence: how often the same way of finding it was right on labelled contracts."""

from functools import cache

from data.knowledge import WEIGHTS
from data.records.base import Record


class Confidences(Record):
    """Written by `evaluation.training.terms`."""

    ways: dict[str, dict[str, float]]
    """By term, then by way of finding it."""
    shared: dict[str, float]
    """By way alone, for a term that has no labels of its own."""
    found: float
    """For any other value: the accuracy of all labelled values."""
    absent: float
    """The same for a null."""

    def of(self, term: str, way: str, is_null: bool) -> float:
        unlabelled = self.shared.get(way, self.absent if is_null else self.found)
        return self.ways.get(term, {}).get(way, unlabelled)


@cache
def confidences() -> Confidences:
    return Confidences.model_validate_json((WEIGHTS / "terms.json").read_bytes())
