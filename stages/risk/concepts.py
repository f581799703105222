"""Find the concepts of concepts.yaml in a sentence."""

import re
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import yaml

from data.playbook import DEFAULT_PLAYBOOK

READING: Path = DEFAULT_PLAYBOOK.parent / "reading"
SIDES = ("vendor", "customer")

# In "its own" and "Vendor's own", the "own" is no verb, so it goes with the word before.
_WORD = re.compile(r"[a-z]+(?:'s(?: own\b)?|(?<=its) own\b|(?<=their) own\b)?|[;:,]")
# Inflections only. Snowball would merge "customer" with "customization" and "will" with "willful".
_PLURAL = re.compile(r"(?<=[a-z]{2}[^su])s$")
_ENDING = re.compile(r"(?:(?<=[a-z]{3})(?:ied|ie|ed|ing|e|(?<=at)ion|(?<=[^aeiou])y)|(?<=^us)(?:ed|ing|e))$")
_DOUBLED = re.compile(r"(?<=[a-z]{2}([bglnprt]))\1$")
_KEPT_WHOLE = {
    "customers", "vendors", "note", "notes", "noted", "willing", "terms", "documentation", "information",
    "marketing", "provided", "fixed", "remaining", "goods", "liquidated", "aggregated", "fine", "following",
    "limiting",
}  # fmt: skip
"""Words whose stem is a word with another meaning."""

Phrase = tuple[str, ...]


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    word = re.split("[' ]", word)[0]
    return word if word in _KEPT_WHOLE else _DOUBLED.sub("", _ENDING.sub("", _PLURAL.sub("", word)))


@cache
def lexicon() -> dict[Phrase, tuple[str, ...]]:
    """The concepts of each phrase. The opening words of a phrase are there too, with none."""
    entries = yaml.load((READING / "concepts.yaml").read_bytes(), yaml.CBaseLoader)
    table: dict[Phrase, tuple[str, ...]] = {(mark,): (mark,) for mark in ";:,"}
    for concept, phrases in entries.items():
        for written in phrases.split(","):
            for phrase in product(*(map(stem, words_of(choices)) for choices in written.split())):
                for length in range(1, len(phrase) + 1):
                    table.setdefault(phrase[:length], ())
                if concept not in table[phrase]:
                    table[phrase] += (concept,)
    return table


def find_concepts(stems: list[str]) -> list[tuple[int, str]]:
    """Each concept with the position of its first word. The longest phrase wins."""
    table, found, used = lexicon(), [], 0
    for start, first in enumerate(stems):
        phrase: Phrase = (first,)
        if start < used or (concepts := table.get(phrase)) is None:
            continue
        used = start + 1
        for end in range(start + 1, len(stems)):
            phrase += (stems[end],)
            if (longer := table.get(phrase)) is None:
                break
            if longer:
                concepts, used = longer, end + 1
        # A phrase such as "Vendor decides" still names its party.
        names_party = used - start > 1 and "both" not in concepts and "others" not in concepts
        if names_party and first in SIDES:
            found.append((start, first))
        found += [(start, concept) for concept in concepts]
        if names_party and stems[used - 1] in SIDES and "filler" not in concepts:
            found.append((used - 1, stems[used - 1]))
    return found
