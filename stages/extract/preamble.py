"""The parties as the opening words introduce them."""

import re
from dataclasses import dataclass, field
from itertools import islice, pairwise

from stages.extract.names import NAME, aliases_in, could_be_party, has_legal_form, trimmed
from stages.extract.passages import Contract, Passage
from stages.extract.places import is_place

_OPENING = 40_000  # a cover, a table of contents and legends can come first
_LONGEST_PREAMBLE = 2200
_MOST_TRIES = 8
_MOST_SIGNATURES = 30
_TOP = 2000  # further down, "between X and Y" needs more to show that they are the parties

_BETWEEN = re.compile(r"\b(?:between|among(?:st)?|parties ?:|entered into by|made by)\b:?")
_INTRODUCTION = re.compile(r',\s{1,4}an?\s[^.;()]{0,60}(?:corporation|company|partnership)|\(\s?(?:the\s)?"')
_PREAMBLE_END = re.compile(
    r"\b(?:WHEREAS|Whereas|RECITALS?|Recitals?|W ?I ?T ?N ?E ?S ?S|BACKGROUND|Background|NOW,? THEREFORE|Now,? [Tt]herefore"
    r"|TABLE OF CONTENTS|Table of Contents|ARTICLE|INTRODUCTION)|(?i:agreed?s? as follows)|[.:] 1\.(?:1|0)? [A-Z]"
)
_NAME = re.compile(rf"{NAME}|\b(?:you|us)\b")
_NUMBERED = r"(?:\(?(?:\d|[a-cA-C]|i{1,3})[.)] ?)"
_FIRST = re.compile(rf"(?:\b(?:between|among(?:st)?|parties|by)[:,]? ){_NUMBERED}?(?:the )?$", re.I)
# "), and ", "; (2) ", "and, on the other hand, "
_NEXT = re.compile(
    rf"(?:(?:\band|&)[:,]?(?: on the other \w+,)? {_NUMBERED}?|[)\"][,;.]? {_NUMBERED}?|; {_NUMBERED}?|\(\d\) ?|in favou?r of )(?:the )?$",
    re.I,
)
_AND = re.compile(rf"\band[:,]? {_NUMBERED}?(?:the )?$", re.I)
# ", a Delaware corporation", " having its offices", ' ("Acme")'
_DESCRIBED = re.compile(
    r"""[, ]{0,3}(?:\(?an? |\([^()]{0,70}["']|\(?(?:having|with|whose|located|residing|incorporated|organi[sz]ed|registered"""
    r"|herein|doing business|d/?b/?a|of \d|which|who)\w*\b)",
    re.I,
)
_INSIDE_DESCRIPTION = re.compile(
    r"\b(?:laws? of|state of|organi[sz]ed|subsidiar\w+ of|division of)[^,;()]{0,40}$", re.I
)
_LABELLED = re.compile(
    rf"(?:^|(?<=  )|(?<=[.:|] ))[ \t|*-]{{0,6}}(?P<label>(?i:vendor|supplier|(?:service )?provider|licensor|seller|contractor|customer|client"
    rf"|subscriber|licensee|buyer|counterparty|company|party [ab]))(?i: name| \(\w+\))?[ *]{{0,3}}[:|\t][ \t*|]{{0,6}}(?P<name>{NAME})",
    re.M,
)
# "Acme Ltd By:", "For and on behalf of Acme Ltd"
_SIGNATORY = re.compile(rf"(?<![Bb]y: )(?<!/s/ )({NAME})")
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
        if _quality(best) >= (2, 2, 1):
            return best, "preamble"
    if _quality(best)[0] < 2:
        best = _completed(best, _labelled(contract) + _defined(contract) + _signing(contract))
    return best, "loose" if len(best) >= 2 else "one_sided"


def _is_solid(party: Introduction) -> bool:
    return bool(party.aliases) or has_legal_form(party.name)


def _quality(found: list[Introduction]) -> tuple[int, int, int, int]:
    """How many are surely parties, have a short name, are companies and are named at all, up to two."""
    counts = (
        sum(map(_is_solid, found)),
        sum(bool(party.aliases) for party in found),
        sum(has_legal_form(party.name) for party in found),
        sum(party.passage.start < _TOP for party in found),
    )
    solid, aliased, incorporated, named = (min(count, 2) for count in counts)
    return solid, aliased, incorporated, named


