"""The parties with every name that the text uses for them, and which is the customer."""

import re
from collections import Counter
from functools import cache

from data.records.base import Side
from data.records.terms import Party
from stages.extract.findings import Finding
from stages.extract.introductions import introductions
from stages.extract.names import NAME, could_be_party, has_legal_form, trimmed, without_legal_form
from stages.extract.passages import Contract
from stages.extract.preamble import Introduction
from stages.extract.vocabulary import vocabulary

SIDES: tuple[Side, Side] = ("vendor", "customer")
_PRONOUNS: dict[Side, list[str]] = {"vendor": ["we", "us", "our"], "customer": ["you", "your"]}
_SAMPLE = 30_000  # enough text to see who does what
_AUXILIARY = (
    r"(?:'ll)?,? (?:which |who )?(?:(?:shall|will|may|must|hereby|agrees? to|wishes to|desires to) ){0,2}"
)
_ACTOR = re.compile(
    r"(?<![\w-])((?:[A-Z][\w&.-]{1,25} )?[A-Z0-9][\w&.-]{1,25})(?: (?:will|shall|may|must)|'s) "
)


def find_parties(contract: Contract) -> Finding[list[Party]]:
    introduced, way = introductions(contract)
    passages = tuple(dict.fromkeys(party.passage for party in introduced))
    text = contract.plain[:_SAMPLE]
    introduced = _distinct(introduced)
    for party in introduced:
        party.aliases += _brand_names(party, introduced, text)
    if len(introduced) < 2:
        introduced += _unnamed(contract, introduced)
        passages = passages or tuple(dict.fromkeys(party.passage for party in introduced))
    if not introduced:
        return Finding()
    roles = _roles(introduced, text)
    taken = {alias.lower() for party in introduced for alias in party.aliases}
    parties = []
    for party, role in zip(introduced, roles, strict=True):
        aliases = party.aliases + _habitual_names(party, role, taken, text)
        parties.append(Party(name=party.name, aliases=list(dict.fromkeys(aliases)), role=role))
    return Finding(parties, way, passages)


def _distinct(introduced: list[Introduction]) -> list[Introduction]:
    """One entry a party. "You" gives way to a better name: `you ("Customer")` is "Customer"."""
    by_name: dict[str, Introduction] = {}
    for party in introduced:
        if party.name.lower() in ("you", "us"):
            party.aliases.append(party.name.lower())
            proper = [alias for alias in party.aliases if not _is_pronoun(alias)]
            party.name = proper[0] if proper else party.name.title()
        known = by_name.setdefault(party.name.lower().rstrip("."), party)
        if known is not party:
            known.aliases += party.aliases
            known.description += party.description
    return list(by_name.values())


def _is_pronoun(name: str) -> bool:
    return any(name.lower() in pronouns for pronouns in _PRONOUNS.values())


def _uses(name: str, text: str) -> int:
    """How often a name stands alone, and not as the start of a longer one."""
    return len(re.findall(rf"{re.escape(name)}(?![\w-])(?!,? [A-Z])", text))


def _brand_names(party: Introduction, everyone: list[Introduction], text: str) -> list[str]:
    """The "Acme" of "Acme Systems, Inc.", when the text uses it without defining it."""
    words = without_legal_form(party.name).removeprefix("The ").split()
    others = " ".join(other.name for other in everyone if other is not party).lower()
    known = {name.lower() for other in everyone for name in [other.name, *other.aliases]}
    shortened = dict.fromkeys(" ".join(words[:length]).rstrip(",") for length in (1, 2, len(words)))
    return [
        spelling
        for name in shortened
        if len(name) > 2 and name.lower() not in known and name.lower() not in others
        for spelling in dict.fromkeys([name, name.title()])
        if _uses(spelling, text)
    ]


