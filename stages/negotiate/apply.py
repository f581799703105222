"""The contract as it reads once redlines are accepted."""

from collections.abc import Iterable

from data.records.negotiation import Redline


def apply_redlines(text: str, redlines: Iterable[Redline]) -> str:
    """Raises ValueError if two redlines overlap, or if one was made for another text."""
    parts, done = [], 0
    for redline in sorted(redlines, key=lambda redline: (redline.start, redline.end)):
        if redline.start < done:
            raise ValueError(f"The redline for {redline.rule} overlaps another.")
        if redline.end > len(text) or text[redline.start : redline.end] != redline.original:
            raise ValueError(f"The redline for {redline.rule} was made for another text.")
        parts += [text[done : redline.start], redline.suggested]
        done = redline.end
    return "".join([*parts, text[done:]])