def _completed(found: list[Introduction], others: list[Introduction]) -> list[Introduction]:
    """Add the parties named elsewhere. A fuller name takes the place of a short one."""
    found = [party for party in found if _is_solid(party) or party.passage.start < _TOP]
    for other in others:
        full = other.name.lower().rstrip(".")
        known = next((party for party in found if full.startswith(party.name.lower().rstrip("."))), None)
        if known:
            known.aliases += other.aliases + ([known.name] if len(known.name) + 2 < len(other.name) else [])
            known.name = max(known.name, other.name, key=len)
        elif sum(map(_is_solid, found)) < 2:
            found.append(other)
    solid = [party for party in found if _is_solid(party)]
    return solid if len(solid) >= 2 else found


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
    spans = _joined(text, [match.span() for match in names])
    found = []
    for (first, last), (following, _) in pairwise([*spans, (len(text), 0)]):
        description = re.split(r'(?<=[)"])\. ', text[last : min(following, last + 700)])[0]
        name = trimmed(text[first:last])
        offset = contract.plain.find(name.split()[0], start + first)
        found.append(
            Introduction(name, contract.at(max(offset, start)), aliases_in(description), description)
        )
    return found


def _joined(text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Read "Mutual Life and Annuity Corporation" as one name when there is another party besides."""
    for index, (first, second) in enumerate(pairwise(spans) if len(spans) > 2 else []):
        if text[first[1] : second[0]].lower() == " and " and not has_legal_form(text[slice(*first)]):
            return [*spans[:index], (first[0], second[1]), *spans[index + 2 :]]
    return spans


def _introduces(text: str, match: re.Match[str], earlier: list[re.Match[str]]) -> bool:
    name, before, after = match[0], text[max(match.start() - 160, 0) : match.start()], text[match.end() :]
    incorporated = has_legal_form(name)
    if before.rfind("(") > before.rfind(")") or before.endswith('"'):
        return False
    if re.search(r"\ban? $", before[-40:]) or is_place(trimmed(name)):  # "a Delaware Corporation"
        return False
    if not (incorporated or could_be_party(trimmed(name))) or re.fullmatch(
        r"(?i)the|each|in|for|it|all", name
    ):
        return False
    if _FIRST.search(before[-30:]) and not earlier:
        return True
    described = bool(_DESCRIBED.match(after))
    if incorporated and described:
        return not _INSIDE_DESCRIPTION.search(before[-70:]) or bool(_AND.search(before[-20:]))
    if not earlier:
        named = (
            re.match(r'[, ]{1,2}(?:\((?:the |herein[\w ]{0,25})?|herein[\w ]{0,25})"', after) and " " in name
        )
        return (incorporated and after.lower().startswith(" and ")) or bool(
            named
            and aliases_in(after[:70].split(")")[0])
            and re.search(r"\b(?:between|by|undersigned)\b|^$", before[-60:], re.I)
        )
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


def _signing(contract: Contract) -> list[Introduction]:
    """The companies named just above a line for a signature."""
    found = []
    for mark in islice(re.finditer(r"/s/|by ?:|on behalf of", contract.lower), _MOST_SIGNATURES):
        before = mark[0] != "on behalf of"
        if not before and contract.lower[mark.start() - 8 : mark.start()] != "for and ":
            continue
        start, end = (max(mark.start() - 110, 0), mark.start()) if before else (mark.end(), mark.end() + 70)
        for line in re.split(r"\n|\s{3}", contract.document.text[start:end])[before:] or [
            contract.plain[start:end]
        ]:
            names = [trimmed(name) for name in _SIGNATORY.findall(line)]
            found += [Introduction(name, contract.at(mark.start())) for name in names if has_legal_form(name)]
    return found


def _defined(contract: Contract) -> list[Introduction]:
    found = []
    for passage in contract.containing('"we', '"us', '"company', '"provider', '"supplier', '"vendor'):
        for match in _DEFINED.finditer(passage.text):
            aliases = aliases_in(match["aliases"])
            if has_legal_form(match["name"]) or "we" in map(str.lower, aliases):
                found.append(Introduction(trimmed(match["name"]), passage, aliases))
    return found
