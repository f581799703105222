"""A shallow parse of a sentence: its concepts, who acts on each, and whether it is negated.

"Customer may not assign" has the tags `assign`, `not:assign`, `customer:assign` and `customer:not:assign`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from data.records.base import SIDES
from stages.risk.concepts import find_concepts, stem, words_of

_CASES = {
    **dict.fromkeys(["to", "in", "with", "for", "on", "upon", "against", "unto"], "to_{}"),
    **{"by": "by_{}", "from": "from_{}", "of": "{}'s"},
}
"""How a party is written in the gist after each preposition. A subject is plain `vendor`."""
_PARTIES = (*SIDES, "both")
_PARTY_OF = {case.format(party): party for party in _PARTIES for case in ("{}", *_CASES.values())}
_OPENING_WORDS, _PASSIVE_WORDS, _SUBJECT_WORDS = 4, 8, 25
"""How far to look for an opening possessive, for the "be" of a passive, and for a new clause's verb."""
_OPENERS = {",", ";", ":", "and", "but", "while", "whereas", "so", "then", "which", "a", "b", "c", "i", "ii"}
_BEFORE_SUBJECT = _OPENERS | {
    "if", "that", "unless", "when", "where", "once", "until", "because", "should", "shall", "will", "may",
    "as", "whenever", "whatever", "although", "before", "after", "only", "anything", "everything", "what",
    "event", "neither", "nor",
}  # fmt: skip
_AFTER_SUBJECT = {
    "shall", "will", "may", "can", "cannot", "must", "hereby", "has", "have", "does", "do", "reserves",
}  # fmt: skip
_FINITE_VERBS = _AFTER_SUBJECT | {"is", "are"}
_POSSESSED = {
    "data", "content", "material", "materials", "information", "technology", "ip", "property", "software",
}  # fmt: skip
_NEGATORS = {"not", "no_duty", "disclaim"}
_ASIDES = {"if", "except", "regardless", "override"}
"""These open a clause that ends at the next comma, where the main clause goes on."""
_RESTRAINTS = {"cap", "disclaim", "restrain", "not", "waive", "discount"}
_DENIAL_REACH, _BANNED_REACH = 7, 10
"""In concepts: how far "nothing in" looks ahead for its verb, and "is prohibited" back for its subject."""
_SILENT = {"filler", ",", ":", ";"}
_MODALS = {"may", "must"}
_GRAMMAR = {"banned", "but", *_SILENT, *_ASIDES, *_PARTIES, *_NEGATORS}
"""The concepts that change how the others are read."""


@dataclass(slots=True)
class Gist:
    stems: list[str]
    concepts: list[str]
    """In order. A negated one is written `not:assign`."""
    tags: frozenset[str]
    turns: list[tuple[int, str, bool]]
    """Each word at which the actor or the negation may change, with what they become. The first is word 0."""


class _Mention:
    """A concept in its part of a sentence. Few differ, so each is made once, by `_mention`."""

    def __init__(self, concept: str, actor: str, negated: bool, aside: str) -> None:
        self.concept, self.actor, self.negated, self.aside = concept, actor, negated, aside
        self.written = f"not:{concept}" if negated else concept
        tags = [concept, f"{aside or 'main'}:{concept}"]
        if party := _PARTY_OF.get(concept):
            tags += [f"names:{party}", *([f"subject:{party}"] if concept == actor else [])]
        else:
            signed = f"{'not' if negated else 'yes'}:{concept}"
            tags += [signed, *([f"{actor}:{concept}", f"{actor}:{signed}"] if actor else [])]
        self.tags = frozenset(tags)


_mention = cache(_Mention)


