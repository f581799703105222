"""What a contract calls each side."""

import re
from functools import cached_property

from data.records.base import OTHER_SIDE, SIDES, Side
from data.records.extraction import Extraction
from stages.extract.passages import lower_case
from stages.negotiate.grammar import PRONOUNS
from stages.negotiate.recipes import MASKS, style

FEWEST_ACTIONS = 5
"""Beside parties with names of their own, a "Customer" that acts less often is somebody else."""
_ACT = re.compile(" (?:will|shall|may|must|agree)")
_LONGEST_NAME = 60
_PRONOUN_FORMS = {form for subject, forms in PRONOUNS.items() for form in (subject, *forms)}


class Names:
    def __init__(self, sample: str, extraction: Extraction) -> None:
        self._sample = sample
        self._parties = extraction.terms.parties.value or []
        self._standpoint = extraction.standpoint

    @cached_property
    def _known(self) -> dict[Side, list[str]]:
        """Every name for each side."""
        standpoint = self._standpoint
        known: dict[Side, list[str]] = {}
        for side in SIDES:
            named = standpoint.party if side == standpoint.side else standpoint.counterparty
            own = [p for p in self._parties if p.role == side] or [
                p for p in self._parties if p.name == named
            ]
            names = [re.sub(r"(?i)^the ", "", name) for party in own for name in (*party.aliases, party.name)]
            names = [name.lower() if name.lower() in PRONOUNS else name for name in names]
            known[side] = [name for name in names if name.lower() not in ("", "party", "parties")]
        for side, pronoun in zip(SIDES, PRONOUNS, strict=True):
            other = known[OTHER_SIDE[side]]
            if all(subject in other for subject in PRONOUNS):  # no party is both "we" and "you"
                other[:] = [name for name in other if name.lower() not in (pronoun, *PRONOUNS[pronoun])]
                known[side].append(pronoun)
        return known

    @cached_property
    def by_side(self) -> dict[Side, str]:
        return {side: self._choose(side) for side in SIDES}

    def _choose(self, side: Side) -> str:
        """The name under which it most often acts, with its article."""
        names = [name for name in self._known[side] if name.lower() not in ("us", "our", "your")]
        name = max(names or style().role_names[side], key=self._actions)
        actions = self._actions(name)
        if not names and len(self._parties) > 1 and actions < FEWEST_ACTIONS:
            return blank(side)
        mentions = self._sample.count(name)
        if name in PRONOUNS or (names and not mentions):
            return name
        if actions:
            return f"the {name}" if 2 * self._actions(f"he {name}") > actions else name
        return f"the {name}" if 2 * self._sample.count(f"he {name}") >= mentions else name

    @property
    def unnamed(self) -> list[Side]:
        """The sides for which the contract has no name that we could find."""
        bare = {side: name.removeprefix("the ") for side, name in self.by_side.items()}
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
    def _masks(self) -> list[tuple[str, str]]:
        masks = {name.lower(): MASKS[side] for side in SIDES for name in style().role_names[side]}
        for side, subject in zip(SIDES, PRONOUNS, strict=True):
            side = next((other for other in SIDES if subject in self._known[other]), side)
            masks |= dict.fromkeys((subject, *PRONOUNS[subject]), MASKS[side])
        masks |= {name.lower(): MASKS[side] for side in SIDES for name in self._known[side]}
        return sorted(masks.items(), key=lambda item: -len(item[0]))

    def mask(self, text: str) -> str:
        """Lower-case text of the same length, in which a party is a run of its letter in `MASKS`."""
        masked = lower_case(text)
        for name, letter in self._masks:
            start = masked.find(name)
            while start >= 0:
                end = start + len(name)
                alone = not masked[start - 1 : start].isalnum() and not masked[end : end + 1].isalnum()
                is_pronoun = name in _PRONOUN_FORMS
                is_country = text[start:end] == "US" and not text.isupper()
                with_article = masked.endswith("the ", 0, start)
                is_name = (text[start].isupper() or with_article) and not masked.endswith("other ", 0, start)
                if alone and not is_country and (is_pronoun or is_name):
                    start -= len("the ") * with_article
                    ending = "'s" if name in ("our", "your") else ""
                    masked = masked[:start] + letter * (end - start - len(ending)) + ending + masked[end:]
                start = masked.find(name, end)
        return masked


def blank(side: Side) -> str:
    """Such as "[Vendor]": a lawyer must fill it in."""
    return f"[{style().role_names[side][0]}]"
