"""Which passages an ask may change. Striking an innocent one is worse than leaving a doubtful one."""

from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise

from data.records.base import Quote
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.facts import Passage
from stages.extract.cutting import cut_passages
from stages.extract.facts import read_facts
from stages.negotiate.asks import Ask
from stages.negotiate.mend import mend
from stages.negotiate.sentence import Limb, Sentence
from stages.negotiate.voice import Voice

NEAR_PASSAGES = 2
"""A long clause may go on to other matters."""


class Targets:
    """A document's passages by their index, and the facts that each states."""

    def __init__(self, document: Document, extraction: Extraction, voice: Voice) -> None:
        self._document, self._terms, self._voice = document, extraction.terms, voice
        self.passages = cut_passages(document)
        self._sentences: dict[int, Sentence] = {}
        self._index_at = {passage.start: index for index, passage in enumerate(self.passages)}
        self._facts_at: defaultdict[int, set[str]] = defaultdict(set)
        for fact in extraction.facts or []:
            if fact.holds:
                self._facts_at[fact.quote.start].add(fact.fact)

    def __getitem__(self, index: int) -> Sentence:
        if index not in self._sentences:
            start, end, _ = self.passages[index]
            plain, is_point = self._document.plain, (start, end) not in self._document.sentences
            before = plain[max(start - 30, 0) : start]
            self._sentences[index] = Sentence(plain[start:end], self._voice, before, is_point)
        return self._sentences[index]

    def facts(self, index: int) -> set[str]:
        return self._facts_at[self.passages[index].start]

    def facts_by_limb(self, index: int) -> dict[Limb, set[str]]:
        """The reader shows which limb holds each of the passage's facts."""
        sentence, stated = self[index], self.facts(index)
        if len(sentence.limbs) == 1 or not stated:
            return dict.fromkeys(sentence.limbs, stated)
        start, _, lead_in = self.passages[index]
        found = {}
        for limb in sentence.limbs:
            opening = len(sentence.text[: sentence.opening_of(limb)].rstrip())
            part = Passage(
                start + limb.words, start + limb.end, (start, start + opening) if opening else lead_in
            )
            facts = read_facts(self._document, [part], self._terms.parties.value or [])
            found[limb] = stated & {fact.fact for fact in facts if fact.holds}
        return found

    def lead_in(self, index: int) -> int | None:
        """The passage that opens the list in which this one is an item."""
        lead_in = self.passages[index].lead_in
        opener = self._index_at.get(lead_in[0]) if lead_in else None
        return opener if opener is not None and self[opener].opens_list and self._may_change(opener) else None

    def citation(self, index: int) -> str:
        return self._document.quote(*self.passages[index][:2]).citation

    def to_change(self, ask: Ask) -> tuple[list[int], list[int]]:
        """The passages to change, strongest first, and the flagged ones to spare.

        If none is on the ask's subject, one that states nothing else is taken at the finding's word.
        An item is left where its lead-in states the offence by itself.
        """
        flagged = [index for index in self._under(*ask.offending) if self._may_change(index)]
        sure = [index for index in flagged if self.is_on_subject(index, ask)]
        chosen = sure or self._best_guess([index for index in flagged if not self.facts(index)], ask)
        spared = [index for index in flagged if index not in chosen]
        chosen = [index for index in chosen if self.lead_in(index) not in chosen]
        chosen += [index + 1 for index in chosen if self._is_sequel(index + 1, ask)]
        return list(dict.fromkeys(chosen)), [index for index in spared if index not in chosen]

    def is_on_subject(self, index: int, ask: Ask) -> bool:
        """It states one of the ask's facts or terms. An ask that names none must be trusted."""
        start, end, _ = self.passages[index]
        quotes = [quote for name, term in self._terms if name in ask.subject for quote in term.evidence]
        has_term = any(start <= quote.start and quote.end <= end for quote in quotes)
        return has_term or not ask.subject or bool(ask.subject & self.facts(index))

    def _best_guess(self, indexes: list[int], ask: Ask) -> list[int]:
        """A quote of several passages does not show which one offends, but a recipe that fits does."""
        alone = [self._under(quote) for quote in ask.offending]
        fitting = [
            index for index in indexes if mend(self[index], ask.edits.recipes, ask.wording, self._voice)
        ]
        return (fitting or [index for index in indexes if [index] in alone])[:1]

    def _may_change(self, index: int) -> bool:
        """A page number is no clause. Windows cut from one endless sentence overlap, so all must stay."""
        around = self.passages[max(index - 1, 0) : index + 2]
        stands_alone = all(before.end <= after.start for before, after in pairwise(around))
        return stands_alone and any(map(str.isalpha, self[index].text))

    def _is_sequel(self, index: int, ask: Ask) -> bool:
        if not ask.edits.sequel or index == len(self.passages) or not self._may_change(index):
            return False
        start, end = self.passages[index - 1].start, self.passages[index].start
        same_section = self._document.sections_at(start)[:1] == self._document.sections_at(end)[:1]
        same_clause = same_section and "\n\n" not in self._document.text[start:end]
        return same_clause and self[index].has(ask.edits.sequel)

    def _under(self, *quotes: Quote) -> list[int]:
        indexes: dict[int, None] = {}
        for quote in quotes:
            index = max(bisect_right(self.passages, quote.start, key=lambda passage: passage.start) - 1, 0)
            while index < len(self.passages) and self.passages[index].start < quote.end:
                if self.passages[index].end > quote.start:
                    indexes[index] = None
                index += 1
        return list(indexes)
