"""The few sentences that could state a term, found by keyword before any pattern runs."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from data.records.base import Quote
from data.records.document import Document
from data.records.extraction import Span
from stages.extract.keywords import KeywordOffsets
from stages.parsing import DateOrder, Definition, date_order, find_definitions
from stages.parsing.dates import MONTH

LONGEST_PASSAGE = 2000
"""A longer sentence is read in pieces, so that no pattern's time depends on the punctuation."""
_LONGEST_LABEL = 45
_LONGEST_NOTE = 2500
_LONGEST_LEAD_IN = 200
_BROKEN_DATE = re.compile(rf"{MONTH}(?: \d\d?\.)? (?:(?:19|20)\d\d|\d\d?(?:st|nd|rd|th))")
_UNDERLINING = re.compile(r"-{3,}")
_UNFINISHED = re.compile(r"(?:[:;,]|\b(?:and|or|of))$", re.I)


def lower_case(text: str) -> str:
    """With the same offsets: "İ" is the one letter that `str.lower` makes longer."""
    return text.replace("İ", "I").lower()


def single_spaced(text: str) -> str:
    """Without the rows of hyphens that underline words in typewritten paper."""
    return " ".join((_UNDERLINING.sub(" ", text) if "--" in text else text).split())


@dataclass(frozen=True)
class Passage:
    start: int
    end: int
    text: str
    """The words at `start:end` with single spaces, so offsets inside it are not the document's."""
    lower: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "lower", lower_case(self.text))


class Contract:
    """A document, indexed for reading terms."""

    def __init__(self, document: Document, clauses: Sequence[Span] = ()) -> None:
        self._clauses = clauses
        self.document = document
        self.plain = document.plain
        self.lower = lower_case(self.plain)
        self._bounds = [
            piece for bounds in self._mended(document.sentences) for piece in self._pieces(*bounds)
        ]
        self._starts = [start for start, _ in self._bounds]
        self._sentences: dict[int, Passage] = {}
        self.keyword_offsets = KeywordOffsets(self.lower)
        self.is_short = len(self.plain) < _LONGEST_NOTE
        """A note or a term sheet, in which every figure is about the deal and needs less to show it."""

    def _mended(self, sentences: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """A stray full stop inside a date ("March 18. 2026") does not end the sentence."""
        mended: list[tuple[int, int]] = []
        for start, end in sentences:
            is_joined = mended and start - mended[-1][1] == 1 and self.plain[start : start + 1].isdigit()
            if is_joined and _BROKEN_DATE.search(self.lower, max(start - 16, 0), start + 6):
                start = mended.pop()[0]
            mended.append((start, end))
        return mended

    def _pieces(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        while end - start > LONGEST_PASSAGE:
            window = (start + LONGEST_PASSAGE // 2, start + LONGEST_PASSAGE)
            cut = self.plain.rfind("; ", *window) + 1 or self.plain.rfind(" ", *window) + 1 or window[1]
            yield start, cut
            start = cut
        yield start, end

    def passage(self, start: int, end: int) -> Passage:
        return Passage(start, end, single_spaced(self.plain[start:end]))

    def _sentence(self, index: int) -> Passage:
        """A short label with no full stop ("Renewal term:") is read with the value that follows it."""
        if index not in self._sentences:
            start, end = self._bounds[index]
            is_label = end - start <= _LONGEST_LABEL and self.plain[end - 1 : end] != "."
            if is_label and index + 1 < len(self._bounds):
                next_start, next_end = self._bounds[index + 1]
                if next_end - next_start <= 3 * _LONGEST_LABEL and not re.search(
                    r"\d", self.plain[start:end]
                ):
                    end = next_end
            self._sentences[index] = self.passage(start, end)
        return self._sentences[index]

    def _index(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def _holder(self, offset: int) -> int | None:
        index = self._index(offset)
        return index if index >= 0 and offset < self._bounds[index][1] else None

    def at(self, offset: int) -> Passage:
        """The sentence that holds an offset, or the line where no sentence does."""
        if (index := self._holder(offset)) is not None:
            return self._sentence(index)
        return self.passage(offset, min(offset + _LONGEST_LABEL, len(self.plain)))

    def containing(self, keywords: Iterable[str], also: re.Pattern[str] | None = None) -> list[Passage]:
        """The sentences with any of these lower-case strings that `also` matches, in order."""
        offsets = {offset for keyword in keywords for offset in self.keyword_offsets[keyword]}
        indexes = {index for offset in offsets if (index := self._holder(offset)) is not None}
        sentences = map(self._sentence, sorted(indexes))
        return [s for s in sentences if also is None or also.search(s.lower)]

    def between(self, start: int, end: int) -> list[Passage]:
        """The sentences that begin in a range, and the one that holds its start."""
        return [self._sentence(i) for i in range(max(self._index(start), 0), self._index(end - 1) + 1)]

    def following(self, passage: Passage, count: int = 1) -> list[Passage]:
        first = self._index(passage.end - 1) + 1
        return [self._sentence(i) for i in range(first, min(first + count, len(self._bounds)))]

    def lead_in(self, passage: Passage) -> str:
        """The heading, and the end of the sentence before if it is in the same paragraph, in lower case."""
        index = self._index(passage.start) - 1
        start, end = self._bounds[index] if index >= 0 else (0, 0)
        is_joined = self.document.text[end : passage.start].strip(" ") == ""
        earlier = self.lower[max(start, end - _LONGEST_LEAD_IN) : end] if is_joined else ""
        return f"{self.heading(passage).rpartition(' / ')[2]} {earlier}"

    def with_list(self, passage: Passage) -> Passage:
        """A sentence that breaks off ("the greater of:"), with the items that finish it."""
        for item in self.following(passage, 6):
            if not _UNFINISHED.search(passage.text[-6:]) or item.end - passage.start > LONGEST_PASSAGE:
                break
            passage = self.passage(passage.start, item.end)
        return passage

    def hints(self, category: str, least: float) -> list[Passage]:
        """What the clause model is this sure of, the surest first. It helps where wording alone fails."""
        spans = [span for span in self._clauses if span.category == category and span.confidence >= least]
        return [
            self.passage(span.start, span.end) for span in sorted(spans, key=lambda span: -span.confidence)
        ]

    def heading(self, passage: Passage) -> str:
        return self.document.heading_at(passage.start).lower()

    def quote(self, passage: Passage) -> Quote:
        return self.document.quote(passage.start, passage.end)

    @cached_property
    def date_order(self) -> DateOrder | None:
        return date_order(self.plain)

    @cached_property
    def _definitions(self) -> dict[str, Definition]:
        return {d.name.lower(): d for d in reversed(find_definitions(self.plain)) if d.bracket is None}

    def meaning(self, name: str) -> Passage | None:
        """The words after `"Name" means`."""
        definition = self._definitions.get(name.lower())
        if definition is None:
            return None
        return self.with_list(self.passage(definition.start, self.at(definition.end + 1).end))
