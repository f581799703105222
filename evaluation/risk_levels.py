"""How often the overall risk level agrees with a label."""

from collections import Counter
from pathlib import Path

from pydantic import ValidationError

from data.errors import UsageError
from data.records.assessment import RiskLevel
from data.records.base import Record, Side
from data.records.brief import Brief
from evaluation.labels import LABELS
from evaluation.reviewing import review_in_memory

OUR_SET = Path(__file__).parent / "examples" / "risk_levels"


class _Label(Record):
    file: str
    side: Side
    risk_level: RiskLevel


def measure_risk_levels(folder: Path, brief: Brief) -> Counter[tuple[RiskLevel, RiskLevel | None]]:
    """Contracts counted by their label and the level found, which is None for one that was refused."""
    path = folder / LABELS
    try:
        labels = [_Label.model_validate_json(line) for line in path.read_bytes().splitlines() if line.strip()]
    except OSError as error:
        raise UsageError(f"Can't read {path}: {error.strerror}.") from error
    except ValidationError as error:
        raise UsageError(f"Each line of {path} needs a `file`, a `side` and a `risk_level`.") from error
    counts = Counter[tuple[RiskLevel, RiskLevel | None]]()
    for label in labels:
        review = review_in_memory(folder / label.file, brief.model_copy(update={"side": label.side}))
        counts[label.risk_level, review.risk_level] += 1
    return counts
