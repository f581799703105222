"""Bytes as text, for contracts and playbooks alike."""

import sys

import chardet

from data.errors import Refused

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
"""What editors save English in. With more to choose from, "£" is taken for a Polish letter."""


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=sys.maxsize, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise Refused("The file is not English text: it is damaged, mislabelled or in another script.")
    return data.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")
