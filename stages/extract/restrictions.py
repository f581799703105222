"""Promises not to poach, and whether data may leave the UK and the EEA."""

import re

from stages.extract.findings import Finding
from stages.extract.passages import Contract
from stages.extract.phrasebook import Phrasebook
from stages.extract.places import find_places
from stages.extract.vocabulary import vocabulary

_BOOK = Phrasebook("restrictions")


def find_non_solicit(contract: Contract) -> Finding[bool]:
    denials = []
    for passage in map(contract.with_list, contract.containing(_BOOK.keywords["poaching"])):
        ban, freedom = _BOOK["no_poaching"].search(passage.lower), _BOOK["free_to_hire"].search(passage.lower)
        if ban and not (freedom and freedom.start() <= ban.start() + 20):
            return Finding(True, "stated", (passage,))
        if freedom and re.search("solicit|recruit|hire", passage.lower):
            denials.append(passage)
    return Finding(False, "denied", (denials[0],)) if denials else Finding()


def find_data_transfer(contract: Contract) -> Finding[bool]:
    """True if data may go abroad, even with safeguards; False if it must stay, or go only with consent."""
    staying, leaving = [], []
    for passage in contract.containing(_BOOK.keywords["transfer"], _BOOK["data"]):
        lower = passage.lower
        if _BOOK["on_instructions"].search(lower):  # the GDPR's own formula says nothing of where data goes
            continue
        abroad = _BOOK["abroad"].search(lower)
        is_barred = abroad and _BOOK["barred"].search(lower, 0, abroad.end())
        if (is_barred and not _BOOK["with_safeguards"].search(lower)) or (
            not abroad and _BOOK["at_home"].search(lower)
        ):
            staying.append(passage)
        elif abroad or _is_held_abroad(lower):
            leaving.append(passage)
    if leaving:
        issues = ("Another passage keeps data in the UK or the EEA.",) if staying else ()
        return Finding(True, "contested" if staying else "stated", (leaving[0], *staying[:1]), issues)
    return Finding(False, "denied", (staying[0],)) if staying else Finding()


def _is_held_abroad(lower: str) -> bool:
    """As in "Customer Data is hosted in the United States"."""
    starts = [place.start for place in find_places(lower) if place.value not in vocabulary().uk_and_eea]
    starts += [match.start() for match in re.finditer(r"(?<=the )us\b", lower)]
    return any(_BOOK["held_in"].search(lower[max(start - 90, 0) : start]) for start in starts)
