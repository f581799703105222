"""Cut sentences into passages: each list item stands alone, and remembers its lead-in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from data.records.document import Document

_LABEL = r"\(?(?:[a-z]|[ivx]{2,4}|\d{1,2})[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.?|[-*•●▪◦·–]"  # (a)  iv.  2.1  •
_ITEM = re.compile(  # ...; and (b) delete
    rf"(?:[:;]\s{{0,9}}(?:(?:and|or)\s{{1,9}})?|\n[ \t]{{0,12}}(?=[-*•●▪◦·–]))(?P<label>{_LABEL})\s{{1,9}}"
)
_LABEL_BEFORE = re.compile(rf"(?:^|\s)(?P<label>{_LABEL})\s+$", re.IGNORECASE)
_LEADS_IN = re.compile(r"(?:[:—]|\b(?:shall|will|must|to|not))$")


@dataclass(frozen=True, eq=False)
class Piece:
    start: int
    end: int
    lead_in: "Piece | None"


def pieces(document: Document) -> Iterator[Piece]:
    """In order, so that a lead-in comes before its items."""
    text = document.text
    open_lists: list[tuple[Piece, str | None]] = []  # lead-ins, each with the style of its items' labels
    previous_end, previous_label = 0, ""
    for start, end, label in _items(document):
        style = _style(label, previous_label)
        new_line = "\n" in text[previous_end:start]
        if open_lists and open_lists[-1][1] is None:
            open_lists[-1] = (open_lists[-1][0], style)
        elif label or new_line:
            while open_lists and not _belongs(
                style, open_lists[-1][1], text[previous_end - 5 : previous_end]
            ):
                open_lists.pop()
        in_list = bool(open_lists) and (bool(label) or new_line or open_lists[-1][0].end == previous_end)
        piece = Piece(start, end, open_lists[-1][0] if in_list else None)
        yield piece
        if _LEADS_IN.search(text[max(start, end - 6) : end]):
            open_lists = [*open_lists[-2:], (piece, None)]
        previous_end, previous_label = end, label or previous_label


def _belongs(style: str, list_style: str | None, previous_tail: str) -> bool:
    """A list without labels goes on until an item ends with a full stop."""
    return style == list_style and (bool(style) or not previous_tail.endswith("."))


def _items(document: Document) -> Iterator[tuple[int, int, str]]:
    text = document.text
    for start, end in document.sentences:
        before = _LABEL_BEFORE.search(text[max(0, start - 14) : start])
        cuts = [(start, start, before["label"] if before else "")]
        cuts += [(item.start() + 1, item.end(), item["label"]) for item in _ITEM.finditer(text, start, end)]
        for (_, first, label), (last, _, _) in pairwise([*cuts, (end, end, "")]):
            if words := text[first:last].rstrip():
                yield first, first + len(words), label


def _style(label: str, previous: str) -> str:
    """What the labels of one list have in common. "(i)" is a letter only after "(h)"."""
    if re.fullmatch(r"[ivx]+", label.strip("().")) and previous.strip("().") not in ("h", "u", "w"):
        return "roman"
    return re.sub(r"\d+", "1", re.sub(r"[a-zA-Z]+", "a", label))
