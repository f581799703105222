"""Which sentences an ask may change. Striking an innocent sentence is worse than leaving a doubtful one."""

from bisect import bisect_right
from itertools import pairwise

from data.records.document import Document
from stages.negotiate.asks import Ask
from stages.negotiate.sentence import Sentence
from stages.negotiate.voice import Voice

NEAR_SENTENCES = 2
"""A long clause may go on to other matters."""


class Targets:
    """A document's sentences by their index, each read once."""

    def __init__(self, document: Document, voice: Voice, asks: list[Ask]) -> None:
        self._document = document
        self._ranges = document.sentences
        self._voice = voice
        self._read: dict[int, Sentence] = {}
        self._flagged = {ask: [i for i in self._under(ask) if self._may_change(i, ask)] for ask in asks}
        self._sure = {ask: [i for i in self._flagged[ask] if self._is_on_subject(i, ask)] for ask in asks}

    def __getitem__(self, index: int) -> Sentence:
        if index not in self._read:
            start, end = self._ranges[index]
            plain = self._document.plain
            self._read[index] = Sentence(plain[start:end], self._voice, plain[max(start - 30, 0) : start])
        return self._read[index]

    def citation(self, index: int) -> str:
        return self._document.quote(*self._ranges[index]).citation

    def to_change(self, ask: Ask) -> tuple[list[int], list[int]]:
        """The sentences to change, strongest first, and the flagged ones to spare.

        One is changed if it is on the rule's subject, or in the same clause as one that is. If none is, the
        strongest is taken at the finding's word. Neither guess takes a sentence on another finding's subject.
        """
        flagged, sure = self._flagged[ask], self._sure[ask]
        claimed = {index for indexes in self._sure.values() for index in indexes}
        free = sorted(
            (i for i in flagged if i not in claimed), key=lambda index: bool(self[index].defined_term)
        )
        chosen = sure or free[:1]
        chosen = chosen + [i for i in free if any(self._same_clause(i, index) for index in chosen)]
        chosen += [index + 1 for index in chosen if self._is_sequel(index + 1, ask)]
        return list(dict.fromkeys(chosen)), [index for index in flagged if index not in chosen]

    def _may_change(self, index: int, ask: Ask) -> bool:
        """A page number is no clause, even when it is flagged."""
        if not self._stands_alone(index) or not any(map(str.isalpha, self[index].text)):
            return False
        return not (ask.edits.spare and self[index].has(ask.edits.spare))

    def _is_on_subject(self, index: int, ask: Ask) -> bool:
        return not self[index].defined_term and (not ask.edits.about or self[index].has(ask.edits.about))

    def _is_sequel(self, index: int, ask: Ask) -> bool:
        follows = ask.edits.sequel and index < len(self._ranges) and self._same_clause(index - 1, index)
        return bool(follows and self._stands_alone(index) and self[index].has(ask.edits.sequel))

    def _under(self, ask: Ask) -> list[int]:
        indexes: dict[int, None] = {}
        for quote in ask.offending:
            index = max(bisect_right(self._ranges, quote.start, key=lambda sentence: sentence[0]) - 1, 0)
            while index < len(self._ranges) and self._ranges[index][0] < quote.end:
                if self._ranges[index][1] > quote.start:
                    indexes[index] = None
                index += 1
        return list(indexes)

    def _stands_alone(self, index: int) -> bool:
        """Windows cut from one endless sentence overlap, so they can't be edited apart."""
        around = self._ranges[max(index - 1, 0) : index + 2]
        return all(before[1] <= after[0] for before, after in pairwise(around))

    def _same_clause(self, first: int, second: int) -> bool:
        if abs(first - second) > NEAR_SENTENCES:
            return False
        start, end = sorted((self._ranges[first][0], self._ranges[second][0]))
        same_section = self._document.sections_at(start)[:1] == self._document.sections_at(end)[:1]
        return same_section and "\n\n" not in self._document.text[start:end]
