"""Whether the copy that we were given is signed."""

from stages.extract.passages import Contract
from stages.extract.phrasebook import Phrasebook

_BOOK = Phrasebook("signatures")
_TOP = 1500


def is_signed(contract: Contract) -> bool | None:
    """None when nothing shows, as in online terms."""
    if contract.document.e_signed or any(contract.keyword_offsets[mark] for mark in _BOOK.keywords["signed"]):
        return True
    top = contract.document.text[:_TOP].lower()
    return False if _BOOK["empty_line"].search(contract.lower) or _BOOK["draft_legend"].search(top) else None
