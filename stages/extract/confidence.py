"""A term's confidence: how often the same way of finding it was right on labelled contracts."""

from functools import cache
from importlib.resources import files

from data.records.base import Record


class Calibration(Record):
    """Written by `evaluation.training.terms`."""

    ways: dict[str, dict[str, float]]
    """By term, then by way of finding it."""
    found: float
    """For a value found in a way that no label covers."""
    absent: float
    """The same for a null."""

    def confidence(self, term: str, way: str, is_null: bool) -> float:
        return self.ways.get(term, {}).get(way, self.absent if is_null else self.found)


@cache
def calibration() -> Calibration:
    return Calibration.model_validate_json(files("data").joinpath("weights/terms.json").read_bytes())
