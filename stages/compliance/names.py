"""Where a text names a statute, an instrument or a place."""

import re
from collections import defaultdict
from functools import cache

from data.regulations.names import names

_WORD = re.compile(r"[^\W_]+")


def find_names(text: str) -> dict[str, list[int]]:
    """The offsets of each name that is there, in order. A longer spelling hides those inside it."""
    spellings, lengths = _spellings()
    matches = list(_WORD.finditer(text))
    words = [match[0].lower() for match in matches]
    found = defaultdict(list)
    taken = 0
    for at, word in enumerate(words):
        if word not in lengths or at < taken:
            continue
        for length in lengths[word]:
            if named := spellings.get(tuple(words[at : at + length])):
                for name in named:
                    found[name].append(matches[at].start())
                taken = at + length
                break
    return dict(found)


@cache
def _spellings() -> tuple[dict[tuple[str, ...], set[str]], dict[str, list[int]]]:
    """The names that a run of words spells, and by first word the lengths of those runs, longest first."""
    spellings = defaultdict(set)
    lengths = defaultdict(set)
    for name, written in names().items():
        for spelling in written:
            words = tuple(_WORD.findall(spelling.lower()))
            spellings[words].add(name)
            lengths[words[0]].add(len(words))
    return dict(spellings), {word: sorted(counts, reverse=True) for word, counts in lengths.items()}
