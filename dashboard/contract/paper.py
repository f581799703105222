"""A contract's text cut into paragraphs and pieces, so that passages can be marked without changing it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from data.records.document import Document

TONES = ("bad", "doubtful", "plain")
"""Where passages overlap, the first of these wins."""
_LONGEST_HEADING = 120


class Passage(NamedTuple):
    start: int
    end: int
    tone: str


class Piece(NamedTuple):
    offset: int
    text: str
    tone: str | None
    is_heading: bool
    page: int | None
    """The page that begins here, if one does."""


def paragraphs(document: Document, passages: Iterable[Passage]) -> Iterator[list[Piece]]:
    """One pass over the text, however many passages there are."""
    text = document.text
    changes: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for start, end, tone in (*passages, *_headings(document)):
        changes[start][tone] += 1
        changes[end][tone] -= 1
    pages = {start: number for number, start in enumerate(document.page_starts, 1)}
    breaks = {match.start(): match.end() for match in re.finditer(r"\n+", text)}
    cuts = {0, len(text), *changes, *pages, *breaks, *breaks.values()}

    covering: Counter[str] = Counter()
    paragraph: list[Piece] = []
    page = None
    for start, end in pairwise(sorted(cut for cut in cuts if cut <= len(text))):
        if start in changes:
            covering.update(changes[start])
        page = pages.get(start, page)
        if text[start] != "\n":
            marked = next((tone for tone in TONES if covering[tone]), None)
            paragraph.append(Piece(start, text[start:end], marked, covering["heading"] > 0, page))
            page = None
        elif paragraph:
            yield paragraph
            paragraph = []
    if paragraph:
        yield paragraph


def _headings(document: Document) -> Iterator[Passage]:
    for section in document.sections:
        found = document.text.find(section.heading, section.start, section.start + _LONGEST_HEADING)
        if section.heading and found >= 0:
            yield Passage(section.start, found + len(section.heading), "heading")
