"""Finds tables of contents: runs of bare titles that appear again further on."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from stages.read.labels import Label

_LINE = re.compile(r"\n\s*+")
_CAPTION = re.compile(r"(?i)\b(?:contents|index)\b(?:\s+\(?(?:page|continued)\)?)?:?\s*+$")
_TITLE = re.compile(r"[\s|:.–—\"“-]*+([^\d.:|\"”\n]{0,60})")
_PAGE = re.compile(r"(?<![\d,])\d{1,3}$")
_STATES_A_TERM = re.compile(r"[$£€%]|\b(?:shall|will|must|means|hereby|agrees?)\b|\d (?:day|month|year)")
_LEADER = re.compile(r"[\s._·…]{3,}")
_NOT_A_LETTER = re.compile(r"[^a-z]+")
_MIN_ENTRIES = 4
_MAX_ENTRY_CHARACTERS = 130


class _Piece(NamedTuple):
    """From one line or label to the next."""

    start: int
    words_start: int
    end: int


def find_contents(text: str, labels: list[Label]) -> list[tuple[int, int]]:
    """Spans that hold titles and page numbers only, so leaving them out can lose no term."""
    words_at = {0: 0} | {match.end(): match.end() for match in _LINE.finditer(text)}
    words_at |= {label.start: label.end for label in labels}
    edges = [*sorted(words_at), len(text)]
    pieces = [_Piece(start, words_at[start], end) for start, end in pairwise(edges)]
    runs = list(_runs_of_titles(text, pieces))
    last_seen = {_title(text, piece): piece.start for piece in pieces} if runs else {}
    return [span for run in runs if (span := _contents_in(text, run, last_seen))]


def _runs_of_titles(text: str, pieces: list[_Piece]) -> Iterator[list[_Piece]]:
    run: list[_Piece] = []
    for piece in pieces:
        if _may_be_entry(text[piece.words_start : piece.end]):
            run.append(piece)
            continue
        if len(run) >= _MIN_ENTRIES:
            yield run
        run = []
    if len(run) >= _MIN_ENTRIES:
        yield run


def _may_be_entry(words: str) -> bool:
    if len(words) > 400 or _STATES_A_TERM.search(words):
        return False
    return len(words) <= _MAX_ENTRY_CHARACTERS or len(_LEADER.sub(" ", words)) <= _MAX_ENTRY_CHARACTERS


def _title(text: str, piece: _Piece) -> str:
    match = _TITLE.match(text, piece.words_start, piece.end)
    return _NOT_A_LETTER.sub("", match[1].lower())[:24] if match else ""


def _contents_in(text: str, run: list[_Piece], last_seen: dict[str, int]) -> tuple[int, int] | None:
    caption = next((i for i, piece in enumerate(run) if _CAPTION.search(text[piece.start : piece.end])), None)
    run = run[caption:]
    titles = [_title(text, piece) for piece in run]
    entries: list[int] = []
    seen: set[str] = set()
    for index, (piece, title) in enumerate(zip(run, titles, strict=True)):
        body_begins = title in seen and not _has_page(text, piece)
        if len(title) > 3 and last_seen[title] > piece.start and _is_bare(text, piece) and not body_begins:
            entries.append(index)
            seen.add(title)
    if len(entries) < _MIN_ENTRIES:
        return None
    first, last = entries[0], entries[-1]
    mostly_entries = len(entries) * 2 >= sum(len(title) > 3 for title in titles[first : last + 1])
    paged = sum(_has_page(text, run[index]) for index in entries) * 2 > len(entries)
    numbered = sum(_is_numbered(text, run[index]) for index in entries) * 2 > len(entries)
    near_the_top = run[first].start < len(text) // 4
    if not (mostly_entries and (caption is not None or (near_the_top and (numbered or paged)))):
        return None
    while paged and last + 1 < len(run) and _has_page(text, run[last + 1]):
        last += 1
    if caption is not None:
        first = 0
    elif first and not titles[first - 1]:  # "ARTICLE I" above its title
        first -= 1
    return run[first].start, run[last].end


def _is_numbered(text: str, piece: _Piece) -> bool:
    return piece.words_start > piece.start and text[piece.words_start - 1] != ")"


def _has_page(text: str, piece: _Piece) -> bool:
    return _PAGE.search(text[piece.words_start : piece.end].rstrip()[-5:]) is not None


def _is_bare(text: str, piece: _Piece) -> bool:
    """A title alone or with a page number: not a field of a form, nor a sentence."""
    words = text[piece.words_start : piece.end].strip(" \t\n\xa0|:.–—-")
    title = words.rstrip("0123456789").rstrip(" \t\xa0|._·…-")
    return ":" not in title and ". " not in title and "|" not in title and not words.endswith((";", ","))
