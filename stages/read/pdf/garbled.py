"""Tells a text layer that does not say what the page shows, as when a font lacks its table of letters."""

import re

from stages.read.pdf.page import Line

_NO_CHARACTER = r"\x00\x01\x03-\x08\x0b\x0c\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd"
_UNKNOWN = re.compile(rf"[{_NO_CHARACTER}]")
_UNKNOWN_IN_WORD = re.compile(rf"[{_NO_CHARACTER}](?=[\w{_NO_CHARACTER}])(?<=[\w{_NO_CHARACTER}].)")
_COMMON_WORD = re.compile(r" (?:the|of|and|to|or|in|any|is|for|by|THE|OF|AND|TO|OR) ")
_COMMON_LETTERS = frozenset("etaoinsr")
"""Over half of the letters in any language written in Latin script."""
_MIN_LETTERS = 25


class Garbling:
    """Judges the pages of one PDF."""

    def __init__(self) -> None:
        self._met = False

    def affects(self, text: str, lines: list[Line]) -> bool:
        """A page too short to judge is suspect once another was garbled."""
        suspect = self._met and bool(lines) and not _has_common_word(text)
        garbled = suspect or _is_garbled(text, lines)
        self._met |= garbled
        return garbled


def _is_garbled(text: str, lines: list[Line]) -> bool:
    if _UNKNOWN.search(text) and len(_UNKNOWN_IN_WORD.findall(text)) >= 2:  # a lone one is a bullet or a tick
        return True
    long = [line.text for line in lines if len(line.text) > _MIN_LETTERS]
    nonsense = [text for text in long if not _has_common_word(text) and _is_nonsense(text)]
    return len(nonsense) >= min(2, len(long)) > 0 and not _is_another_script(" ".join(nonsense))


def _has_common_word(text: str) -> bool:
    return " the " in text or _COMMON_WORD.search(text) is not None


def _is_nonsense(text: str) -> bool:
    if " " not in text:
        return len(text) > 60 and sum(map(str.isalpha, text)) > 0.9 * len(text)  # words run together
    lower = text.lower()
    if sum(map(lower.count, _COMMON_LETTERS)) > len(text) / 3:
        return False
    letters = [letter for letter in lower if letter.isalpha()]
    if len(letters) < _MIN_LETTERS:
        marks = set(text) - set(letters)
        return len({mark for mark in marks if not mark.isalnum()}) > 12  # !"#$%&' for the first glyphs
    return len(set(letters)) > 10 and sum(letter in _COMMON_LETTERS for letter in letters) < len(letters) / 3


def _is_another_script(text: str) -> bool:
    """OCR would not make English of Greek or Chinese."""
    return sum("\u0370" <= letter < "\ud800" and letter.isalpha() for letter in text) > len(text) / 2