def gist_of(text: str) -> Gist:
    """`text` comes from `Cast.recast`."""
    words = words_of(text)
    stems = list(map(stem, words))
    mentions: list[_Mention] = []
    actor, negated, aside = "", False, ""
    main_clause = actor, negated
    turns = [(0, actor, negated)]
    found = find_concepts(stems)
    for position, concept in _with_denials(found, words) if "nothing" in words else found:
        if concept not in _GRAMMAR:
            if negated and concept in _MODALS and _follows_and(words, position):
                negated = False  # "shall not sell it and shall delete it"
                turns.append((position + 1, actor, negated))
            mentions.append(_mention(concept, actor, negated, aside))
            continue
        if concept == "," and not (aside or negated):
            continue
        if concept == "banned":
            _negate_clause(mentions)
        elif concept in _ASIDES:
            main_clause = main_clause if aside else (actor, negated)
            negated, aside = False, concept
        elif concept == "," and aside:
            (actor, negated), aside = main_clause, ""
        elif concept in (";", "but") or (concept == "," and _joins_a_clause(words, position)):
            negated, aside = False, ""
        elif concept in _PARTIES:
            party, before = concept, words[position - 1] if position else ","
            concept = _case(party, words, position, is_first=not actor)
            if concept == party and (party != "both" or not actor or before in _BEFORE_SUBJECT):
                # "and Vendor may" starts afresh; "in no event will Vendor be" does not
                actor, negated = party, negated and before not in _OPENERS
            elif not actor and concept.endswith("'s") and position < _OPENING_WORDS:
                actor = party  # "Vendor's liability is limited"
            elif before == "by" and "be" in words[max(position - _PASSIVE_WORDS, 0) : position]:
                _give_to(party, mentions)
        if concept not in _SILENT:
            mentions.append(_mention(concept, actor, negated and concept not in _PARTY_OF, aside))
            negated = negated or concept in _NEGATORS
        turns.append((position + 1, actor, negated))
    tags = frozenset().union(*[mention.tags for mention in mentions])
    return Gist(stems, [mention.written for mention in mentions], tags, turns)


def _with_denials(found: list[tuple[int, str]], words: list[str]) -> Iterator[tuple[int, str]]:
    """Tell "nothing in it transfers the data", a denial, from "nothing in it limits the duty"."""
    for index, (position, concept) in enumerate(found):
        if concept == "carve_out" and words[position] == "nothing":
            following = {later for _, later in found[index + 1 : index + _DENIAL_REACH]}
            concept = "not" if following.isdisjoint(_RESTRAINTS) else concept
        yield position, concept


def _follows_and(words: list[str], modal: int) -> bool:
    """Not for "and cannot", whose modal is itself the negation."""
    return modal > 0 and words[modal - 1] == "and" and words[modal] != "cannot"


def _joins_a_clause(words: list[str], comma: int) -> bool:
    """Whether ", and" or ", so" opens a clause with its own verb, rather than ending a list."""
    if comma + 1 == len(words) or words[comma + 1] not in ("and", "so"):
        return False
    return not _FINITE_VERBS.isdisjoint(words[comma + 2 : comma + _SUBJECT_WORDS])


def _negate_clause(mentions: list[_Mention]) -> None:
    """In "selling the data is prohibited", the negation comes after what it negates."""
    for index in reversed(range(max(len(mentions) - _BANNED_REACH, 0), len(mentions))):
        old = mentions[index]
        if old.concept == "but":
            return
        mentions[index] = _mention(old.concept, old.actor, old.concept not in _PARTY_OF, old.aside)


def _give_to(agent: str, mentions: list[_Mention]) -> None:
    """In "may be ended by Vendor", everything back to the modal is the vendor's doing."""
    for index in reversed(range(max(len(mentions) - _PASSIVE_WORDS, 0), len(mentions))):
        old = mentions[index]
        if old.concept in _PARTY_OF:
            return
        mentions[index] = _mention(old.concept, agent, old.negated, old.aside)
        if old.concept in _MODALS:
            return


def _case(party: str, words: list[str], position: int, is_first: bool) -> str:
    """The party's part in the sentence: subject, owner, object, or after a preposition."""
    if party == "both":
        match words[position + 1 : position + 4]:
            case ["of", "vendor's" | "customer's" as owner, owned] if owned != "and":
                return owner  # "each of Vendor's affiliates"
        return party
    before = words[position - 1] if position else ","
    after = words[position + 1] if position + 1 < len(words) else ""
    if "'" in words[position] or after in _POSSESSED:
        return f"{party}'s"
    if before in _CASES:
        return _CASES[before].format(party)
    opens_a_list = is_first and after in ("or", "and")  # "in no event will the Vendor or its agents"
    return party if before in _BEFORE_SUBJECT or after in _AFTER_SUBJECT or opens_a_list else f"to_{party}"
