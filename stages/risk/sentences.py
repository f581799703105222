"""A contract's sentences as the risk rules read them."""

from dataclasses import dataclass, field
from functools import cache, cached_property

from ahocorasick_rs import AhoCorasick

from data.records.document import Document
from stages.risk.gist import Gist, gist_of
from stages.risk.parties import Cast

LONGEST = 2000
"""Characters read at once. A longer sentence is a table or has lost its punctuation, and is read in parts."""

_UNITS = {
    "has:percent": ("%", "percent", "per cent"),
    "has:period": ("hour", "day", "week", "fortnight", "month", "quarter", "year"),
    "has:money": ("$", "£", "€", "usd", "eur", "gbp", "dollar", "pound", "buck"),
}
_TAG_OF_UNIT = {unit: tag for tag, units in _UNITS.items() for unit in units}
_ANY_UNIT = AhoCorasick(_TAG_OF_UNIT)
_PARTY_OR_MODAL = ("vendor", "customer", "both", "may", "must", "not")
"""A sentence with no other concept, such as "So may the Customer", speaks of the one before."""


@dataclass(eq=False)
class Sentence:
    start: int
    end: int
    text: str
    """With the parties called Vendor and Customer."""
    gist: Gist
    heading: Gist
    section: int
    """Where its innermost section starts."""
    neighbours: list[Gist] = field(default_factory=list, repr=False)
    """The sentences before and after it in its section."""
    tags: frozenset[str] = field(init=False)
    """What a sign may test."""

    def __post_init__(self) -> None:
        tags = [f"heading:{concept.removeprefix('not:')}" for concept in self.heading.concepts]
        units = _ANY_UNIT.find_matches_as_strings(self.text.lower(), overlapping=True)
        tags += map(_TAG_OF_UNIT.__getitem__, units)
        if self.text.endswith(":"):
            tags.append("has:list")
        if all(concept.endswith(_PARTY_OR_MODAL) for concept in self.gist.concepts):
            tags.append("has:no_subject")
        self.tags = self.gist.tags.union(tags) if tags else self.gist.tags

    @cached_property
    def outline(self) -> str:
        """The concepts in order, for signs that test a sequence."""
        return f" {' '.join(self.gist.concepts)} "


def sentences_of(document: Document, cast: Cast) -> list[Sentence]:
    headings: dict[int, Gist] = {}
    gist_of_heading = cache(lambda heading: gist_of(cast.recast(heading)))  # many subsections have none
    sentences: list[Sentence] = []
    for start, end in document.sentences:
        chain = document.sections_at(start)
        section = chain[0].start if chain else -1
        if section not in headings:
            # An outermost heading that spans the whole text is the title, which names no clause.
            names = [
                s.heading for s in reversed(chain) if s.end - s.start < 0.9 * len(document.text) or s.number
            ]
            headings[section] = gist_of_heading("; ".join(filter(None, names)))
        for offset in range(start, end, LONGEST):
            text = cast.recast(document.plain[offset : min(offset + LONGEST, end)])
            sentence = Sentence(start, end, text, gist_of(text), headings[section], section)
            if sentences and sentences[-1].section == section:
                sentence.neighbours.append(sentences[-1].gist)
                sentences[-1].neighbours.append(sentence.gist)
            sentences.append(sentence)
    return sentences
