"""Whether terms given a confidence of 0.9 are right nine times in ten."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

from data.records.base import Record

BINS = 10


class Bin(Record):
    low: float
    high: float
    count: int
    confidence: float
    accuracy: float


class Calibration(Record):
    bins: list[Bin]
    """Those that hold any terms."""
    error: float | None
    """Expected calibration error: the gap between confidence and accuracy, averaged over the terms."""


def calibrate(results: Iterable[tuple[float, bool]]) -> Calibration:
    """From each term's confidence and whether it was right."""
    groups = defaultdict(list)
    for confidence, is_right in results:
        groups[min(int(confidence * BINS), BINS - 1)].append((confidence, is_right))
    bins = [
        Bin(
            low=index / BINS,
            high=(index + 1) / BINS,
            count=len(group),
            confidence=fmean(confidence for confidence, _ in group),
            accuracy=fmean(is_right for _, is_right in group),
        )
        for index, group in sorted(groups.items())
    ]
    gaps, counts = [abs(b.confidence - b.accuracy) for b in bins], [b.count for b in bins]
    return Calibration(bins=bins, error=fmean(gaps, counts) if bins else None)


def plot_calibration(calibration: Calibration, path: Path) -> None:
    """Accuracy against confidence, in the format that the file's ending names."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5, 5), layout="constrained")
    axes = figure.subplots()
    error = "no labelled terms" if calibration.error is None else f"expected error {calibration.error:.3f}"
    axes.set(xlabel="Confidence", ylabel="Share exactly right", xlim=(-0.04, 1.04), ylim=(-0.04, 1.08))
    axes.set_title(f"Calibration of terms: {error}")
    axes.plot([0, 1], [0, 1], "--", color="grey", label="Perfect calibration")
    points = [(b.confidence, b.accuracy) for b in calibration.bins]
    axes.plot([x for x, _ in points], [y for _, y in points], "o", label="Terms, with their number")
    for point, group in zip(points, calibration.bins, strict=True):
        axes.annotate(str(group.count), point, xytext=(0, 6), textcoords="offset points", ha="center")
    axes.legend(loc="lower right")
    figure.savefig(path)
