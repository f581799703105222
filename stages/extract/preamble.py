"""The parties as the opening words introduce them."""

import re
from dataclasses import dataclass, field

from stages.extract.names import NAME, aliases_in, could_be_party, has_legal_form, trimmed
from stages.extract.passages import Contract, Passage
from stages.extract.places import is_place

_OPENING = 40_000  # a cover, a table of contents and legends can come first
_LONGEST_PREAMBLE = 2200
_MOST_TRIES = 8

_BETWEEN = re.compile(r"\b(?:between|among(?:st)?|parties ?:|entered into by|made by)\b:?")
_INTRODUCTION = re.compile(r',\s{1,4}an?\s[^.;()]{0,60}(?:corporation|company|partnership)|\(\s?(?:the\s)?"')
_PREAMBLE_END = re.compile(
    r"\b(?:WHEREAS|Whereas|RECITALS?|Recitals?|W ?I ?T ?N ?E ?S ?S|BACKGROUND|Background|NOW,? THEREFORE|Now,? [Tt]herefore"
    r"|TABLE OF CONTENTS|Table of Contents|ARTICLE|PREAMBLE|INTRODUCTION)|(?i:agreed?s? as follows)|[.:] 1\.(?:1|0)? [A-Z]"
)
_NAME = re.compile(rf"{NAME}|\b(?:you|us)\b")
_NUMBERED = r"(?:\(?(?:\d|[a-cA-C]|i{1,3})[.)] ?)"
_FIRST = re.compile(rf"(?:\b(?:between|among(?:st)?|parties|by)[:,]? ){_NUMBERED}?(?:the )?$", re.I)
# "), and ", "; (2) ", "and, on the other hand, "
_NEXT = re.compile(
    rf"(?:(?:\band|&)[:,]?(?: on the other \w+,)? {_NUMBERED}?|[)\"][,;.]? {_NUMBERED}?|; {_NUMBERED}?|\(\d\) ?)(?:the )?$",
    re.I,
)
_AND = re.compile(rf"\band[:,]? {_NUMBERED}?(?:the )?$", re.I)
# ", a Delaware corporation", " having its offices", ' ("Acme")'
_DESCRIBED = re.compile(
    r"""[, ]{0,3}(?:\(?an? |\([^()]{0,70}["']|\(?(?:having|with|whose|located|residing|incorporated|organi[sz]ed|registered"""
    r"|herein|doing business|d/?b/?a|of \d|which|who)\w*\b)",
    re.I,
)
_INSIDE_DESCRIPTION = re.compile(r"\b(?:laws? of|state of|organi[sz]ed|subsidiar\w+ of|division of)[^,;()]{0,40}$", re.I)
_LABELLED = re.compile(
    rf"^[ \t|*-]{{0,6}}(?P<label>(?i:vendor|supplier|(?:service )?provider|licensor|seller|contractor|customer|client"
    rf"|subscriber|licensee|buyer|counterparty))(?i: name)?[ *]{{0,3}}[:|\t][ \t*|]{{0,6}}(?P<name>{NAME})",
    re.M,
)
# '"Acme", "we" and "us" mean Acme Ltd'
_DEFINED = re.compile(
    r'(?P<aliases>(?:"[^"]{1,30}"[, ]{0,2}(?:and |or |and/or )?){1,6})[^".]{0,40}?'
    rf"\b(?:means?|refers? to|referring to|is|are) (?P<name>{NAME})"
)


@dataclass
class Introduction:
    """A party, and the words that follow its name."""

    name: str
    passage: Passage
    aliases: list[str] = field(default_factory=list)
    description: str = ""


def introductions(contract: Contract) -> tuple[list[Introduction], str]:
    """The parties, and the way that they were found."""
    best: list[Introduction] = []
    for start in _starts(contract):
        found = _read(contract, start)
        if _quality(found) > _quality(best):
            best = found
        if _quality(best) >= (2, 2):
            return best, "preamble"
    for other in _labelled(contract) + _defined(contract):
        same = [known for known in best if known.name.lower().rstrip(".") == other.name.lower().rstrip(".")]
        if same:
            same[0].aliases += other.aliases
        elif len(best) < 2:
            best.append(other)
    return best, "loose" if len(best) >= 2 else "one_sided"


