"""What changed between two texts. It compares the words, so a change that was not tracked shows too."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from data.records.base import Quote
from data.records.document import Document
from data.records.negotiation import Redline

_BETWEEN_SENTENCES = re.compile(r"(?<=[.;:])\s+|\n\s*")


class Change(NamedTuple):
    before: str
    after: str
    place: Quote
    """In the newer text. For a deletion, the sentence before it."""
    asked_for: bool
    """One of our redlines touched these words. It doesn't follow that they took our wording."""


class _Sentence(NamedTuple):
    start: int
    end: int
    words: str


def changes_between(older: Document, newer: Document, redlines: Sequence[Redline] = ()) -> Iterator[Change]:
    """Line breaks and the style of quotation marks differ between formats, so they are not changes."""
    old, new = _sentences(older), _sentences(newer)
    matcher = SequenceMatcher(None, [s.words for s in old], [s.words for s in new])
    for tag, old_first, old_last, new_first, new_last in matcher.get_opcodes():
        removed, added = old[old_first:old_last], new[new_first:new_last]
        before, after = (" ".join(sentence.words for sentence in side) for side in (removed, added))
        if tag == "equal" or before == after:
            continue
        start, end = _extent(old, old_first, old_last, len(older.text))
        asked_for = any(_touches(redline, start, end, bool(removed)) for redline in redlines)
        near = added or new[max(0, new_first - 1) :][:1]
        place = newer.quote(near[0].start, near[-1].end)
        yield Change(before, after, place, asked_for)


def _sentences(document: Document) -> list[_Sentence]:
    cuts = [cut for match in _BETWEEN_SENTENCES.finditer(document.text) for cut in match.span()]
    spans = zip([0, *cuts[1::2]], [*cuts[::2], len(document.text)], strict=True)
    found = [_Sentence(start, end, " ".join(document.plain[start:end].split())) for start, end in spans]
    return [sentence for sentence in found if sentence.words]


def _extent(sentences: list[_Sentence], first: int, last: int, length: int) -> tuple[int, int]:
    """Where a stretch of sentences lies. An empty stretch lies in the gap between its neighbours."""
    if first < last:
        return sentences[first].start, sentences[last - 1].end
    start = sentences[first - 1].end if first else 0
    end = sentences[first].start if first < len(sentences) else length
    return start, end


def _touches(redline: Redline, start: int, end: int, replaces_words: bool) -> bool:
    if redline.start == redline.end or not replaces_words:
        return redline.start <= end and start <= redline.end
    return redline.start < end and start < redline.end
