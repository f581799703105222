"""Defined terms, so that "the Initial Term" can be followed to what it stands for."""

import re
from dataclasses import dataclass

from stages.parsing.numbers import END

_QUOTED = re.compile(r'"\s?([A-Za-z][^"]{0,60}?)[,.]?\s?"')
_MEANS = re.compile(
    r"\s{0,8}(?::|(?:shall\s+|will\s+)?(?:means?|refers?\s+to|be|is|has\s+the\s+meaning)\b)", re.I
)
_LONGEST_BRACKET = 160


@dataclass(frozen=True)
class Definition:
    """A quoted term at `text[start:end]`, quotation marks included."""

    name: str
    start: int
    end: int
    bracket: int | None = None
    """Where the bracket opens in `1 May 2026 (the "Start Date")`. None for `"Start Date" means ...`."""


def find_definitions(text: str, start: int = 0, end: int = END) -> list[Definition]:
    definitions = []
    for match in _QUOTED.finditer(text, start, end):
        name = " ".join(match[1].split())
        bracket = text.rfind("(", max(match.start() - _LONGEST_BRACKET, 0), match.start())
        if bracket >= 0 and ")" not in text[bracket : match.start()]:
            definitions.append(Definition(name, match.start(), match.end(), bracket))
        elif _MEANS.match(text, match.end()):
            definitions.append(Definition(name, match.start(), match.end()))
    return definitions
