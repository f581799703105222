"""Whether a contract renews itself, for how long, and the notice that stops it."""

from dataclasses import dataclass, replace

from data.records.terms import Number, Period, Unit
from stages.extract.findings import Finding, Mention, choose, cued, measured
from stages.extract.passages import Contract, Passage
from stages.extract.phrasebook import Phrasebook
from stages.parsing import Found, find_deadlines, find_periods

_BOOK = Phrasebook("renewal")
_KINDS = ("automatic", "optional", "extension", "by_agreement")
"""Of renewal, in the order in which their lengths are believed."""
_NAMED_LENGTHS: dict[str, Unit] = {"each_year": "years", "each_month": "months"}


@dataclass(frozen=True)
class Renewal:
    automatic: Finding[bool]
    length: Finding[Number]
    notice: Finding[Number]


def find_renewal(contract: Contract, initial: Period | None) -> Renewal:
    passages = [
        passage
        for passage in contract.containing(_BOOK.keywords["renewal"], _BOOK["renews"])
        if _BOOK["subject"].search(passage.lower) and not is_off_topic(passage)
    ]
    automatic = [passage for passage in passages if _is_automatic(passage)]
    notice = _notice(contract, automatic)
    return Renewal(
        _whether(passages, automatic, notice),
        measured(_length(passages, initial), "months"),
        measured(notice, "days"),
    )


def is_off_topic(passage: Passage) -> bool:
    """What is renewed is an insurance policy or the like, and not the contract."""
    return bool(_BOOK["off_topic"].search(passage.lower)) and not _BOOK["on_topic"].search(passage.lower)


def _is_automatic(passage: Passage) -> bool:
    sign, denial = _BOOK["automatic"].search(passage.lower), _BOOK["never"].search(passage.lower)
    if not sign or (denial and denial.start() <= sign.end()):
        return False
    choice = _BOOK["optional"].search(passage.lower)
    return (
        not choice or choice.start() > sign.end() or bool(_BOOK["whatever_is_chosen"].search(passage.lower))
    )


def _whether(passages: list[Passage], automatic: list[Passage], notice: Finding[Period]) -> Finding[bool]:
    """A deadline for stopping a renewal implies that it would otherwise happen."""
    if automatic:
        return Finding(True, "stated", (automatic[0],))
    if denials := [passage for passage in passages if _BOOK["never"].search(passage.lower)]:
        return Finding(False, "denied", (denials[0],))
    if notice.value:
        return Finding(True, "implied", notice.passages)
    options = [passage for passage in passages if _kind(passage) and _BOOK["optional"].search(passage.lower)]
    return Finding(False, "optional", (options[0],)) if options else Finding()


def _kind(passage: Passage) -> str | None:
    """Of a renewal that is not automatic."""
    lower = passage.lower
    if not (_BOOK["of_the_term"].search(lower) and (_BOOK["optional"].search(lower) or "renewal" in lower)):
        return None
    if _BOOK["by_agreement"].search(lower):
        return "by_agreement" if "renew" in lower and "discuss" not in lower else None
    return "optional" if "renew" in lower else "extension"


def _length(passages: list[Passage], initial: Period | None) -> Finding[Period]:
    mentions = []
    for passage in passages:
        kind = "automatic" if _is_automatic(passage) else _kind(passage)
        if kind is None:
            continue
        stated = cued([passage], find_periods, _BOOK.cues["length"], _BOOK.cues["not_length"])
        stated = stated or _named_length(passage)
        if not stated and kind == "automatic" and _BOOK["same_length"].search(passage.lower):
            unknown = "Each renewal is as long as the term before it, which this text does not give."
            stated = [Mention(Found(0, 0, (initial,)) if initial else Found(0, 0, (), unknown), passage)]
        mentions += [replace(mention, way=kind, rank=_KINDS.index(kind)) for mention in stated[:1]]
    return choose(mentions)


def _named_length(passage: Passage) -> list[Mention[Period]]:
    """Such as "from year to year". "Monthly or annually" depends on a plan that is not in the text."""
    named = [
        Found(*match.span(), (Period(count=1, unit=unit),))
        for phrase, unit in _NAMED_LENGTHS.items()
        for match in _BOOK[phrase].finditer(passage.lower)
    ]
    mentions = cued([passage], lambda _: named, _BOOK.cues["named_length"])
    return mentions if len({mention.found.value for mention in mentions}) == 1 else []


def _notice(contract: Contract, automatic: list[Passage]) -> Finding[Period]:
    """In the renewal clause, wherever stopping a renewal is spoken of, or next to the clause."""
    ranks = dict.fromkeys(map(contract.with_list, automatic), 0.0)
    for passage in contract.containing(_BOOK.keywords["stopping"], _BOOK["stops_renewal"]):
        if not is_off_topic(passage) and (automatic or not _BOOK["optional"].search(passage.lower)):
            ranks.setdefault(passage, 1)
            if _BOOK["vendor_tells"].match(passage.lower):  # the customer's own notice may come next
                ranks |= {p: 1 for p in contract.following(passage) if _BOOK["customer_tells"].match(p.lower)}
    for passage in automatic:
        for neighbour in contract.between(max(passage.start - 300, 0), passage.end + 500):
            if _BOOK["at_term_end"].search(neighbour.lower) and _BOOK["telling"].search(neighbour.lower):
                ranks.setdefault(neighbour, 2)
    mentions = []
    for passage, rank in ranks.items():
        if stated := cued([passage], find_deadlines, _BOOK.cues["notice"], _BOOK.cues["not_notice"]):
            best = min(stated, key=lambda mention: mention.rank)
            is_vendors = bool(_BOOK["vendor_tells"].match(passage.lower))
            mentions.append(replace(best, way="nearby" if rank else best.way, rank=rank + 3 * is_vendors))
    return choose(mentions)
