"""The shape of the regulation files. A misspelt key is an error, or the edit would silently do nothing."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

Gap = Literal["NON_COMPLIANT", "AT_RISK"]
Phrases = Annotated[list[str], BeforeValidator(lambda text: [part.strip() for part in text.split(",")])]


class Concept(BaseModel, frozen=True, extra="forbid"):
    """One idea, and the ways in which contracts word it."""

    words: Phrases
    but_not: Phrases = []
    """Longer phrases inside which the words mean something else."""
    example: str


class Cue(BaseModel, frozen=True, extra="forbid"):
    """What one passage must hold. Each value names a concept, or several joined by " or "."""

    shall: str | None = None
    """An act that the vendor undertakes."""
    shall_not: str | None = None
    may: str | None = None
    """An act that the vendor is free to do."""
    need_not: str | None = None
    customer_may: str | None = None
    customer_may_not: str | None = None
    has: list[str] = []
    lacks: list[str] = []
    under: str | None = None
    """In the heading above the passage."""
    label: str | None = None
    """Just before a colon, as in "Duration: three years"."""
    definitions: bool = False
    """A definition can match too."""
    opening: bool = False
    """The passage is on the first page, where the parties are introduced."""
    unattached: bool = False
    """The passage cites a schedule or an annex that is not in the file."""
    longer_than_hours: int | None = None
    """The passage's first period is longer than this."""

    @cached_property
    def acts(self) -> list[tuple[str, list[str]]]:
        """Each stance that the cue asks for, with the concepts that may carry it."""
        stances = ("shall", "shall_not", "may", "need_not", "customer_may", "customer_may_not")
        return [(stance, names.split(" or ")) for stance in stances if (names := getattr(self, stance))]

    @cached_property
    def wanted(self) -> list[frozenset[str]]:
        """The passage needs a concept from each of these sets."""
        groups = [names for _, names in self.acts] + [names.split(" or ") for names in self.has]
        groups += [[self.label]] if self.label else []
        return [frozenset(group) for group in groups]


class Opinion(BaseModel, frozen=True, extra="forbid"):
    """The passages on which the trained model's word is taken."""

    stances: list[Literal["shall", "shall_not", "may", "customer_shall", "customer_may"]]
    """The passage speaks in one of these."""
    has: list[str] = []
    lacks: list[str] = []


class Part(BaseModel, frozen=True, extra="forbid"):
    """One thing that a term must say."""

    says: str
    cues: list[Cue]
    """Strongest first."""
    loose_cues: list[Cue] = []
    """Tried only on passages that give no other core term."""
    second_opinion: Opinion | None = None


class Fault(BaseModel, frozen=True, extra="forbid"):
    """Wording that works against a term."""

    says: str
    cues: list[Cue]
    parts: list[str] = []
    """The parts that it defeats. Empty means all."""
    status: Gap = "NON_COMPLIANT"
    if_also_met: Gap | Literal["COMPLIANT"] = "AT_RISK"
    """The status when another passage gives the term after all."""
    also_met_by: list[Cue] = []
    """What counts as giving it, where the term's own cues would be too generous."""


class Term(BaseModel, frozen=True, extra="forbid"):
    """A contract term that one law or several call for."""

    clause_type: str = "data_protection"
    approver: str = "Data Protection Officer"
    heading: str | None = None
    """The concept that usually heads the term. Passages under it are quoted first."""
    not_about: list[str] = []
    """A passage with one of these concepts mentions the term only in passing."""
    parts: dict[str, Part] = {}
    faults: list[Fault] = []
    elsewhere: list[Cue] = []
    """Passages that leave the term to a document that we were not given."""
    comment: str
    wording: str
    fallback_wording: str


class Duty(BaseModel, frozen=True, extra="forbid"):
    id: str
    title: str
    regulation: str
    also: list[str] = []
    """Other provisions that ask for the same."""
    requires: str
    term: str
    parts: list[str]
    when: Literal["processing", "processor_contract", "unseen", "unsure", "chosen_law", "consumer"] = (
        "processor_contract"
    )
    """The circumstance that raises the duty. docs/compliance.md lists them."""
    if_silent: Gap | None = "NON_COMPLIANT"
    """`NON_COMPLIANT` only where the law requires the term to be in the contract."""
    figures: dict[str, int] = {}
    same_as: str | None = None
    """The duty that this one copies. Where both apply, one finding names the two."""
    clause_type: str
    approver: str
    comment: str
    """For the other side, so it holds nothing internal."""
    wording: str
    """With {vendor} for the processor and {customer} for the controller."""
    fallback_wording: str


class Link(BaseModel, frozen=True, extra="forbid"):
    """Wording that ties the contract to a law."""

    why: str
    cues: list[Cue]
    strength: Literal["shows", "shows_if_alone", "hints", "denies"] = "shows"
    """`shows_if_alone` counts only when no other privacy law is shown to apply."""


class Law(BaseModel, frozen=True, extra="forbid"):
    name: str
    mirrors: str | None = None
    governing_law: str | None = None
    """A contract that chooses this law brings in its rules on contracts."""
    setting: Literal["in_eea", "in_uk", "in_california", "in_delaware"]
    setting_says: str
    setting_decides: bool = False
    """The law turns on what the customer is, so a customer's "no" outweighs the contract's wording."""
    always_ask: bool = False
    """Ask whether it applies even with no hint, unless another privacy law is shown to."""
    links: list[Link]
    duties: list[Duty]


class Scope(BaseModel, frozen=True, extra="forbid"):
    """How to tell what kind of dealing in personal data a contract is."""

    signs: list[str]
    faint_signs: list[str]
    personal_data: list[Cue]
    kept_out: list[Cue]
    no_personal_data: list[Cue]
    handling: list[Cue]
    on_behalf: list[Cue]
    separate_controllers: list[Cue]
    separate_terms: list[Cue]
    consumer: list[Cue]
    core_terms: list[str]
    core_terms_needed: int
    core_terms_cued_short: int
    core_terms_cued_long: int
