"""A review as documents: plain functions from a `Review` and its original file to bytes.

Each module imports its own library, so a caller pays only for the exports that it makes.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Export:
    content: bytes
    notes: list[str] = field(default_factory=list)
    """What the user should know before sending the file, such as comments that were left out."""
