"""Turn a sentence into tags: the concepts that it holds, who acts on each, and whether it is negated.

"Customer may not assign" gives `assign`, `not:assign`, `customer:assign` and `customer:not:assign`.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import yaml

from data.playbook import DEFAULT_PLAYBOOK

READING: Path = DEFAULT_PLAYBOOK.parent / "reading"
PARTIES = ("vendor", "customer", "both")

_WORD = re.compile(r"[a-z]+|[;:,]")
_POSSESSIVE = re.compile(r"'s(?: own)?\b|(?<=its) own\b|(?<=their) own\b")  # this "own" is no verb
# Inflections only. Snowball would merge "customer" with "customization" and "will" with "willful".
_PLURAL = re.compile(r"(?<=[a-z]{2}[^su])s$")
_ENDING = re.compile(
    r"(?<=[a-z]{3})(?:ed|ing|e|(?<=at)ion|(?<=[^aeiou])y)$|(?<=[a-z]{3})i(?:ed|e)$|(?<=^us)(?:ed|ing|e)$"
)
_DOUBLED = re.compile(r"(?<=[a-z]{2}([bglnprt]))\1$")
_KEPT_WHOLE = frozenset(
    "customers vendors note notes noted willing terms documentation information marketing provided fixed "
    "remaining goods liquidated aggregated fine".split()
)
"""Words whose stem is a word with another meaning."""
_VERBS = frozenset(
    "may must not warrant disclaim own retain licence assign indemnify waive no_duty terminate suspend".split()
)
"""A party just before one of these is the subject."""
_SUBJECT_REACH = 3
_NEGATORS = frozenset({"not", "no_duty", "disclaim"})
_NEW_CLAUSE = frozenset({";", "but", "except"})

Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Gist:
    stems: list[str]
    concepts: list[str]
    """In order. A negated one is written `not:assign`."""
    tags: frozenset[str]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    if word in _KEPT_WHOLE:
        return word
    return _DOUBLED.sub("", _ENDING.sub("", _PLURAL.sub("", word)))


def stems_of(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(_POSSESSIVE.sub("", text.lower()))]


@cache
def lexicon() -> dict[Phrase, tuple[str, ...]]:
    """The concepts of each phrase. The opening words of a phrase are there too, with none."""
    entries = yaml.load((READING / "concepts.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    table: dict[Phrase, tuple[str, ...]] = {(mark,): (mark,) for mark in ";:,"}
    for concept, phrases in entries.items():
        for written in phrases.split(","):
            for phrase in product(*(stems_of(word) for word in written.split())):
                for length in range(1, len(phrase) + 1):
                    table.setdefault(phrase[:length], ())
                if concept not in table[phrase]:
                    table[phrase] += (concept,)
    return table


def _find(stems: list[str]) -> list[tuple[int, str]]:
    """Each concept with the position of its phrase's last word."""
    table, found, start = lexicon(), [], 0
    while start < len(stems):
        end = reach = start + 1
        concepts: tuple[str, ...] = ()
        while reach <= len(stems) and (entry := table.get(tuple(stems[start:reach]))) is not None:
            if entry:
                concepts, end = entry, reach
            reach += 1
        for concept in concepts:
            found.append((end, concept))
        if end - start > 1 and concepts and stems[start] in _PARTY_STEMS and "both" not in concepts:
            found.insert(-len(concepts), (start + 1, _PARTY_STEMS[stems[start]]))
        start = end
    return found


_PARTY_STEMS = {stems_of(party)[0]: party for party in ("vendor", "customer")}


def gist_of(text: str) -> Gist:
    """`text` comes from `Cast.recast`."""
    stems = stems_of(text)
    concepts: list[str] = []
    tags: set[str] = set()
    actor = party = None
    party_end, negated, proviso, previous = 0, False, False, ""
    for end, concept in _find(stems):
        if concept in _NEW_CLAUSE:
            negated, proviso = False, concept == "except"
        if concept in ("filler", ",", ":", ";"):
            party = party if concept == "filler" else None
            continue
        if concept in PARTIES:
            party, party_end = concept, end
            actor = actor or concept
        elif concept in ("data", "service") and end - party_end == 1:  # "Customer Data may be sold"
            actor, party = actor if concepts[:-1] else None, None
        elif party and concept in _VERBS and end - party_end <= _SUBJECT_REACH:
            # "and Vendor may" starts afresh; "in no event will Vendor be" does not
            if (
                concept in ("may", "must")
                and stems[party_end - 2] in ("and", ",", "while")
                and party != actor
            ):
                negated = False
            actor, proviso, party = party, proviso and previous != ",", None
            tags.add(f"subject:{actor}")
        signed = f"not:{concept}" if negated and concept not in PARTIES else concept
        tags.update((concept, signed if negated else f"yes:{concept}"))
        if actor:
            tags.update((f"{actor}:{concept}", f"{actor}:{'not' if negated else 'yes'}:{concept}"))
        if proviso:
            tags.add(f"except:{concept}")
        if previous:
            tags.add(f"{previous}>{concept}")
        concepts.append(signed)
        negated, previous = negated or concept in _NEGATORS, concept
    return Gist(stems, concepts, frozenset(tags))
