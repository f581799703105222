"""Who may end the contract at will, and on what notice. The risk stage reads passages the same way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from data.records.base import Side
from data.records.terms import Number, Party, Period
from stages.extract.actors import find_actors
from stages.extract.findings import Cue, Finding, Mention, choose, cued, gap, measured
from stages.extract.passages import LONGEST_PASSAGE, Contract, Passage
from stages.parsing import Found, find_periods

_END = r"(?:terminat(?:e|ed|es|ing|able|ion)|cancel(?:l?ed|l?ation|l?ing|l?able|s)?|end|exit|leave|walk away|withdraw|discontinue|quit|close)"
# "may terminate", "has the right to cancel", "may be terminated", "notice to terminate", "Termination:"
_RIGHT = re.compile(
    rf"\b(?:may|can|could|(?:right|entitled|free|option|able|permitted|allowed|wish(?:es)?|wants?|elects?) to)\b{gap(130)}\b(?<!the ){_END}\b"
    rf"|\bnotice (?:\w+ ){{0,3}}(?:to|of|for) {_END}\b|^(?:\W*|early |to ){_END}\b|\b{_END} (?:notice|requires|needs|takes|for convenience|without cause)"
    r"|\b(?:terminable|cancell?able)\b"
)
_AT_WILL = re.compile(
    r"\b(?:convenience|without (?:any )?(?:cause|reason)|(?:any|no) (?:or no )?reason|at will|(?:sole|absolute|its|our) discretion"
    r"|without (?:giving|stating|having to give|needing) (?:a|any) reason|whenever (?:it|we|you))"
)
_FOR_CAUSE = re.compile(
    r"\b(?:breach\w*|default\w*|insolven\w+|bankrupt\w*|fail\w*|violat\w+|cure[ds]?|uncured|force majeure|for cause|non-?payment"
    r"|in the event|if(?! (?:it|you|they|we|\w+) (?:gives?|wish|wants?|provides?|chooses?|terminates?|cancels?|does))|should"
    r"|change (?:of|in) control|following (?:events|circumstances)|occurrence|overdue|object\w*)\b|:$"
)
_AT_RENEWAL = re.compile(
    r"\b(?:non-?renewal|not to renew|(?:before|prior to) (?:the |its |each |any )?(?:end|expir|renewal|anniversary))"
)
_BARRED = re.compile(
    rf"\b(?:(?:may|can|shall|will) ?not|can't|no right to|neither \w+ (?:may|can)|not (?:be )?(?:entitled|permitted) to)(?: be)? {_END}"
)

NOTICE = r"(?:(?:of |prior |advance |written |formal |clear |calendar |e-?mail(?:ed)? |\w+ \(\w+\) )|,? ){0,5}(?:notice|notification|warning|heads-up)"
_NOTICE_CUES = (
    Cue("notice", "on 30 days' prior written notice", after=NOTICE),
    Cue(
        "notice",
        "by notice of at least 30 days",
        before=rf"\bnotice(?: period)?\b{gap(50)}(?:\b(?:of|least|than|is|be)|:)",
    ),
    Cue("ahead", "by telling us 30 days in advance", after=r"(?:in advance|ahead|before|prior|beforehand)\b"),
    Cue("ahead", "effective 30 days after notice", after=rf"(?:after|from|following)\b{gap(40)}\bnoti"),
)


@dataclass(frozen=True)
class ExitRight:
    """A right to end the contract with no fault of the other side."""

    holders: frozenset[Side]
    """Empty when the passage does not say whose it is."""
    notice: Found[Period] | None
    express: bool
    """It says "for convenience" or the like, rather than merely setting no condition."""


def read_exit_rights(text: str, parties: Sequence[Party] = ()) -> list[ExitRight]:
    """The rights to terminate at will in a passage, a clause at a time."""
    text = " ".join(text[: 2 * LONGEST_PASSAGE].split())
    clauses = re.split(
        r"(?<=[a-z)][.;]) (?=[A-Z]|(?!or\b|and\b|\()[a-z])|,? (?:but|while|whereas) |, and (?=(?:\S+ ){1,3}may)",
        text,
    )
    return [right for clause in clauses if (right := _read(Passage(0, len(clause), clause), parties))]


def _read(clause: Passage, parties: Sequence[Party]) -> ExitRight | None:
    lower = clause.lower
    right = _RIGHT.search(lower)
    if not right:
        return None
    notices = cued([clause], find_periods, _NOTICE_CUES)
    at_will = _AT_WILL.search(lower)
    if _BARRED.search(lower) and not (
        notices and re.search(r"\b(?:unless|except|without|until|only)\b", lower)
    ):
        return None
    if not at_will and (
        _FOR_CAUSE.search(lower)
        or _AT_RENEWAL.search(lower)
        or not (notices or "any time" in lower or "anytime" in lower)
    ):
        return None
    # Of several periods, the one nearest to "for convenience" belongs to it.
    anchor = at_will.start() if at_will else right.end()
    notice = min(notices, key=lambda mention: (mention.rank, abs(mention.found.start - anchor)), default=None)
    return ExitRight(_holders(lower, right, parties), notice.found if notice else None, bool(at_will))


def _holders(lower: str, right: re.Match[str], parties: Sequence[Party]) -> frozenset[Side]:
    actors = find_actors(lower, parties)
    agents = [
        a for a in actors if a.start > right.start() and re.search(r"\bby (?:the )?$", lower[: a.start][-8:])
    ]
    subjects = [
        a
        for a in actors
        if a.end <= right.start() and not re.search(r"\bto (?:the )?$", lower[: a.start][-8:])
    ]
    if agents and (not subjects or right[0].endswith(("ed", "able", "ion"))):
        return agents[0].sides
    return subjects[-1].sides if subjects else frozenset()


def find_termination_notice(contract: Contract, parties: Sequence[Party]) -> Finding[Number]:
    """The customer's notice if it has a right to leave, else the vendor's."""
    timed = re.compile(r"day|week|month|year|fortnight")
    mentions = []
    for passage in contract.containing(
        "terminat", "terminable", "cancel", "notice", "convenience", "walk away", also=timed
    ):
        for right in read_exit_rights(passage.text, parties):
            if right.notice:
                rank = 2 * (right.holders == {"vendor"}) + (not right.express)
                mentions.append(
                    Mention(right.notice, passage, "express" if right.express else "implied", rank)
                )
    return measured(choose(mentions), "days")
