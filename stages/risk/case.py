"""What the rules read, and what they report."""

from dataclasses import dataclass, field

from data.records.base import Quote
from data.records.document import Document
from data.records.extraction import Extraction
from stages.risk.gist import gist_of
from stages.risk.parties import Cast
from stages.risk.sentences import Sentence
from stages.risk.signs import Signs


@dataclass(frozen=True)
class Case:
    """One contract under review."""

    document: Document
    extraction: Extraction
    cast: Cast
    sentences: list[Sentence]

    def showing(self, signs: Signs) -> list[Sentence]:
        return signs.among(self.sentences) if signs else []

    def under(self, quotes: list[Quote]) -> list[Sentence]:
        """The whole sentences that the quotes touch."""
        return [s for quote in quotes for s in self.sentences if s.start < quote.end and quote.start < s.end]

    def roles_of(self, name: str | None) -> set[str]:
        """The concepts in what the contract calls a party, such as `discloser`."""
        parties = self.extraction.terms.parties.value or []
        aliases = [alias for party in parties if party.name == name for alias in party.aliases]
        return {concept for alias in aliases for concept in gist_of(alias).concepts}

    def written(self, sentence: Sentence) -> str:
        return self.document.plain[sentence.start : sentence.end]


@dataclass(frozen=True)
class Breach:
    """How a contract breaks one rule."""

    sentences: list[Sentence] = field(default_factory=list)
    """Strongest first."""
    facts: list[str] = field(default_factory=list)
    """Sentences for the finding, with this contract's figures."""
    extra: int = 0
    """Added to the rule's weight."""
    minor: bool = False
    """Short of the playbook's line but worth a note, so LOW whatever the rule's weight."""
