"""A contract as concepts, which the cues of the regulation files are matched against."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from data.records.base import Quote
from data.records.document import Document
from data.records.terms import Party, Period
from data.regulations.schema import Cue
from stages.compliance.attachments import Name, attachment_titles, cited_attachments
from stages.compliance.grammar import Reading, Voice, read_grammar
from stages.compliance.passages import Piece, pieces
from stages.compliance.vocabulary import STOPS, Hit, find_concepts, openings, tokens
from stages.parsing.periods import find_periods

_LABEL = re.compile(r"^((?:\w{1,20} ){0,2}\w{1,20}) ?[:|\t]", re.MULTILINE)  # Data subjects: staff
_NO_LIMIT = ("last ", "past ", "previous ", "preceding ", "prior ", "every ", "at least ")
# "...; it shall", "... and shall help"
_JOINT = re.compile(r"; |, and | and (?=(?:shall|will|must|may|we|you|remains?|is|are) )")
_LONG = 10_000
_NEIGHBOURS = 1
_OPENING = 3000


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
    opening: Voice = field(default_factory=Voice)
    """Where it has no lead-in: the voice of the clause before it."""

    def __post_init__(self) -> None:
        self.own = {hit.concept for hit in self.hits}
        self.concepts: set[str] = self.own | self.lead_in.concepts if self.lead_in else self.own

    @cached_property
    def grammar(self) -> Reading:
        """Worked out only for the few passages that have a cue's concepts."""
        if not self.lead_in:
            return read_grammar(self.words, self.pauses, self.hits, self.opening)
        above = self.lead_in.grammar
        own = read_grammar(self.words, self.pauses, self.hits, above.closing)
        return own._replace(acts=own.acts | above.acts)


class Contract:
    def __init__(self, document: Document, parties: list[Party]) -> None:
        self.document = document
        self.is_short = len(document.text) < _LONG
        self._parties = parties
        self._names = _party_names(parties)
        self._matching: dict[int, list[Passage]] = {}  # by the id of a cue: duties share cues
        self._headings: dict[str, frozenset[str]] = {}

    def may_mention(self, *concepts: str) -> bool:
        """Much quicker than `find`, and false only if none of the concepts is there."""
        return bool(openings(concepts).find_matches_as_indexes(self._squeezed))

    def around(self, *concepts: str) -> "Contract":
        """A long contract cut down to the sentences near these concepts, which is far quicker to read."""
        document = self.document
        if self.is_short:
            return self
        near: set[tuple[int, int]] = set()
        for at, (start, end) in enumerate(document.sentences):
            if openings(concepts).find_matches_as_indexes(_squeeze(document.text[start:end])):
                near.update(document.sentences[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1])
        return Contract(document.model_copy(update={"sentences": sorted(near)}), self._parties)

    def clauses(self, passage: Passage) -> list[Passage]:
        """The clauses of a passage that runs several together, else none."""
        joints = list(_JOINT.finditer(self.document.plain, passage.start, passage.end))
        starts = [passage.start, *(joint.end() for joint in joints)]
        ends = [*(joint.start() for joint in joints), passage.end]
        found: list[Passage] = []
        for start, end in zip(starts, ends, strict=True) if joints else ():
            words, pauses = self._words(self.document.text[start:end])
            lead_in, voice = (None, found[-1].grammar.closing) if found else (passage.lead_in, Voice())
            found.append(
                Passage(start, end, words, pauses, find_concepts(words), lead_in, passage.heading, voice)
            )
        return found

    def find(self, cues: list[Cue], heading: str | None = None) -> list[Passage]:
        """The passages that match a cue, best first.

        The parties' own words beat annexed standard clauses. Then the heading counts, then the cues' order.
        """
        for cue in cues:
            if id(cue) not in self._matching:
                self._matching[id(cue)] = [p for p in self._candidates(cue) if self._matches(cue, p)]
        found = dict.fromkeys(passage for cue in cues for passage in self._matching[id(cue)])
        return sorted(found, key=lambda p: ("importer" in p.concepts, heading not in p.heading))

    def quotes(self, passages: list[Passage]) -> list[Quote]:
        return [self.document.quote(passage.start, passage.end) for passage in passages]

    def period(self, passage: Passage) -> Period | None:
        """The first length of time in a passage that could be a time limit, unlike "the last 12 months"."""
        plain = self.document.plain
        periods = find_periods(plain, passage.start, passage.end)
        return next((p.value for p in periods if not plain.endswith(_NO_LIMIT, 0, p.start)), None)

    def attaches(self, concept: str) -> bool:
        """Whether the title of a schedule or an annex holds the concept."""
        titles = self._attachments.values()
        return any(hit.concept == concept for title in titles for hit in find_concepts(self._words(title)[0]))

    def _has_label(self, passage: Passage, concept: str) -> bool:
        labels = _LABEL.findall(self.document.text[passage.start : passage.end])
        return any(hit.concept == concept for label in labels for hit in find_concepts(tokens(label)))

    def _cites_unattached(self, passage: Passage) -> bool:
        cited = cited_attachments(self.document.text[passage.start : passage.end])
        return bool(cited) and self._attachments.keys().isdisjoint(cited)

    @cached_property
    def _attachments(self) -> dict[Name, str]:
        return attachment_titles(self.document.text)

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
        if (
            cue.acts
            and "must" not in concepts
            and self.document.text.count("|", passage.start, passage.end) > 1
        ):
            return False  # a table's row lists things, and promises none of them
        for stance, names in cue.acts:
            if not any(f"{stance} {name}" in passage.grammar.acts for name in names):
                return False
        if cue.opening and passage.start > _OPENING:
            return False
        if cue.label and not self._has_label(passage, cue.label):
            return False
        if cue.unattached and not self._cites_unattached(passage):
            return False
        if cue.longer_than_hours:
            period = self.period(passage)
            return period is not None and period.hours > cue.longer_than_hours
        return True

    @cached_property
    def _squeezed(self) -> str:
        return _squeeze(self.document.text)

    @cached_property
    def passages(self) -> list[Passage]:
        passages: dict[Piece | None, Passage] = {}
        for piece in pieces(self.document):
            words, pauses = self._words(self.document.text[piece.start : piece.end])
            lead_in, heading = passages.get(piece.lead_in), self._heading(piece.start)
            passages[piece] = Passage(
                piece.start, piece.end, words, pauses, find_concepts(words), lead_in, heading
            )
        return list(passages.values())

    @cached_property
    def _index(self) -> dict[str, list[Passage]]:
        """Passages by each concept in them, and by "under" and each concept in their heading."""
        index = defaultdict(list)
        for passage in self.passages:
            for concept in passage.concepts:
                index[concept].append(passage)
            for concept in passage.heading:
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


def _squeeze(text: str) -> str:
    return " " + " ".join(text.lower().replace("-", " ").replace(",", " ").split())


def _party_names(parties: list[Party]) -> dict[str, list[tuple[list[str], str]]]:
    """Aliases by their last word, for the parties that no word such as "Customer" or "Processor" names."""
    names = defaultdict(list)
    for party in parties:
        aliases = [[token for token in tokens(alias) if token not in STOPS] for alias in party.aliases]
        known = {hit.concept for words in aliases for hit in find_concepts(words)}
        if party.role and party.role not in known:
            for words in filter(None, aliases):
                names[words[-1]].append((words, party.role.upper()))
    return names
