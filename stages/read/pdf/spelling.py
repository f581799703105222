"""Undoes what typesetting does to words: ligatures, curly quotes, and hyphens at the ends of lines."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

_REPLACEMENTS = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys("\ufffe\x02\u00ad", "-"),  # within a line these are printed hyphens
    **dict.fromkeys("\uf0b7\uf0a7", "•"),  # Word's bullets, from the Symbol and Wingdings fonts
    **dict.fromkeys("“”", '"'),  # OCR mixes curly and straight, so both paths give straight ones
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("\x00\u200b\ufeff", ""),
}
_HYPHENS = ("-", "\ufffe", "\x02", "\u00ad")
_LETTERS = re.compile(r"[^\W\d_]*")
_NUMBER = r"one|two|three|four|five|six|twelve|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
_KEEP_HYPHEN_AFTER = re.compile(rf"{_NUMBER}|non|self|third|then|well|cross|long|short|royalty|fully|e")
_KEEP_HYPHEN_BEFORE = re.compile(
    r"party|free|based|related|current|existing|owned|term|time|up|of|to|the|by|out|off|day|month|year|site"
    r"|specific|wide|house|pocket|looking"
)
_SUFFIX = re.compile(r"ment|tion|ation|able|ably|abilit|ance|ence|ness|ship|ing|standing")
_SUSPENDED = ("and", "or")  # pre- and post-termination


def mend_characters(text: str) -> str:
    for printed, meant in _REPLACEMENTS.items():
        text = text.replace(printed, meant)
    return text


class Hyphens:
    """Tells "termi-nation" from "non-renewal", mostly by how the contract spells the word elsewhere."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = lines

    @cached_property
    def _words(self) -> set[str]:
        words = mend_characters(" ".join(set(" ".join(self._lines).split()))).lower()
        return {word.strip(".,;:()[]\"'") for word in words.split()}

    def joined(self, line: str, following: str) -> str:
        """A line with the ending that joins it to the next."""
        if not line.endswith(_HYPHENS) or line[-2:-1] in " -":
            return line + " "
        word = mend_characters(line[:-1].rpartition(" ")[2]).lstrip('(["“')
        head = word.rpartition("-")[2]
        tail = _leading_letters(mend_characters(following[:40]))
        if tail in _SUSPENDED and not following.startswith(f"{tail}-"):
            return line[:-1] + "- "
        same_case = tail.isupper() if head.isupper() else tail.islower()
        if head.isalpha() and same_case and self._is_one_word(head.lower(), tail.lower()):
            return line[:-1]
        return line[:-1] + "-"

    def _is_one_word(self, head: str, tail: str) -> bool:
        if f"{head}-{tail}" in self._words:
            return False
        if head + tail in self._words:
            return True
        if head in self._words and min(len(head), len(tail)) > 4 and not _SUFFIX.match(tail):  # public-facing
            return False
        return not (_KEEP_HYPHEN_AFTER.fullmatch(head) or _KEEP_HYPHEN_BEFORE.fullmatch(tail))


def _leading_letters(text: str) -> str:
    match = _LETTERS.match(text)
    return match[0] if match else ""
