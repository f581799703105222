"""Who may end the contract at will, and on what notice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from data.records.base import Side
from data.records.terms import Number, Party, Period
from stages.extract.actors import Actor, find_actors
from stages.extract.findings import Finding, Mention, choose, cued, measured
from stages.extract.passages import LONGEST_PASSAGE, Contract, Passage, single_spaced
from stages.extract.phrasebook import Phrasebook
from stages.parsing import Found, find_periods

_BOOK = Phrasebook("termination")
# A full stop or a semicolon that is not within a list, "but", or ", and Supplier may"
_CLAUSE_BREAK = re.compile(
    r"(?<=[a-z)][.;]) (?=[A-Z]|(?!or\b|and\b)[a-z])|,? (?:but(?! not| only)|while|whereas) "
    r"|, and (?=(?:\S+ ){1,3}may)"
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
    clauses = _CLAUSE_BREAK.split(single_spaced(text[: 2 * LONGEST_PASSAGE]))
    return [right for clause in clauses if (right := _read(Passage(0, len(clause), clause), parties))]


def _read(clause: Passage, parties: Sequence[Party]) -> ExitRight | None:
    lower = clause.lower
    right = _BOOK["right"].search(lower)
    if not right or _BOOK["off_topic"].search(lower):
        return None
    notices = cued([clause], find_periods, _BOOK.cues["notice"])
    if _BOOK["barred"].search(lower) and not (notices and _BOOK["save_on_notice"].search(lower)):
        return None
    at_will = _BOOK["at_will"].search(lower)
    has_condition = (
        _BOOK["for_cause"].search(lower) or _BOOK["at_renewal"].search(lower) or lower.endswith(":")
    )
    if not at_will and (has_condition or not (notices or _BOOK["any_time"].search(lower))):
        return None
    # Of several periods, the one nearest to "for convenience" belongs to it.
    anchor = at_will.start() if at_will else right.end()
    notice = min(notices, key=lambda mention: (mention.rank, abs(mention.found.start - anchor)), default=None)
    return ExitRight(_holders(lower, right, parties), notice.found if notice else None, bool(at_will))


def _holders(lower: str, right: re.Match[str], parties: Sequence[Party]) -> frozenset[Side]:
    """The subject of "may terminate", or the agent of "may be terminated by"."""

    def follows(actor: Actor, words: str) -> bool:
        return bool(re.search(rf"\b(?:{words}) (?:the )?$", lower[max(actor.start - 12, 0) : actor.start]))

    actors = find_actors(lower, parties)
    agents = [actor for actor in actors if actor.start > right.start() and follows(actor, "by")]
    subjects = [actor for actor in actors if actor.end <= right.start() and not follows(actor, "to|not")]
    if agents and (not subjects or right[0].endswith(("ed", "able", "ion"))):
        return agents[0].sides
    return subjects[-1].sides if subjects else frozenset()


def find_termination_notice(contract: Contract, parties: Sequence[Party]) -> Finding[Number]:
    """The customer's notice if it has a right to leave, else the vendor's."""
    mentions = [
        Mention(
            right.notice,
            passage,
            way="express" if right.express else "implied",
            rank=2 * (right.holders == {"vendor"}) + (not right.express),
        )
        for passage in contract.containing(_BOOK.keywords["exit"], _BOOK["timed"])
        for right in read_exit_rights(passage.text, parties)
        if right.notice
    ]
    return measured(choose(mentions), "days")
