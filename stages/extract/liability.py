"""The vendor's general cap, picked from all the caps in a contract."""

import re
from collections.abc import Sequence
from dataclasses import replace

from data.records.terms import LiabilityCap, Party
from stages.extract.caps import CapReading, carve_outs_in, exceptions_in, read_amount, read_caps
from stages.extract.findings import Finding, gap
from stages.extract.passages import Contract, Passage

_MAY_CAP = re.compile(
    r"exceed|excess|limit|\bcap|capped|(?:more|greater|higher) than|maxim|the most|at most|up to|ceiling|out at"
    r"|restricted|confined|beyond|above|(?:total|aggregate|entire) liability"
)
# "The cap does not apply to", "Nothing in this Agreement limits", '"Excluded Claims" means'
_LIFTS_CAP = re.compile(
    rf"\b(?:limit|cap|exclusion|section|clause|foregoing)\w*{gap(120)}\b(?:not|never) (?:apply|limit|cover)"
    rf"|\b(?:nothing|neither party|none of)\b{gap(100)}\b(?:limits?|excludes?|appl(?:y|ies))\b"
    r'|\b(?:excluded|uncapped|unlimited) (?:claims?|liabilit\w+)"|\b(?:is|are|be|remains?) (?:unlimited|uncapped)'
)
_NEARBY = 2500


def find_liability_cap(contract: Contract, parties: Sequence[Party]) -> Finding[LiabilityCap]:
    keywords = ("liab", "damages", "recover", " owe", "exposure", "responsib", " cap", "hook", "pay you")
    readings = [
        (passage, reading)
        for passage in map(contract.with_list, contract.containing(*keywords, also=_MAY_CAP))
        for reading in read_caps(passage.text, parties)
    ]
    general = [
        (passage, reading)
        for passage, reading in readings
        if reading.scope == "general"
        and not re.search(r"trial|beta|\bfree\b|insurance", _heading(contract, passage))
    ]
    of_vendor = [(passage, reading) for passage, reading in general if reading.protects != {"customer"}]
    if not of_vendor:
        return Finding()
    passage, reading = min(of_vendor, key=lambda pair: _rank(contract, *pair))
    passages = [passage]
    if reading.defined_as:
        reading = _follow(contract, reading, passages)
    issues = (reading.issue,) if reading.issue else ()
    if reading.cap is None:
        return Finding(None, "unreadable", tuple(passages), issues)
    if reading.cap.kind == "uncapped":
        return Finding(reading.cap, "uncapped", tuple(passages))
    if reading.cap.kind != "fixed" and reading.cap.months is None and not issues:
        issues = ("The cap is measured by the fees, but not by those of a set number of months.",)

    nearby = contract.between(max(passage.start - _NEARBY, 0), passage.end + _NEARBY)
    lifting = [
        contract.with_list(p) for p in nearby if p.start != passage.start and _LIFTS_CAP.search(p.lower)
    ]
    lifting = [p for p in lifting if carve_outs_in(p.lower)]
    carve_outs = exceptions_in(passage.lower) + [name for p in lifting for name in carve_outs_in(p.lower)]
    mutual = any("customer" in r.protects and r.cap and r.cap.kind != "uncapped" for _, r in general)
    is_impersonal = not reading.protects and not any(r.protects == {"customer"} for _, r in general)
    cap = reading.cap.model_copy(
        update={
            "mutual": mutual or "customer" in reading.protects or (is_impersonal and "part" in passage.lower),
            "carve_outs": list(dict.fromkeys(carve_outs)),
        }
    )
    return Finding(cap, "stated", (*passages, *lifting), issues)


def _heading(contract: Contract, passage: Passage) -> str:
    heading = contract.heading(passage).rpartition(" / ")[2]
    return "" if "liab" in heading else heading


def _rank(contract: Contract, passage: Passage, reading: CapReading) -> tuple[bool, ...]:
    """A stated limit before "unlimited", a cap on all liability before one on a remedy, a figure before none."""
    cap = reading.cap
    return (
        bool(cap and cap.kind == "uncapped"),
        "liab" not in passage.lower + contract.heading(passage),
        not re.search(
            r"\b(?:total|aggregate|cumulative|maximum|entire|all claims|in no event)\b", passage.lower
        ),
        not (reading.defined_as or (cap and (cap.months or cap.amount))),
    )


def _follow(contract: Contract, reading: CapReading, passages: list[Passage]) -> CapReading:
    """Read "the General Cap" where it is defined, or beside its label on a cover page."""
    name = reading.defined_as or ""
    meaning = contract.meaning(name)
    labelled = [p for p in contract.containing(name.lower()) if p.lower.startswith(name.lower())]
    for passage in [meaning, *labelled] if meaning else labelled:
        cap, issue = read_amount(passage.text[len(name) :])
        if cap or issue:
            passages.append(passage)
            return replace(reading, cap=cap, issue=issue)
    return replace(reading, issue=f'The cap is "the {name}", and this text does not give its amount.')
