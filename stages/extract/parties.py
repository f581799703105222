"""The parties, with every name that the text uses for them."""

import re
from collections import Counter

from data.records.base import SIDES, Side
from data.records.terms import Party
from stages.extract.findings import Finding
from stages.extract.introductions import introductions
from stages.extract.names import NAME, could_be_party, ends_of, has_legal_form, trimmed, without_legal_form
from stages.extract.passages import Contract
from stages.extract.preamble import Introduction
from stages.extract.roles import PRONOUNS, assign_roles, leaning, side_named
from stages.extract.signatures import is_signed
from stages.extract.vocabulary import vocabulary

_SAMPLE = 30_000  # enough text to see who does what
_MODALS = ("will", "shall", "may", "must")
# The "Acme" of "Acme shall" and of "Acme's"
_ACTOR = re.compile(
    rf"(?<![\w-])((?:[A-Z][\w&-]{{1,25}} )?[A-Z0-9][\w&-]{{1,25}})(?: (?:{'|'.join(_MODALS)})|'s) "
)
_NAME = re.compile(NAME)
_NAME_GOES_ON = re.compile(r"[\w-]|,? [A-Z&]")


def find_parties(contract: Contract, has_sides: bool = True) -> Finding[list[Party]]:
    """`has_sides` is False for an NDA, whose parties need not be a customer and a vendor."""
    introduced, way = introductions(contract)
    passages = tuple(dict.fromkeys(party.passage for party in introduced))
    text = contract.plain[:_SAMPLE]
    introduced = _distinct(introduced)
    for party in introduced:
        party.aliases += _brand_names(party, introduced, text)
    if len(introduced) < 2 and has_sides:
        introduced += _unnamed(contract, introduced)
        way = "standard_form" if len(introduced) == 2 and is_signed(contract) is None else way
    if not introduced:
        return Finding()
    roles = assign_roles(introduced, text, has_sides)
    taken = {name.lower() for party in introduced for name in [party.name, *party.aliases]}
    parties = []
    for party, role in zip(introduced, roles, strict=True):
        aliases = party.aliases + _habitual_names(party, role, taken, text)
        parties.append(Party(name=party.name, aliases=list(dict.fromkeys(aliases)), role=role))
    return Finding(parties, way, passages or tuple(party.passage for party in introduced))


def _distinct(introduced: list[Introduction]) -> list[Introduction]:
    """One entry a party, and one party an alias. `you ("Customer")` goes by the better name."""
    by_name: dict[str, Introduction] = {}
    for party in introduced:
        if _is_pronoun(party.name):
            proper = [alias for alias in party.aliases if not _is_pronoun(alias)]
            party.aliases.append(party.name.lower())
            party.name = proper[0] if proper else party.name.title()
        known = by_name.setdefault(party.name.lower().rstrip("."), party)
        if known is not party:
            known.aliases += party.aliases
            known.description += party.description
    for key, party in by_name.items():
        party.aliases = [
            alias for alias in party.aliases if alias.lower() == key or alias.lower() not in by_name
        ]
    return list(by_name.values())


def _is_pronoun(name: str) -> bool:
    return any(name.lower() in pronouns for pronouns in PRONOUNS.values())


def _uses(name: str, text: str) -> int:
    """How often a name stands alone, and not as the start of a longer one."""
    return sum(not _NAME_GOES_ON.match(text, end) for end in ends_of(name, text))


def _brand_names(party: Introduction, everyone: list[Introduction], text: str) -> list[str]:
    """The "Acme" of "Acme Systems, Inc.", when the text uses it without defining it."""
    words = without_legal_form(party.name).removeprefix("The ").split()
    others = " ".join(other.name for other in everyone if other is not party).lower()
    known = {name.lower() for other in everyone for name in [other.name, *other.aliases]}
    rest = text.replace(party.name, "")
    shortened = dict.fromkeys(" ".join(words[:length]).rstrip(",") for length in (1, 2, len(words)))
    return [
        spelling
        for name in shortened
        if len(name) > 2 and name.lower() not in known and name.lower() not in others and not side_named(name)
        for spelling in dict.fromkeys([name, name.title()])
        if _uses(spelling, rest)
    ]


def _unnamed(contract: Contract, known: list[Introduction]) -> list[Introduction]:
    """Online terms and standard forms know a party only as "Customer", "you" or a brand."""
    text = contract.plain[:_SAMPLE]
    actors = Counter(re.sub(r"^(?:The|If|Each|Any) ", "", name) for name in _ACTOR.findall(text))
    taken = {name.lower() for party in known for name in [party.name, *party.aliases]}
    missing: tuple[Side, ...] = SIDES
    if known:  # the one company named in a standard form is its author
        missing = ("vendor",) if leaning(known[0], text) <= -1 else ("customer",)
    found = []
    for side in missing:
        name = _usual_name(side, actors, text, taken)
        if name:
            passage = contract.at(max(contract.lower.find(name.lower()), 0))
            found.append(
                Introduction(
                    _full_name(name, contract.plain), passage, [name.lower() if _is_pronoun(name) else name]
                )
            )
    return found


def _usual_name(side: Side, actors: Counter[str], text: str, taken: set[str]) -> str | None:
    titles = [name.title() for name in vocabulary().role_names[side] if name not in taken]
    used = [title for title in titles if title in actors or f'"{title}' in text or f"{title}:" in text]
    title = max(used, key=lambda title: _uses(title, text), default=None)
    brand = _brand(actors, text, taken) if side == "vendor" else None
    if brand and actors[brand] > actors[title or ""]:
        return brand
    pronoun = PRONOUNS[side][0]
    is_addressed = pronoun not in taken and re.search(rf"\b(?i:{pronoun})\b", text)
    return title or (pronoun.title() if is_addressed else None)


def _brand(actors: Counter[str], text: str, taken: set[str]) -> str | None:
    """The name that acts most often, if it is no ordinary word and no name for a customer."""
    words = vocabulary()
    ordinary = {*words.role_names["customer"], *words.weak_role_names["customer"], *taken, "we", "it"}
    for name, count in actors.most_common(6):
        last = name.split()[-1].lower()
        is_proper = name == "Company" or f" {last} " not in text
        if count >= 2 and is_proper and not {last, name.lower()} & ordinary and could_be_party(name):
            return name
    return None


def _full_name(brand: str, text: str) -> str:
    for match in re.finditer(re.escape(brand), text) if not side_named(brand) else []:
        name = _NAME.match(text, match.start())
        if name and has_legal_form(name[0]) and len(name[0].split()) <= 4:
            return trimmed(name[0])
    return brand


def _habitual_names(party: Introduction, role: Side | None, taken: set[str], text: str) -> list[str]:
    """Names that the text never defines: "our" beside "we", or "Customer" for the one customer."""
    own = {alias.lower() for alias in party.aliases}
    names = []
    for side, pronouns in PRONOUNS.items():
        is_used = f" {pronouns[0]} " in text or f"{pronouns[0].title()} " in text
        if own & set(pronouns) or (role == side and is_used and not taken & set(pronouns)):
            names += [pronoun for pronoun in pronouns if pronoun not in own]
    if role and not taken & set(titles := vocabulary().role_names[role]):
        used = [title.title() for title in titles if title.title() in text]
        names += [title for title in used if any(f"{title} {modal} " in text for modal in _MODALS)][:1]
    return names
