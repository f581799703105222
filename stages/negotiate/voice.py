"""The contract's own way of speaking: its names for the parties, its defined terms, "shall" or "will"."""

import re
from functools import cached_property

from data.records.base import OTHER_SIDE
from data.records.document import Document
from data.records.extraction import Extraction
from stages.negotiate.grammar import PRONOUNS, put_pronoun, put_term
from stages.negotiate.names import Names
from stages.negotiate.recipes import DefinedTerm, Setting, style

SAMPLE_CHARACTERS = 40_000
"""Enough to show a drafter's habits."""
CHARACTERS_A_SOFTWARE_WORD = 4_000
"""A contract for software has one at least this often. In a shorter text, to have none shows nothing."""
_OUR_PARTY = re.compile(r"\b((?:[Nn]?[Ee]ither|[Ee]ach|[Bb]oth|[Tt]he|other|that|A) )(part(?:y|ies))\b")


class Voice:
    def __init__(self, document: Document, extraction: Extraction) -> None:
        self._sample = document.plain[:SAMPLE_CHARACTERS]
        self._extraction = extraction
        self._terms: dict[str, str | None] = {}
        self.names = Names(self._sample, extraction)

    def say(self, wording: str) -> str:
        """The playbook's wording as this contract would put it."""
        ours = self._extraction.standpoint.side
        text = wording.replace("{us}", f"{{{ours}}}").replace("{them}", f"{{{OTHER_SIDE[ours]}}}")
        for setting, phrases in style().rewordings.items():
            for phrase, reworded in phrases.items():
                if phrase in text and self._is_in(setting):
                    text = text.replace(phrase, reworded)
        text = re.sub(r"(?<!\bat )\b(?:will|shall)\b", self._modal, self._with_their_terms(text))
        for side, name in self.names.by_side.items():
            if name in PRONOUNS:
                text = put_pronoun(text, f"{{{side}}}", name)
        if _OUR_PARTY.search(text) and self._defines_party:
            text = _OUR_PARTY.sub(lambda words: words[1] + words[2].title(), text)
        spelling = style().american_spelling
        if any(word in text for word in spelling) and self._is_american:
            text = re.sub(r"\w+", lambda word: spelling.get(word[0], word[0]), text)
        for side, name in self.names.by_side.items():
            text = text.replace(f"{{{side}}}", name)
        return text

    def sentences(self, wording: str) -> str:
        """`say`, for wording that is made of whole sentences."""
        said = map(self.say, re.split(r"(?<=\.) (?=[A-Z{])", wording))
        return " ".join(re.sub(r"^[a-z](?![A-Z])", lambda first: first[0].upper(), text) for text in said)

    def _is_in(self, setting: Setting) -> bool:
        match setting:
            case "not_software":
                return not self._is_software
            case "priced":
                return self._count(" price", " Price") > self._count(" fee", " Fee", " charges", " Charges")
            case "sides_unknown":
                return bool(self.names.unnamed)

    def _count(self, *words: str) -> int:
        return sum(map(self._sample.count, words))

    @cached_property
    def _is_software(self) -> bool:
        if self._extraction.terms.doc_type.value in ("saas", "dpa"):
            return True
        return self._count(*style().software_words) >= len(self._sample) // CHARACTERS_A_SOFTWARE_WORD

    @cached_property
    def _modal(self) -> str:
        return "shall" if self._count(" shall ") > self._count(" will ") else "will"

    @cached_property
    def _defines_party(self) -> bool:
        return self._count("ther Party") > self._count("ther party")  # "either", "neither", "the other"

    @cached_property
    def _is_american(self) -> bool:
        american = self._count("authoriz", "organiz", "a license", "defense")
        return american > self._count("authoris", "organis", "icence")

    def _with_their_terms(self, text: str) -> str:
        for term in style().defined_terms:
            for words in term.ours:
                if words[1:] in text and (name := self._their_term(term)):
                    is_plural = any(
                        name.endswith(plural.removeprefix("{customer}")) for plural in term.plural
                    )
                    text = put_term(
                        text, words, f"all {name}" if words.startswith("all ") else name, is_plural
                    )
        return text

    def _their_term(self, term: DefinedTerm) -> str | None:
        if term.ours[0] not in self._terms:
            customer = self.names.by_side["customer"].removeprefix("the ")
            names = [name.replace("{customer}", customer) for name in (*term.theirs, *term.plural)]
            uses = {name: self._uses(name) for name in names}
            for name in term.plural:  # "the Services" holds "the Service"
                if name[:-1] in uses:
                    uses[name[:-1]] -= uses[name]
            best = max(uses, key=lambda name: uses[name])
            self._terms[term.ours[0]] = best if uses[best] else term.otherwise
        return self._terms[term.ours[0]]

    def _uses(self, name: str) -> int:
        return self._sample.count(name[1:] if name.startswith("th") else name)
