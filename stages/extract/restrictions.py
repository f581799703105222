"""Promises not to poach, and whether data may leave the UK and the EEA."""

import re

from stages.extract.findings import Finding, gap
from stages.extract.passages import Contract
from stages.extract.places import find_places
from stages.extract.vocabulary import vocabulary

_NOT = r"\b(?:not|no|neither|nor|never|refrain|cannot|won't|can't|prohibited|barred)\b"
_PEOPLE = r"\b(?:employ\w+|personnel|staff|contractors?|consultants?|workers?|people|team|engineers?|customers?|clients?)\b"
# "shall not solicit or hire any employee"
_NO_POACHING = re.compile(
    rf"{_NOT}.{{0,300}}\b(?:solicit|entice|poach|recruit|induce|hire|offer employment)\b{gap(160)}{_PEOPLE}|\bnon-?solicit\w* ?(?:clause|of|for|applies|:)"
)
_FREE_TO_HIRE = re.compile(
    rf"\bno non-?solicit|non-?solicit\w*: (?:no|none)|\b(?:nothing|not)\b{gap(60)}\b(?:restrict|prevent|prohibit|preclude)|\bfree to (?:solicit|hire|recruit)"
)

_EUROPE = r"(?:the )?(?:eea|european (?:economic area|union)|eu|europe|uk|united kingdom)\b"
_DATA = re.compile(r"\bdata\b|personal information|your (?:information|content)")
_MOVE = r"\b(?:transfer|process|stor|host|export|access|mov|sen[dt]|leav|resid|kept|held|locat)\w*"
_ABROAD = re.compile(
    rf"{_MOVE}{gap(160)}\b(?:(?:outside|out of|beyond)(?: of)? {_EUROPE}|third countr|any (?:other )?(?:country|jurisdiction|location)|anywhere|other countries|globally)"
    rf"|\bleaves? {_EUROPE}|standard contractual clauses|data privacy framework"
)
_AT_HOME = re.compile(
    rf"\b(?:only|solely|exclusively|remains?|stays?|kept)\b{gap(60)}\b(?:in|within|inside) {_EUROPE}|\b(?:in|within) {_EUROPE} only"
)
_HELD_IN = re.compile(
    rf"\b(?:transfer(?:red|s)?|process(?:ed|es)?|stor(?:e|ed|es)|host(?:ed|s)?)\b{gap(60)}\b(?:in|to) (?:the )?$"
)
_WITH_SAFEGUARDS = re.compile(
    r"\b(?:unless|except|without (?:first )?(?:\w+ ){0,3}(?:safeguards|ensuring))\b(?![^.;]{0,80}(?:consent|approv|authori[sz]|instruct))"
)


def find_non_solicit(contract: Contract) -> Finding[bool]:
    passages = [
        contract.with_list(p)
        for p in contract.containing("solicit", "entice", "poach", "recruit", " hire", "induce")
    ]
    for passage in passages:
        ban, freedom = _NO_POACHING.search(passage.lower), _FREE_TO_HIRE.search(passage.lower)
        if ban and not (freedom and freedom.start() <= ban.start() + 20):
            return Finding(True, "stated", (passage,))
    denials = [passage for passage in passages if _FREE_TO_HIRE.search(passage.lower)]
    return Finding(False, "denied", (denials[0],)) if denials else Finding()


def find_data_transfer(contract: Contract) -> Finding[bool]:
    """True if data may go abroad, even with safeguards; False if it must stay, or go only with consent."""
    keywords = (
        "transfer",
        "outside",
        "hosted",
        "stored",
        "store ",
        "processed",
        "contractual clauses",
        "eea",
        "europe",
        "privacy framework",
    )
    staying, leaving = [], []
    for passage in contract.containing(*keywords, also=_DATA):
        lower = passage.lower
        abroad = _ABROAD.search(lower)
        barred = (
            abroad and re.search(_NOT, lower[: abroad.start() + 10]) and not _WITH_SAFEGUARDS.search(lower)
        )
        if barred or (not abroad and _AT_HOME.search(lower)):
            staying.append(passage)
        elif abroad or _held_abroad(lower):
            leaving.append(passage)
    if leaving:
        issues = ("Another passage keeps data in the UK or the EEA.",) if staying else ()
        return Finding(True, "contested" if staying else "stated", (leaving[0], *staying[:1]), issues)
    return Finding(False, "denied", (staying[0],)) if staying else Finding()


def _held_abroad(lower: str) -> bool:
    """As in "Customer Data is hosted in the United States"."""
    starts = [place.start for place in find_places(lower) if place.value not in vocabulary().uk_and_eea]
    starts += [match.start() for match in re.finditer(r"(?<=the )us\b", lower)]
    return any(_HELD_IN.search(lower[max(start - 90, 0) : start]) for start in starts)
