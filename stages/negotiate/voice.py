"""The contract's own way of speaking: its names for the parties, its defined terms, "shall" or "will"."""

import re
from functools import cached_property

from data.records.base import Side
from data.records.document import Document
from data.records.extraction import Extraction
from stages.negotiate.grammar import PRONOUNS, put_pronoun, put_term
from stages.negotiate.recipes import MASKS, DefinedTerm, style

SAMPLE = 40_000
"""Characters that are enough to show a drafter's habits."""
SIDES: tuple[Side, Side] = ("vendor", "customer")
_ACT = re.compile(" (?:will|shall|may|must|agree)")
_LONGEST_NAME = 60


class Voice:
    def __init__(self, document: Document, extraction: Extraction) -> None:
        self._sample = document.plain[:SAMPLE]
        self._extraction = extraction
        self._terms: dict[str, str | None] = {}

    @cached_property
    def _known(self) -> dict[Side, list[str]]:
        """Every name for each side."""
        parties = self._extraction.terms.parties.value or []
        standpoint = self._extraction.standpoint
        known: dict[Side, list[str]] = {}
        for side in SIDES:
            named = standpoint.party if side == standpoint.side else standpoint.counterparty
            own = [p for p in parties if p.role == side] or [p for p in parties if p.name == named]
            names = [re.sub(r"(?i)^the ", "", name) for party in own for name in (*party.aliases, party.name)]
            names = [name.lower() if name.lower() in PRONOUNS else name for name in names]
            known[side] = [name for name in names if name.lower() not in ("", "party", "parties")]
        for side, pronoun in zip(SIDES, PRONOUNS, strict=True):
            other = known[SIDES[1 - SIDES.index(side)]]
            if all(subject in other for subject in PRONOUNS):  # no party is both "we" and "you"
                other[:] = [name for name in other if name.lower() not in (pronoun, *PRONOUNS[pronoun])]
                known[side].append(pronoun)
        return known

    @cached_property
    def names(self) -> dict[Side, str]:
        """The name under which each side most often acts, with its article."""
        chosen = {}
        for side in SIDES:
            names = [name for name in self._known[side] if name.lower() not in ("us", "our", "your")]
            name = max(names or style().role_names[side], key=self._actions)
            bare = self._sample.count(name)
            with_article = sum(self._sample.count(f"{the} {name}") for the in ("the", "The"))
            acts_with_article = 2 * self._actions(f"he {name}") > self._actions(name)
            usual = acts_with_article if self._actions(name) else 2 * with_article >= bare
            chosen[side] = f"the {name}" if usual and name not in PRONOUNS and (bare or not names) else name
        return chosen

    @property
    def unnamed(self) -> list[Side]:
        """The sides for which the contract has no name that we could find."""
        bare = {side: name.removeprefix("the ") for side, name in self.names.items()}
        return [side for side, name in bare.items() if not self._known[side] and name not in self._sample]

    def _actions(self, name: str) -> int:
        spellings = (f" {name}", name.title()) if name in PRONOUNS else (name,)
        return sum(self._subjects.count(f"{spelling}\n") for spelling in spellings)

    @cached_property
    def _subjects(self) -> str:
        """The words before each "will", "shall" or "may", a line each."""
        starts = (act.start() for act in _ACT.finditer(self._sample))
        return "".join(f"{self._sample[max(start - _LONGEST_NAME, 0) : start]}\n" for start in starts)

    @cached_property
    def _modal(self) -> str:
        return "shall" if self._sample.count(" shall ") > self._sample.count(" will ") else "will"

    @cached_property
    def _is_american(self) -> bool:
        def uses(*words: str) -> int:
            return sum(self._sample.count(word) for word in words)

        return uses("authoriz", "organiz", "a license", "defense") > uses("authoris", "organis", "icence")

    def _their_term(self, term: DefinedTerm) -> str | None:
        if term.ours[0] not in self._terms:
            customer = self.names["customer"].removeprefix("the ")
            names = [name.replace("{customer}", customer) for name in (*term.theirs, *term.plural)]
            uses = {name: self._uses(name) for name in names}
            for name in term.plural:  # "the Services" holds "the Service"
                if name[:-1] in uses:
                    uses[name[:-1]] -= uses[name]
            best = max(uses, key=lambda name: uses[name])
            self._terms[term.ours[0]] = best if uses[best] else term.otherwise
        return self._terms[term.ours[0]]

    def _is_plural(self, name: str, term: DefinedTerm) -> bool:
        return any(name.endswith(plural.removeprefix("{customer}")) for plural in term.plural)

    def _uses(self, name: str) -> int:
        return self._sample.count(name[1:] if name.startswith("th") else name)

    def say(self, wording: str) -> str:
        """The playbook's wording as this contract would put it."""
        ours = self._extraction.standpoint.side
        theirs = SIDES[1 - SIDES.index(ours)]
        text = wording.replace("{us}", f"{{{ours}}}").replace("{them}", f"{{{theirs}}}")
        for term in style().defined_terms:
            for words in term.ours:
                if words[1:] in text and (name := self._their_term(term)):
                    name = f"all {name}" if words.startswith("all ") else name
                    text = put_term(text, words, name, plural=self._is_plural(name, term))
        text = re.sub(r"(?<!\bat )\b(?:will|shall)\b", self._modal, text)
        for side, name in self.names.items():
            if name in PRONOUNS:
                text = put_pronoun(text, f"{{{side}}}", name)
        for side, name in self.names.items():
            text = text.replace(f"{{{side}}}", name)
        spelling = style().american_spelling
        if any(word in text for word in spelling) and self._is_american:
            text = re.sub(r"\w+", lambda word: spelling.get(word[0], word[0]), text)
        return text

    def sentences(self, wording: str) -> str:
        """`say`, for wording that is made of whole sentences."""
        said = map(self.say, re.split(r"(?<=\.) (?=[A-Z{])", wording))
        return " ".join(re.sub(r"^[a-z](?![A-Z])", lambda first: first[0].upper(), text) for text in said)

    @cached_property
    def _masks(self) -> list[tuple[str, str]]:
        masks = {name.lower(): MASKS[side] for side in SIDES for name in style().role_names[side]}
        for side, subject in zip(SIDES, PRONOUNS, strict=True):
            side = next((other for other in SIDES if subject in self._known[other]), side)
            masks |= dict.fromkeys((subject, *PRONOUNS[subject]), MASKS[side])
        masks |= {name.lower(): MASKS[side] for side in SIDES for name in self._known[side]}
        return sorted(masks.items(), key=lambda item: -len(item[0]))

    def mask(self, text: str) -> str:
        """Lower-case text of the same length, in which a party is a run of its letter in `MASKS`."""
        masked = text.replace("İ", "I").lower()
        for name, letter in self._masks:
            start = masked.find(name)
            while start >= 0:
                end = start + len(name)
                alone = not masked[start - 1 : start].isalnum() and not masked[end : end + 1].isalnum()
                is_pronoun = name in ("we", "us", "our", "you", "your")
                is_country = text[start:end] == "US" and not text.isupper()
                with_article = masked.endswith("the ", 0, start)
                is_name = (text[start].isupper() or with_article) and not masked.endswith("other ", 0, start)
                if alone and not is_country and (is_pronoun or is_name):
                    start -= len("the ") * with_article
                    ending = "'s" if name in ("our", "your") else ""
                    masked = masked[:start] + letter * (end - start - len(ending)) + ending + masked[end:]
                start = masked.find(name, end)
        return masked
