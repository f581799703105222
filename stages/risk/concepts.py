"""Find the concepts of concepts.yaml in a sentence."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, product, repeat
from pathlib import Path

from ahocorasick_rs import AhoCorasick, MatchKind

from data.knowledge import load_yaml
from data.playbook import DEFAULT_PLAYBOOK
from data.records.base import SIDES

READING: Path = DEFAULT_PLAYBOOK.parent / "reading"

# In "its own" and "Vendor's own", the "own" is no verb, so it goes with the word before.
_WORD = re.compile(r"[a-z]++(?:'s(?: own\b)?| own\b(?:(?<=its own)|(?<=their own)))?+|[;:,]")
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
    word = word.partition("'")[0].removesuffix(" own")
    return word if word in _KEPT_WHOLE else _DOUBLED.sub("", _ENDING.sub("", _PLURAL.sub("", word)))


@cache
def _stems_of(choices: str) -> list[str]:
    return [stem(word) for word in words_of(choices)]


@cache
def lexicon() -> dict[Phrase, tuple[str, ...]]:
    """The concepts of each phrase."""
    entries = load_yaml(READING / "concepts.yaml")
    table: dict[Phrase, tuple[str, ...]] = {(mark,): (mark,) for mark in ";:,"}
    for concept, phrases in entries.items():
        for written in phrases.split(","):
            for phrase in product(*map(_stems_of, written.split())):
                if concept not in table.setdefault(phrase, ()):
                    table[phrase] += (concept,)
    return table


def find_concepts(stems: list[str]) -> list[tuple[int, str]]:
    """Each concept with the position of its first word. The longest phrase wins."""
    return _finder().find(stems)


class _Finder:
    """Each stem is spelt as one letter, so that a string search finds phrases and counts in words."""

    def __init__(self, table: dict[Phrase, tuple[str, ...]]) -> None:
        stems = dict.fromkeys(chain.from_iterable(table))
        self._letters = {word: chr(number) for number, word in enumerate(stems, start=1)}
        self._search = AhoCorasick(map(self._spell, table), MatchKind.LeftmostLongest)
        entries = list(table.items())
        self._meaning = cache(lambda phrase: _meaning(*entries[phrase]))  # a contract uses few of them

    def _spell(self, stems: Iterable[str]) -> str:
        return "".join(map(self._letters.get, stems, repeat("\0")))

    def find(self, stems: list[str]) -> list[tuple[int, str]]:
        return [
            (start + offset, concept)
            for phrase, start, _ in self._search.find_matches_as_indexes(self._spell(stems))
            for offset, concept in self._meaning(phrase)
        ]


@cache
def _finder() -> _Finder:
    return _Finder(lexicon())


def _meaning(phrase: Phrase, concepts: tuple[str, ...]) -> list[tuple[int, str]]:
    """A phrase's concepts, by word. One such as "Vendor decides" still names its party."""
    meaning = [(0, concept) for concept in concepts]
    if len(phrase) > 1 and "both" not in concepts and "others" not in concepts:
        if phrase[0] in SIDES:
            meaning.insert(0, (0, phrase[0]))
        if phrase[-1] in SIDES and "filler" not in concepts:
            meaning.append((len(phrase) - 1, phrase[-1]))
    return meaning
