"""A contract that did not come as a Word file, as a clean one."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from docx.document import Document
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph as WordParagraph

from data.records.document import Document as Outline
from stages.export.characters import printable
from stages.export.stationery import Page
from stages.read.structure import structure
from stages.read.word import Fragment, Paragraph

_LINE = re.compile(r"\S(?:.*\S)?")
_MAX_HEADING_CHARACTERS = 90
_MAX_INDENTS = 3


def render(text: str) -> tuple[Document, list[Paragraph]]:
    """The document, and where each of its paragraphs lies in `text`."""
    outline = structure(text)
    shown = printable(text)
    page, paragraphs = Page(font="Times New Roman"), []
    for start, end in _paragraph_spans(shown, outline):
        words = shown[start:end].replace("\n", " ")
        is_title = not paragraphs and len(words) <= _MAX_HEADING_CHARACTERS and not words.endswith(".")
        paragraph = page.paragraph("Title" if is_title else _style(outline, start, words))
        paragraphs.append(Paragraph(start, end, "", "body", _write(paragraph, words, start)))
    return page.document, paragraphs


def _paragraph_spans(text: str, outline: Outline) -> Iterator[tuple[int, int]]:
    """A line is a paragraph, unless it was wrapped in the middle of a sentence or at the margin."""
    lines = [line.span() for line in _LINE.finditer(text)]
    lengths = sorted(end - start for start, end in lines)
    margin = lengths[len(lengths) * 95 // 100]
    sentence_starts = [start for start, _ in outline.sentences]
    section_starts = [section.start for section in outline.sections]
    first = lines[0][0]
    for (start, end), (next_start, _) in pairwise(lines):
        index = bisect_right(sentence_starts, end) - 1
        in_sentence = index >= 0 and outline.sentences[index][1] > next_start
        next_word = text[next_start : next_start + 40].split()[0]
        at_margin = 55 <= margin <= 130 and end - start + len(next_word) >= margin
        opens_section = bisect_left(section_starts, end) < bisect_right(section_starts, next_start)
        is_row = " | " in text[start:end]
        if opens_section or is_row or text.count("\n", end, next_start) > 1 or not (in_sentence or at_margin):
            yield first, end
            first = next_start
    yield first, lines[-1][1]


def _style(outline: Outline, start: int, words: str) -> str | None:
    chain = outline.sections_at(start)
    if chain and chain[0].start == start and chain[0].heading:
        ends_with_heading = words.rstrip(".:").endswith(chain[0].heading.rstrip(".:"))
        if ends_with_heading and len(words) <= _MAX_HEADING_CHARACTERS:
            return f"Heading{min(len(chain), 2)}"
    items = sum(bool(section.number and section.number.endswith(")")) for section in chain)
    return f"Indent{min(items, _MAX_INDENTS)}" if items else None


def _write(paragraph: WordParagraph, words: str, offset: int) -> list[Fragment]:
    fragments = []
    for element in paragraph.add_run(words).element:
        length = len(element.text or "") if element.tag == qn("w:t") else 1
        fragments.append(Fragment(offset, offset + length, element, paragraph._p))
        offset += length
    return fragments
