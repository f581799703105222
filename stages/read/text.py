"""Plain text. The characters stay as they are, because users compare quotes with their file."""

from charset_normalizer import from_bytes

from data.errors import Refused
from stages.read.content import Content

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
"""What editors save English in. With more to choose from, "£" is taken for a Polish letter."""


def decode(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise Refused("The file is not English text: it is damaged, mislabelled or in another script.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_text(data: bytes) -> Content:
    return Content(text=decode(data))
