"""Sections and sentences for a text, which is never changed."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping

from data.records.document import Document
from stages.read.contents import find_contents
from stages.read.headings import add_headings
from stages.read.labels import find_labels
from stages.read.outline import build_outline
from stages.read.sentences import Span, split_sentences


def structure(text: str, headings: Mapping[int, int] | None = None) -> Document:
    """`headings` is `Content.headings`: the lines that the file itself marks as headings."""
    labels = find_labels(text)
    contents = find_contents(text, labels)
    edges = [edge for span in contents for edge in span]
    labels = add_headings(text, labels, headings or {})
    sections = build_outline(text, [label for label in labels if bisect_right(edges, label.start) % 2 == 0])
    sentences = split_sentences(text, sections)
    if edges:
        sentences = [part for sentence in sentences for part in _outside(text, sentence, edges)]
    return Document(text=text, sections=sections, sentences=sentences)


def _outside(text: str, sentence: Span, edges: list[int]) -> Iterator[Span]:
    """The parts of a sentence outside the tables of contents, whose starts and ends are `edges`."""
    first, last = (bisect_right(edges, offset) for offset in sentence)
    cuts = [sentence[0], *edges[first:last], sentence[1]]
    for index in range(first % 2, len(cuts) - 1, 2):
        part = text[cuts[index] : cuts[index + 1]]
        if words := part.strip():
            start = cuts[index] + part.index(words[0])
            yield start, start + len(words)
