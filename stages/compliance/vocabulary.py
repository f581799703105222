"""Find the concepts of the regulation files in words. It works word by word, so nothing can backtrack."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from data.regulations import concepts

MOST_SKIPPED = 5
"""How many words `...` stands for in a phrase."""
STOPS = frozenset(",;:()")
_TOKEN = re.compile(r"[^\W_]+|[,;:()]")


class Hit(NamedTuple):
    """A concept, at a half-open range of words."""

    start: int
    end: int
    concept: str


class _Slot(NamedTuple):
    """One word of a phrase."""

    words: frozenset[str]
    stems: tuple[str, ...]
    after_gap: bool


class _Phrase(NamedTuple):
    concept: str
    cancels: bool
    rest: tuple[_Slot, ...]


def tokens(text: str) -> list[str]:
    """Words in lower case, and the marks that divide a sentence."""
    return _TOKEN.findall(text.lower())


def find_concepts(words: list[str]) -> list[Hit]:
    """In order of their start. `words` holds no marks."""
    hits: list[Hit] = []
    cancelled: set[tuple[str, int]] = set()
    for start, word in enumerate(words):
        alone, by_next, gapped = _opened_by(word)
        for concept in alone:
            hits.append(Hit(start, start + 1, concept))
        if (by_next or gapped) and start + 1 < len(words):
            for concept, cancels, rest in _opened_by_pair(word, words[start + 1]):
                if end := _match(rest, words, start + 1):
                    if cancels:
                        cancelled.update((concept, at) for at in range(start, end))
                    else:
                        hits.append(Hit(start, end, concept))
    return [hit for hit in hits if (hit.concept, hit.start) not in cancelled] if cancelled else hits


@cache
def openings(names: tuple[str, ...]) -> AhoCorasick:
    """Each phrase of the concepts up to its first choice or wildcard, to look for in single-spaced text.

    Only for concepts whose phrases open with plain words.
    """
    return AhoCorasick(
        re.split(r" \S*\||\*", phrase)[0] if len(phrase) > 3 else f" {phrase}"
        for name in names
        for phrase in concepts()[name].words
    )


def _match(slots: tuple[_Slot, ...], words: list[str], at: int) -> int:
    """Where the slots end when matched from `at`, or 0. A gap closes at the first word that fits."""
    for exact, stems, after_gap in slots:
        for word in words[at : at + 1 + MOST_SKIPPED * after_gap]:
            at += 1
            if word in exact or (stems and word.startswith(stems)):
                break
        else:
            return 0
    return at


@lru_cache(maxsize=50_000)
def _opened_by(word: str) -> tuple[set[str], list[_Phrase], list[_Phrase]]:
    """The concepts that a word is alone, and the phrases that it opens without and with a gap."""
    index = _index()
    keys = [word, *(f"{word[:length]}*" for length in range(2, min(len(word), 20) + 1))]
    phrases = [phrase for key in keys for phrase in index.get(key, ())]
    longer = [phrase for phrase in phrases if phrase.rest]
    return (
        {phrase.concept for phrase in phrases if not phrase.rest},
        [phrase for phrase in longer if not phrase.rest[0].after_gap],
        [phrase for phrase in longer if phrase.rest[0].after_gap],
    )


@lru_cache(maxsize=100_000)
def _opened_by_pair(word: str, following: str) -> list[_Phrase]:
    _, by_next, gapped = _opened_by(word)
    return [phrase for phrase in by_next if _match(phrase.rest[:1], [following], 0)] + gapped


@cache
def _index() -> dict[str, list[_Phrase]]:
    """Phrases by their first word."""
    index = defaultdict(list)
    for name, concept in concepts().items():
        for cancels, phrases in ((False, concept.words), (True, concept.but_not)):
            for phrase in phrases:
                first, *rest = phrase.replace("... ", "...").split()
                for word in first.split("|"):
                    index[word].append(_Phrase(name, cancels, tuple(map(_slot, rest))))
    return index


@cache
def _slot(choices: str) -> _Slot:
    words = choices.removeprefix("...").split("|")
    stems = tuple(word[:-1] for word in words if word.endswith("*"))
    return _Slot(frozenset(words), stems, choices.startswith("..."))