def _unnamed(contract: Contract, known: list[Introduction]) -> list[Introduction]:
    """Online terms and standard forms know a party only as "Customer", "you" or a brand."""
    text = contract.plain[:_SAMPLE]
    taken = {name.lower() for party in known for name in [party.name, *party.aliases]}
    actors = Counter(re.sub(r"^(?:The|If|Each|Any) ", "", name) for name in _ACTOR.findall(text))
    found = []
    for side in SIDES:
        if any(_leaning(party, text) * (1 if side == "vendor" else -1) > 0 for party in known):
            continue
        titles = [name.title() for name in vocabulary().role_names[side]]
        uses = {title: _uses(title, text) for title in titles if title in actors or f'"{title}' in text}
        names = sorted(uses, key=lambda title: -uses[title])[:1]
        if side == "vendor":
            brand = _brand(actors, text)
            names = [brand] if brand and actors[brand] > sum(actors[name] for name in names) else names
        if not names and re.search(rf"\b(?i:{_PRONOUNS[side][0]})\b", text):
            names = [_PRONOUNS[side][0].title()]
        for name in names:
            if name.lower() not in taken:
                passage = contract.at(max(contract.lower.find(name.lower()), 0))
                found.append(Introduction(_full_name(name, contract.plain), passage, [name]))
    return found[: 2 - len(known)]


def _brand(actors: Counter[str], text: str) -> str | None:
    """The name that acts most often, if it is no ordinary word and no name for a customer."""
    words = vocabulary()
    ordinary = {*words.role_names["customer"], *words.weak_role_names["customer"], "party", "we", "it"}
    for name, count in actors.most_common(6):
        last = name.split()[-1].lower()
        if (
            count >= 2
            and last not in ordinary
            and could_be_party(name)
            and "." not in name[:-4]
            and (name == "Company" or f" {last} " not in text)
        ):
            return name
    return None


def _full_name(brand: str, text: str) -> str:
    for match in re.finditer(re.escape(brand), text):
        name = re.compile(NAME).match(text, match.start())
        if name and has_legal_form(name[0]) and len(name[0].split()) <= 4:
            return trimmed(name[0])
    return brand


@cache
def _conduct(side: Side) -> str:
    return rf"{_AUXILIARY}(?i:{'|'.join(vocabulary().role_conduct[side])})\b"


def _leaning(party: Introduction, text: str) -> float:
    """Above zero for a vendor and below for a customer."""
    words = vocabulary()
    names = {name.lower() for name in [party.name, *party.aliases]}
    spellings = {s for name in [party.name, *party.aliases] for s in (name, name.title())}
    ends = [match.end() for name in spellings for match in re.finditer(re.escape(name), text)]
    scores, acts = [], []
    for side in SIDES:
        conduct = re.compile(_conduct(side))
        described = re.search(
            rf"(?=, (?:which|who) ){_conduct(side)}|\bas (?:the )?{side}\b", party.description
        )
        scores.append(
            5 * bool(described)
            + 4 * bool(names & set(words.role_names[side]))
            + 1.5 * bool(names & set(words.weak_role_names[side]))
        )
        acts.append(sum(bool(conduct.match(text, end)) for end in ends))
    return scores[0] - scores[1] + 3 * (acts[0] - acts[1]) / (sum(acts) + 2)


def _roles(introduced: list[Introduction], text: str) -> list[Side | None]:
    """The two that lean furthest apart are vendor and customer. Others need a clear sign of their own."""
    leanings = [_leaning(party, text) for party in introduced]
    roles: list[Side | None] = ["vendor" if x >= 3 else "customer" if x <= -3 else None for x in leanings]
    high, low = max(leanings), min(leanings)
    if len(leanings) == 1:
        return ["vendor" if high >= 1 else "customer" if high <= -1 else None]
    if high - low >= 1.2:
        roles[leanings.index(high)], roles[leanings.index(low)] = SIDES
    return roles


def _habitual_names(party: Introduction, role: Side | None, taken: set[str], text: str) -> list[str]:
    """Names that the text never defines: "our" beside "we", or "Customer" for the one customer."""
    own = {alias.lower() for alias in party.aliases}
    names = []
    for side, pronouns in _PRONOUNS.items():
        unclaimed = role == side and not taken & set(pronouns)
        if own & set(pronouns) or (unclaimed and re.search(rf" {pronouns[0]} |{pronouns[0].title()} ", text)):
            names += [pronoun for pronoun in pronouns if pronoun not in own]
    if role and not taken & set(titles := vocabulary().role_names[role]):
        acts = ("will", "shall", "may", "must")
        names += [t.title() for t in titles if any(f"{t.title()} {act} " in text for act in acts)][:1]
    return names
