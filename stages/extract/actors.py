"""Which side a passage speaks of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from data.records.base import Side
from data.records.terms import Party
from stages.extract.vocabulary import vocabulary

BOTH: frozenset[Side] = frozenset(("vendor", "customer"))
_EITHER = (
    r"(?:either|each|neither|any|a|one|no|both|the) (?:of the )?(?:part(?:y|ies)|sides?)(?: hereto)?"
    r"|(?:either|each|neither|both) of us|mutual(?:ly)?"
)


@dataclass(frozen=True)
class Actor:
    start: int
    end: int
    sides: frozenset[Side]


def find_actors(lower: str, parties: Sequence[Party]) -> list[Actor]:
    """Each mention of a side in lower-case text. "Either party" and "you or we" are both sides."""
    known = tuple((name.lower(), p.role) for p in parties if p.role for name in [p.name, *p.aliases])
    pattern, sides = _names(known)
    actors: list[Actor] = []
    for match in pattern.finditer(lower):
        actor = Actor(match.start(), match.end(), frozenset([sides[match[1]]]) if match[1] else BOTH)
        if actors and re.fullmatch(
            r"(?:'s)?,? (?:or|nor|and) (?:the )?", lower[actors[-1].end : actor.start]
        ):
            first = actors.pop()
            actor = Actor(first.start, actor.end, first.sides | actor.sides)
        actors.append(actor)
    return actors


@lru_cache(maxsize=64)
def _names(known: tuple[tuple[str, Side], ...]) -> tuple[re.Pattern[str], dict[str, Side]]:
    """The usual names serve for a side that the contract does not name."""
    sides: dict[str, Side] = {}
    for side, pronouns in vocabulary().pronouns.items():
        if all(role != side for _, role in known):
            sides |= dict.fromkeys([*vocabulary().role_names[side], *pronouns], side)
    sides |= dict(known)
    names = "|".join(map(re.escape, sorted(sides, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{_EITHER}|({names}))(?![\w$-])(?! data| content| dollars?| ?\$)"), sides
