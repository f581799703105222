"""Reviews for measuring. They stay out of the warehouse, so labelled paper never mixes with the portfolio."""

from pathlib import Path

from data.errors import Refused, UsageError
from data.records.brief import Brief
from data.records.document import Source
from data.records.review import Failure, Results, Review
from flows.agents import run_all_agents


def load_source(path: Path) -> Source:
    try:
        return Source(name=str(path), content=path.read_bytes())
    except OSError as error:
        raise UsageError(f"Can't read {path}: {error.strerror}.") from error


def review_in_memory(path: Path, brief: Brief) -> Review:
    """With the embedded engine alone."""
    try:
        return Review.of(str(path), run_all_agents(load_source(path), brief))
    except Refused as error:
        return Review.of(str(path), Results(), error=Failure(stage="read", message=str(error)), refused=True)
