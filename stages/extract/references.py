"""Terms that bind but are not in the text: behind a link, or left to another document."""

import re
from typing import Literal

from data.records.extraction import Reference
from data.records.terms import DocType
from stages.extract.passages import Contract, Excerpt
from stages.extract.phrasebook import Phrasebook

Kind = Literal["dpa", "sla", "order_form", "other"]

_BOOK = Phrasebook("references")
_KINDS: tuple[Kind, ...] = ("dpa", "sla", "order_form", "other")
_LONGEST_TITLE = 90


def find_references(contract: Contract, doc_type: DocType | None, title: str | None) -> list[Reference]:
    """Each missing document once, with the first sentence that makes it bind."""
    references = []
    seen: set[str] = {doc_type or ""}
    for passage in contract.containing(_BOOK.keywords["reference"]):
        for kind, name in _named(passage):
            key = name.lower() if kind == "other" else kind
            if key not in seen and _BOOK["binds"].search(passage.lower):
                seen.add(key)
                if name.lower() not in (title or "").lower() and not _is_attached(contract, kind, name):
                    references.append(Reference(kind=kind, name=name, evidence=contract.quote(passage)))
    return references


def _named(passage: Excerpt) -> list[tuple[Kind, str]]:
    """The documents that a sentence names, or else the address of terms that it links to."""
    lower = passage.lower
    named = [
        (kind, passage.text[match.start() : match.end()])
        for kind in _KINDS
        for match in _BOOK[kind].finditer(lower)
        if not _BOOK["denied"].search(lower[max(match.start() - 40, 0) : match.start()])
    ]
    link = _BOOK["link"].search(lower)
    if link and not named and _BOOK["linked_terms"].search(lower):
        return [("other", passage.text[link.start() : link.end()])]
    return named


def _is_attached(contract: Contract, kind: Kind, name: str) -> bool:
    """It is in the text if it has a title there: a line of its own, or the heading of an attachment."""
    pattern = re.compile(re.escape(name.lower())) if kind == "other" else _BOOK[kind]
    for line in contract.document.text.splitlines():
        if len(line) < _LONGEST_TITLE and (match := pattern.search(lower := line.lower())):
            before, after = lower[: match.start()], lower[match.end() :]
            if _BOOK["before_title"].fullmatch(before) and _BOOK["after_title"].fullmatch(after):
                return True
    return False
