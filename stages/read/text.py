"""Plain text. The characters stay as they are, because users compare quotes with their file."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from data.errors import Refused
from stages.read.content import Content

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
"""What editors save English in. With more to choose from, "£" is taken for a Polish letter."""
_FOREIGN_LETTER = re.compile(r"[^\W\x00-\x7f]")


def decode(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.6, preemptive_behaviour=False)
    match = min(matches, key=_strangeness, default=None)
    if match is None:
        raise Refused("The file is not English text: it is damaged, mislabelled or in another script.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def _strangeness(match: CharsetMatch) -> tuple[int, int]:
    """The library's own ranking turns "Client’s" into "Clientís" in one file in seven."""
    rank = _ENCODINGS.index(match.encoding) if match.encoding in _ENCODINGS else 0
    return len(_FOREIGN_LETTER.findall(str(match))) if rank else 0, rank


def read_text(data: bytes) -> Content:
    return Content(text=decode(data))
