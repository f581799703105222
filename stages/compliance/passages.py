"""Cut sentences into passages: each list item stands alone, and remembers its lead-in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from data.records.document import Document

_LABEL = r"\(?(?:[a-z]|[ivx]{2,4}|\d{1,2})[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.?|[-*•●▪◦·–]"  # (a)  iv.  2.1  •
_CUT = re.compile(  # ...; and (b) delete
    rf"(?:[:;,]\s{{0,9}}(?:(?:and|or)\s{{1,9}})?|\n[ \t]{{0,12}}(?=[-*•●▪◦·–])| (?=\([ai1]\)))"
    rf"(?P<label>{_LABEL})\s{{1,9}}(?=\S)"
)
_SECOND_ITEM = re.compile(r";\s{0,9}(?:(?:and|or)\s{1,9})?\((?:b|ii|2)\)")
_LABEL_BEFORE = re.compile(rf"(?:^|\s)(?P<label>{_LABEL})\s+$", re.IGNORECASE)
_LABEL_FIRST = re.compile(rf"(?:(?:and|or) )?(?P<label>{_LABEL}) ")
_LEADS_IN = re.compile(r"(?:[:—]|\b(?:shall|will|must|to|not))$")
_LONGEST = 2000


@dataclass(frozen=True, eq=False)
class Piece:
    start: int
    end: int
    lead_in: "Piece | None"


class _Item(NamedTuple):
    start: int
    end: int
    label: str
    leads_in: bool


def pieces(document: Document) -> Iterator[Piece]:
    """In order, so that a lead-in comes before its items."""
    text = document.text
    open_lists: list[tuple[Piece, str | None]] = []  # lead-ins, each with the style of its items' labels
    previous_end, previous_label = 0, ""
    for start, end, label, leads_in in _items(document):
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
        if leads_in:
            open_lists = [*open_lists[-2:], (piece, None)]
        previous_end, previous_label = end, label or previous_label


def _belongs(style: str, list_style: str | None, previous_tail: str) -> bool:
    """A list without labels goes on until an item ends with a full stop."""
    return style == list_style and (bool(style) or not previous_tail.endswith("."))


def _items(document: Document) -> Iterator[_Item]:
    text = document.text
    for start, end in _whole_sentences(document):
        before = _LABEL_BEFORE.search(text[max(0, start - 14) : start])
        named = before or _LABEL_FIRST.match(text, start, end)
        first, label = start, named["label"] if named else ""
        for cut in _CUT.finditer(text, start, end):
            if _starts_item(cut, label if first > start else "", end):
                words = text[first : cut.start() + 1].rstrip()
                yield _Item(first, first + len(words), label, not words.endswith((";", ",", ".")))
                first, label = cut.end(), cut["label"]
        yield _Item(first, end, label, bool(_LEADS_IN.search(text[max(first, end - 6) : end])))


def _starts_item(cut: re.Match[str], label: str, sentence_end: int) -> bool:
    """A comma divides only items of one style, and a list with no colon needs semicolons to be one."""
    if cut[0][0] == ",":
        return label.endswith(")") and _style(cut["label"], label) == _style(label, "")
    if cut[0][0] == " ":
        return bool(_SECOND_ITEM.search(cut.string, cut.end(), sentence_end + 20))
    return True


def _whole_sentences(document: Document) -> list[tuple[int, int]]:
    """Rejoin a sentence that was cut at a stray line break, or inside "EU-U.S. Privacy Shield"."""
    text = document.text
    joined: list[tuple[int, int]] = []
    for start, end in document.sentences:
        first, last = joined[-1] if joined else (0, 0)
        adjacent = joined and end - first < _LONGEST and text[last:start].isspace()
        runs_on = (
            text[start].islower()
            and text[last - 1] not in ".;:"
            and not _LEADS_IN.search(text[last - 6 : last])
        )
        if adjacent and (runs_on or text.endswith("-U.S.", first, last)):
            joined[-1] = (first, end)
        else:
            joined.append((start, end))
    return joined


def _style(label: str, previous: str) -> str:
    """What the labels of one list have in common. "(i)" is a letter only after "(h)"."""
    if re.fullmatch(r"[ivx]+", label.strip("().")) and previous.strip("().") not in ("h", "u", "w"):
        return "roman"
    return re.sub(r"\d+", "1", re.sub(r"[a-zA-Z]+", "a", label))
