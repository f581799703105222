"""The schedules and annexes that a contract cites, and those that it really has."""

import re

_ATTACHMENT = r"(annex|schedule|appendix|exhibit|attachment)\s{1,3}(\d{1,2}|[ivx]{1,4}|[a-z])\b"  # Annex II
_CITED = re.compile(rf"\b{_ATTACHMENT}", re.IGNORECASE)
_OPENS_LINE = re.compile(rf"^[^\w\n]{{0,9}}{_ATTACHMENT}", re.IGNORECASE | re.MULTILINE)
_RUNS_ON = re.compile(r"(?:\([A-Z]\))? (?!to\b)[a-z(]")  # "Annex I describes" opens a sentence, not an annex
_SHORTEST_CHARACTERS = 200
"""Anything shorter is a line in a list of attachments."""
_TITLE_CHARACTERS = 80

Attachment = tuple[str, str]
"""In lower case, such as ("annex", "ii")."""


def attachment_titles(text: str) -> dict[Attachment, tuple[int, int]]:
    """The bounds of the opening words of each attachment that is there."""
    titles = [title for title in _OPENS_LINE.finditer(text) if not _RUNS_ON.match(text, title.end())]
    ends = [title.start() for title in titles[1:]] + [len(text)]
    return {
        (title[1].lower(), title[2].lower()): (title.start(), title.start() + _TITLE_CHARACTERS)
        for title, end in zip(titles, ends, strict=False)
        if end - title.start() >= _SHORTEST_CHARACTERS
    }


def cited_attachments(text: str) -> list[Attachment]:
    return _CITED.findall(text.lower())
