"""Sections and sentences for a text, which is never changed."""

import re
from collections.abc import Mapping

from data.records.document import Document, Section
from stages.read.sentences import split_sentences

_CLAUSE = re.compile(r"^[ \t]*(\d{1,2}(?:\.\d{1,2})+|\d{1,2}(?=\.))\.?[ \t]+(?=[A-Z])(?:([^.\n]{1,60})[.\n])?", re.M)


def structure(text: str, headings: Mapping[int, int] | None = None) -> Document:
    found = list(_CLAUSE.finditer(text))
    ends = [match.start() for match in found[1:]] + [len(text)]
    sections = [
        Section(number=match[1], heading=match[2] or "", start=match.start(1), end=end)
        for match, end in zip(found, ends, strict=False)
    ]
    return Document(text=text, sections=sections, sentences=split_sentences(text, sections))
