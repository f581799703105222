"""Promised uptime, and how soon a breach of security is reported."""

import re
from collections.abc import Sequence
from dataclasses import replace

from data.records.terms import Number, Party, tidy
from stages.extract.actors import find_actors
from stages.extract.defined_periods import DefinedPeriods
from stages.extract.findings import Finding, choose, cued, measured
from stages.extract.passages import Contract, Passage
from stages.extract.phrasebook import Phrasebook
from stages.parsing import find_percentages

_BOOK = Phrasebook("service")
LOWEST_UPTIME = 75
_MODAL = re.compile(r" (?:shall|will|must|agrees?)\b")


def find_uptime(contract: Contract) -> Finding[Number]:
    """The promise, else the level below which credits begin, else what a limit on downtime leaves."""
    passages = contract.containing(_BOOK.keywords["percent"], _BOOK["about_uptime"])
    mentions = [
        replace(mention, rank=mention.way != "promised")
        for mention in cued(passages, find_percentages, _BOOK.cues["uptime"], _BOOK.cues["not_uptime"])
        if all(LOWEST_UPTIME <= percent <= 100 for percent in mention.found.readings)
        # Blanks and a round 100% are common in clauses where "available" means something else.
        and (
            mention.found.readings not in ((), (100,)) or _BOOK["names_uptime"].search(mention.passage.lower)
        )
    ]
    for mention in cued(passages, find_percentages, _BOOK.cues["downtime"], _BOOK.cues["not_uptime"]):
        uptime = tuple(tidy(100 - percent) for percent in mention.found.readings)
        if uptime and min(uptime) >= LOWEST_UPTIME:
            mentions.append(replace(mention, found=replace(mention.found, readings=uptime), rank=2))
    return choose(mentions, lambda percent: f"{percent}%")


def find_breach_notice(contract: Contract, parties: Sequence[Party]) -> Finding[Number]:
    """The vendor's deadline: not the customer's duty to report a stolen password."""
    passages = []
    for passage in contract.containing(_BOOK.keywords["incident"]):
        if _is_incident(contract, passage):
            # "If there is a breach, we will tell you. We will do so within two days."
            following = contract.following(passage) if not _BOOK["timed"].search(passage.lower) else []
            passages += [passage, *(p for p in following if p.start - passage.end < 3)]
    reports = [passage for passage in dict.fromkeys(passages) if _is_vendors_report(passage, parties)]
    periods = DefinedPeriods(contract)
    mentions = cued(reports, periods.find, _BOOK.cues["breach"], _BOOK.cues["not_breach"])
    return measured(periods.with_definitions(choose([replace(m, rank=0) for m in mentions])), "hours")


def _is_incident(contract: Contract, passage: Passage) -> bool:
    if _BOOK["incident"].search(passage.lower):
        return True
    is_loose = _BOOK["loose_incident"].search(passage.lower)
    return bool(is_loose and _BOOK["security_heading"].search(contract.heading(passage)))


def _is_vendors_report(passage: Passage, parties: Sequence[Party]) -> bool:
    lower = passage.lower
    is_report = _BOOK["timed"].search(lower) and _BOOK["tell"].search(lower)
    return (
        bool(is_report)
        and not _BOOK["other_remedy"].search(lower)
        and not is_customers_duty(passage, parties)
    )


def is_customers_duty(passage: Passage, parties: Sequence[Party]) -> bool:
    """Whether it is the customer that promises to tell."""
    lower = passage.lower
    promise = _BOOK["promises_to_tell"].search(lower)
    is_passive = promise and (" be " in promise[0] or promise[0].endswith(("know", "hear")))
    tellers = find_actors(lower[: promise.start()], parties) if promise and not is_passive else []
    if promise and lower[: promise.start()].endswith((" and ", ", ")):
        # "The Supplier shall protect the Client Materials, and shall notify": the subject carries over.
        tellers = [actor for actor in tellers if _MODAL.match(lower, actor.end)] or tellers
    return bool(tellers) and "vendor" not in tellers[-1].sides