def _quality(found: list[Introduction]) -> tuple[int, int]:
    return min(len(found), 2), min(sum(bool(party.aliases) for party in found), 2)


def _starts(contract: Contract) -> list[int]:
    """Where a preamble could begin: at "between", or in a sentence that describes or defines a name."""
    starts = [match.start() for match in _BETWEEN.finditer(contract.lower, 0, _OPENING)][: _MOST_TRIES // 2]
    for match in _INTRODUCTION.finditer(contract.plain, 0, _OPENING):
        start = max(contract.at(match.start()).start, match.start() - 300)
        if not any(start <= known <= match.start() + 300 or known <= start < known + 300 for known in starts):
            starts.append(start)
        if len(starts) >= _MOST_TRIES:
            break
    return sorted(starts)


def _read(contract: Contract, start: int) -> list[Introduction]:
    window = contract.passage(start, min(start + _LONGEST_PREAMBLE, len(contract.plain))).text
    stop = _PREAMBLE_END.search(window, 20)
    text = window[: stop.start()] if stop else window
    names: list[re.Match[str]] = []
    for match in _NAME.finditer(text):
        if len(names) >= 2 and re.search(r'[)a-z"]\. (?!and|\(\d)[A-Z]', text[names[-1].end() : match.end()]):
            break
        if _introduces(text, match, names):
            names.append(match)
    found = []
    for match, following in zip(names, [*names[1:], None], strict=False):
        description = text[match.end() : following.start() if following else match.end() + 500]
        description = re.split(r'(?<=[)"])\. ', description)[0]
        offset = contract.plain.find(match[0].split()[0], start + match.start())
        name, aliases = trimmed(match[0]), aliases_in(description)
        found.append(Introduction(name, contract.at(max(offset, start)), aliases, description))
    return found


def _introduces(text: str, match: re.Match[str], earlier: list[re.Match[str]]) -> bool:
    name, before, after = match[0], text[max(match.start() - 160, 0) : match.start()], text[match.end() :]
    incorporated = has_legal_form(name)
    if before.rfind("(") > before.rfind(")") or before.endswith('"'):
        return False
    if re.search(r"\ban? $", before[-40:]) or is_place(trimmed(name)):  # "a Delaware Corporation"
        return False
    if not (incorporated or could_be_party(trimmed(name))) or re.fullmatch(r"(?i)the|each|in|for|it|all", name):
        return False
    if _FIRST.search(before[-30:]) and not earlier:
        return True
    described = bool(_DESCRIBED.match(after))
    if incorporated and described:
        return not _INSIDE_DESCRIPTION.search(before[-70:]) or bool(_AND.search(before[-20:]))
    if not earlier:
        return incorporated and after.lower().startswith(" and ")
    since = text[earlier[-1].end() : match.start()]
    if _AND.search(since[-20:]) and (len(since) < 12 or (len(earlier) == 1 and ")" in since[-14:])):
        return True
    if name in ("you", "us") or not _NEXT.search(before[-40:]):
        return False
    return incorporated or (described and not _INSIDE_DESCRIPTION.search(before[-70:]))


def _labelled(contract: Contract) -> list[Introduction]:
    """As on an order form: "Customer: Acme Ltd"."""
    return [
        Introduction(trimmed(match["name"]), contract.at(match.start("name")), [match["label"].title()])
        for match in _LABELLED.finditer(contract.document.text, 0, 5000)
    ]


def _defined(contract: Contract) -> list[Introduction]:
    found = []
    for passage in contract.containing('"we', '"us', '"company', '"provider', '"supplier', '"vendor'):
        for match in _DEFINED.finditer(passage.text):
            aliases = aliases_in(match["aliases"])
            if has_legal_form(match["name"]) or "we" in map(str.lower, aliases):
                found.append(Introduction(trimmed(match["name"]), passage, aliases))
    return found
