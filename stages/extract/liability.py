"""The vendor's general cap, picked from all the caps in a contract."""

from collections.abc import Sequence
from dataclasses import replace

from data.records.terms import LiabilityCap, Party
from stages.extract.caps import BOOK, CapReading, carve_outs_in, read_amount, read_caps
from stages.extract.findings import Finding
from stages.extract.passages import Contract, Passage

_NEARBY = 2500


def find_liability_cap(contract: Contract, parties: Sequence[Party]) -> Finding[LiabilityCap]:
    readings = [
        (passage, reading)
        for passage in map(contract.with_list, contract.containing(BOOK.keywords["cap"], BOOK["may_cap"]))
        for reading in read_caps(passage.text, parties)
    ]
    general = [
        (p, reading)
        for p, reading in readings
        if reading.scope == "general" and _is_general(contract, p, reading)
    ]
    of_vendor = [(passage, reading) for passage, reading in general if reading.protects != {"customer"}]
    if not of_vendor:
        return Finding()
    passage, reading = min(of_vendor, key=lambda pair: _rank(contract, *pair))
    reading, definition = _follow(contract, reading)
    passages = (passage, definition) if definition else (passage,)
    issues = (reading.issue,) if reading.issue else ()
    if reading.cap is None:
        return Finding(None, "unreadable", passages, issues)
    if reading.cap.kind == "uncapped":
        return Finding(reading.cap, "uncapped", passages)
    if reading.cap.kind != "fixed" and reading.cap.months is None and not issues:
        issues = ("The cap is measured by the fees, but not by those of a set number of months.",)

    nearby = contract.between(max(passage.start - _NEARBY, 0), passage.end + _NEARBY)
    lifting = [
        contract.with_list(p)
        for p in nearby
        if p.start != passage.start and BOOK["lifts_cap"].search(p.lower)
    ]
    lifting += [
        p
        for p, r in readings
        if r.scope == "special" and p != passage and abs(p.start - passage.start) < _NEARBY
    ]
    lifting = [p for p in dict.fromkeys(lifting) if carve_outs_in(p.lower)]
    exceptions = [*BOOK["exception"].findall(passage.lower), *(p.lower for p in lifting)]
    mutual = any("customer" in r.protects and not (r.cap and r.cap.kind == "uncapped") for _, r in general)
    cap = reading.cap.model_copy(update={"mutual": mutual, "carve_outs": carve_outs_in(" ".join(exceptions))})
    return Finding(cap, "stated", (*passages, *lifting), issues)


def _is_general(contract: Contract, passage: Passage, reading: CapReading) -> bool:
    """Not under "Beta features" or "Insurance"; a vague limit counts only where the topic is liability."""
    headings = contract.heading(passage)
    own = headings.rpartition(" / ")[2]
    if BOOK["side_heading"].search(own) and "liab" not in own:
        return False
    if "liab" in passage.lower + headings or "damages" in passage.lower:
        return True
    return reading.has_figure and (contract.is_short or bool(BOOK["all_claims"].search(passage.lower)))


def _rank(contract: Contract, passage: Passage, reading: CapReading) -> tuple[bool, ...]:
    """A limit before "unlimited", a cap on all liability before one on a remedy, a figure before none."""
    return (
        bool(reading.cap and reading.cap.kind == "uncapped"),
        "liab" not in passage.lower + contract.heading(passage),
        not BOOK["all_claims"].search(passage.lower),
        not reading.has_figure,
    )


def _follow(contract: Contract, reading: CapReading) -> tuple[CapReading, Passage | None]:
    """Read "the General Cap" where it is defined, or beside its label on a cover page."""
    if not (name := reading.defined_as):
        return reading, None
    meaning = contract.meaning(name)
    labelled = [p for p in contract.containing([name.lower()]) if p.lower.startswith(name.lower())]
    for passage in [meaning, *labelled] if meaning else labelled:
        cap, issue = read_amount(passage.text[len(name) :])
        if cap or issue:
            return replace(reading, cap=cap, issue=issue), passage
    return replace(reading, issue=f'The cap is "the {name}", and this text does not give its amount.'), None
