"""A contract as concepts, which the cues of the regulation files are matched against."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from data.records.base import Quote
from data.records.document import Document
from data.records.terms import Party, Period
from data.regulations.schema import Cue
from stages.compliance.grammar import Voice, stances
from stages.compliance.passages import Piece, pieces
from stages.compliance.vocabulary import STOPS, Hit, find_concepts, may_mention, tokens
from stages.parsing.periods import find_periods


@dataclass(eq=False)
class Passage:
    """A sentence or a list item. It also has the concepts of its lead-in."""

    start: int
    end: int
    words: list[str]
    pauses: set[int]
    hits: list[Hit]
    lead_in: "Passage | None"
    heading: frozenset[str]

    def __post_init__(self) -> None:
        self.own = {hit.concept for hit in self.hits}
        self.concepts: set[str] = self.own | self.lead_in.concepts if self.lead_in else self.own

    @cached_property
    def grammar(self) -> tuple[set[str], Voice]:
        """Worked out only for the few passages that have a cue's concepts."""
        inherited, voice = self.lead_in.grammar if self.lead_in else (set(), Voice())
        own, voice = stances(self.words, self.pauses, self.hits, voice)
        return own | inherited, voice


class Contract:
    def __init__(self, document: Document, parties: list[Party]) -> None:
        self.document = document
        self._names = _party_names(parties)
        self._headings: dict[str, frozenset[str]] = {}

    def may_mention(self, *concepts: str) -> bool:
        """Much quicker than `find`, and false only if none of the concepts is there."""
        return any(may_mention(concept, self._squeezed) for concept in concepts)

    def find(self, cues: list[Cue], heading: str | None = None) -> list[Passage]:
        """The passages that match a cue: those under the heading first, then in the order of the cues."""
        found = dict.fromkeys(
            passage for cue in cues for passage in self._candidates(cue) if self._matches(cue, passage)
        )
        return sorted(found, key=lambda passage: heading not in passage.heading)

    def quotes(self, passages: list[Passage]) -> list[Quote]:
        return [self.document.quote(passage.start, passage.end) for passage in passages]

    def period(self, passage: Passage) -> Period | None:
        """The first length of time in a passage."""
        found = find_periods(self.document.plain, passage.start, passage.end)
        return found[0].value if found else None

    def _candidates(self, cue: Cue) -> list[Passage]:
        if cue.under:
            return self._index.get(f"under {cue.under}", [])
        rarest = min(cue.wanted, key=lambda names: sum(len(self._index.get(name, ())) for name in names))
        found = {passage for name in rarest for passage in self._index.get(name, ())}
        return sorted(found, key=lambda passage: passage.start)

    def _matches(self, cue: Cue, passage: Passage) -> bool:
        concepts = passage.concepts
        if any(concepts.isdisjoint(names) for names in cue.wanted) or not concepts.isdisjoint(cue.lacks):
            return False
        if "means" in concepts and not cue.definitions:
            return False
        if cue.wanted and all(passage.own.isdisjoint(names) for names in cue.wanted):
            return False  # the lead-in says it all, and is a passage itself
        for stance, names in cue.acts:
            if not any(f"{stance} {name}" in passage.grammar[0] for name in names):
                return False
        if cue.longer_than_hours:
            period = self.period(passage)
            return period is not None and period.hours > cue.longer_than_hours
        return True

    @cached_property
    def _squeezed(self) -> str:
        return " ".join(self.document.text.lower().replace("-", " ").replace(",", " ").split())

    @cached_property
    def _index(self) -> dict[str, list[Passage]]:
        """Passages by each concept in them, and by "under" and each concept in their heading."""
        index = defaultdict(list)
        passages: dict[Piece | None, Passage] = {}
        for piece in pieces(self.document):
            words, pauses = self._words(self.document.text[piece.start : piece.end])
            lead_in, heading = passages.get(piece.lead_in), self._heading(piece.start)
            passage = Passage(piece.start, piece.end, words, pauses, find_concepts(words), lead_in, heading)
            passages[piece] = passage
            for concept in passage.concepts:
                index[concept].append(passage)
            for concept in heading:
                index[f"under {concept}"].append(passage)
        return index

    def _heading(self, offset: int) -> frozenset[str]:
        """The concepts of the two nearest headings, leaving out the document's title."""
        above = [s.heading for s in self.document.sections_at(offset) if s.heading and (s.start or s.number)]
        heading = " / ".join(above[:2])
        if heading not in self._headings:
            hits = find_concepts(self._words(heading)[0])
            self._headings[heading] = frozenset(hit.concept for hit in hits)
        return self._headings[heading]

    def _words(self, text: str) -> tuple[list[str], set[int]]:
        """The words, with VENDOR and CUSTOMER for the parties' names, and which of them follow a mark."""
        words: list[str] = []
        pauses = set()
        for token in tokens(text):
            if token in STOPS:
                pauses.add(len(words))
                continue
            words.append(token)
            for name, role in self._names.get(token, ()):
                if words[-len(name) :] == name:
                    words[-len(name) :] = [role]
                    break
        return words, pauses


def _party_names(parties: list[Party]) -> dict[str, list[tuple[list[str], str]]]:
    """Aliases by their last word. Those that are concepts already, such as "Processor", are left out."""
    names = defaultdict(list)
    for party in parties:
        for alias in party.aliases:
            words = [token for token in tokens(alias) if token not in STOPS]
            known = {hit.concept for hit in find_concepts(words)}
            if party.role and words and party.role not in known:
                names[words[-1]].append((words, party.role.upper()))
    return names
