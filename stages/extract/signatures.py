"""Whether the copy that we were given is signed."""

import re

from stages.extract.passages import Contract

_MARKS = (
    "/s/",
    "docusigned by",
    "docusign envelope id",
    "electronically signed by",
    "digitally signed by",
    "e-signed by",
)
_EMPTY_LINE = re.compile(r"(?:by|signature|signed)\s{0,3}:?\s{0,9}(?:_{4}|\.{6})")
_DRAFT = re.compile(
    r"^[\W_]{0,9}(?:\w+ )?draft\b[^\n]{0,60}$|\bsubject to contract\b|\bfor discussion purposes only", re.M
)


def is_signed(contract: Contract) -> bool | None:
    """None when nothing shows, as in online terms."""
    if contract.document.e_signed or any(mark in contract.lower for mark in _MARKS):
        return True
    if _EMPTY_LINE.search(contract.lower) or _DRAFT.search(contract.document.text[:1500].lower()):
        return False
    return None
