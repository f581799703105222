"""Whether a contract renews itself, for how long, and the notice that stops it."""

import re
from dataclasses import dataclass, replace

from data.records.terms import Number, Period
from stages.extract.findings import Cue, Finding, Mention, choose, cued, gap, measured
from stages.extract.passages import Contract, Passage
from stages.extract.termination import NOTICE
from stages.parsing import Found, find_periods

_SUBJECT = r"\b(?:agreement|contract|term|subscriptions?|plans?|orders?|licen[cs]es?|services?|membership|deal|it|period|renews|auto-?renew\w*|evergreen)\b"
_RENEW = r"\b(?:(?:auto-?)?renew(?:s|ed|ing|able|als?)?|extend(?:s|ed|able)?|extensions?|prolonged|roll(?:s|ed|ing)?(?: over| into| on| forward)|rollover)\b"
_REPEATING = r"(?:successive|additional|further|consecutive|subsequent|another|new|fresh|like|rolling)"
_ROLLING = r"\b(?:year[- ]to[- ]year|month[- ]to[- ]month)"
_RENEWS = re.compile(
    rf"{_RENEW}|\b(?:continu|remain|effective|carr(?:y|ies) on)\w*{gap(70)}(?:{_ROLLING}|\b{_REPEATING}\b|automatic|thereafter (?:until|unless))|\bevergreen|\b(?:automatically|thereafter)(?: shall| will)? continue|(?:indefinitely|thereafter) {gap(20)}(?:until|unless) terminated"
)
# "renews automatically", "will be extended for ... unless", "continues from year to year"
_AUTOMATIC = re.compile(
    rf"\b(?:automatic\w*|tacit\w*){gap(50)}(?:{_RENEW}|continu)|(?:{_RENEW}|\bcontinu\w+){gap(70)}\b(?:automatic|tacit|itself|by default|on its own)"
    rf"|\bauto[- ]?renew|\bevergreen|\bself-renew|\b(?:renews|rolls)\b|{_ROLLING}"
    rf"|\b(?:shall|will|'ll)(?: then| thereafter| be| deemed| to){{0,4}} (?:renew(?:ed)?\b|roll|(?:extend(?:ed)?|continue){gap(70)}\b{_REPEATING})"
    rf"|\b(?:continues|extends){gap(60)}\b{_REPEATING}|\bthereafter,? (?:until|unless) terminated|\b(?:indefinitely|continue) (?:thereafter|after that)"
)
# "does not renew", "no automatic renewal", "Auto-renewal: no"
_NEVER = re.compile(
    r"(?<!that it )(?<!agreement that )\b(?:(?:shall|will|does|do|is|are) not|won't|doesn't|never|no)(?: be| subject to)? (?:automatic(?:ally)? |auto[- ]?)?renew(?:al|ed|s)?\b(?! (?:fee|term|notice))"
    r"|\bauto(?:matic)?[- ]?renew\w* ?[:|] ?(?:no|off|none)\b|\bnon-renewable|\bwithout (?:automatic )?renewal"
)
_OPTIONAL = re.compile(
    rf"\b(?:may|can|option|right to|elect)\b{gap(90)}\b(?:renew|extend)(?:ed)?\b|\brenewable"
    rf"|{_RENEW}{gap(80)}\b(?:only (?:if|by|on|upon|when|with)|(?:by|upon|on|with) (?:the )?(?:mutual|written agreement))"
)
_OFF_TOPIC = re.compile(
    r"\b(?:insurance|polic(?:y|ies)|registrations?|patents?|letter of credit|cure|uncured|force majeure|warranty period|permits?|lease)\b"
)

_LENGTH_CUES = (
    Cue(
        "renews_for",
        "renews for successive one-year terms",
        before=rf"(?:{_RENEW}|\bcontinu\w+|\bthereafter){gap(170)}\b{_REPEATING}\b,?(?: \w+,?){{0,4}}(?: \(\d+\))?(?: \w+){{0,3}}",
    ),
    Cue(
        "renews_for",
        "renews for a period of one year",
        before=rf"{_RENEW}{gap(130)}\b(?:for|by|every|each|in|into)(?: (?:up to|an?|the|one|two|three|four|five|or more|\(\d\)|\w+ (?=period|term)|(?:periods?|terms?) of)){{0,5}}",
    ),
    Cue(
        "renewal_term",
        "each Renewal Term is one year",
        before=rf'\b(?:renewal|extension|extended)(?: (?:term|period|length)s?)?"?\)?(?:{gap(40)}\b(?:be|is|of|means?|lasts?|runs?)(?: for)?| ?[:|–-])(?: an? (?:\w+ )?period of| each| the| successive)*',
    ),
    Cue("renewal_term", "a renewable one-year term", before=r"\brenewable"),
    Cue("renewal_term", "one-year renewal terms", after=r"(?:\w+ )?(?:renewals?|extensions?)\b(?! notice)"),
)
_NOT_LENGTH = (
    Cue("", "30 days before the end", after=rf"{NOTICE}|(?:\w+ )?(?:prior|before|in advance|ahead)\b"),
    Cue("", "at least 30 days", before=r"\b(?:within|at least|less than|later than|notice of)"),
    Cue("", "the initial one-year term", before=r"\b(?:initial|original|first)(?: (?:term|period) of)?"),
)
_NAMED_LENGTHS = re.compile(
    r"\b(?:(?P<years>year[- ]to[- ]year|annually|yearly|annual(?= (?:\w+ )?(?:basis|periods?|terms?|renewals?))|(?:each|every|another|additional|further|successive) (?:calendar |contract )?years?)"
    r"|month[- ]to[- ]month|monthly(?! (?:fee|charge|rate|price|invoice))|(?:each|every|another) month)\b",
    re.I,
)
_SAME_LENGTH = re.compile(
    r"\b(?:(?:same|equal|equivalent|like|identical) (?:in )?(?:length|duration|period|term\b)|(?:periods?|terms?) (?:each )?equal)"
)

_STOPS_RENEWAL = re.compile(
    r"non-?renew|not (?:to |wish to |want to |be )(?:renew|extend)|(?:prevent|stop|avoid|cancel|decline|opt out of)\w* (?:\w+ ){0,2}(?:auto-?)?renewal|renewal notice|notice[\w ]{0,20}renewal ?:"
)
_BEFORE_END = r"(?:\w+ ){0,4}?(?:prior to|before|in advance of|ahead of|preceding)\b"
_NOTICE_CUES = (
    Cue(
        "before_end",
        "at least 60 days before the end of the term",
        after=rf"{_BEFORE_END}{gap(70)}\b(?:end|ends|expir|renew|anniversary|term\b|termination|conclusion|commencement|start|period|last day|then)",
    ),
    Cue("notice", "on 60 days' written notice", after=NOTICE),
    Cue(
        "notice",
        "notice of at least 60 days",
        before=rf"\b(?:notice|notif\w+)\b{gap(70)}(?:\b(?:of|least|than|is|within)|[:|])",
    ),
    Cue(
        "notice",
        "cancels 60 days in advance",
        after=r"(?:in advance|ahead|prior|before|beforehand|earlier|out)\b",
    ),
)
_NOT_NOTICE = (
    Cue(
        "",
        "no more than 180 days before",
        before=r"\b(?:(?:no|not|nor) (?:more|earlier|sooner|greater) than|at most)",
    ),
    Cue(
        "",
        "a reminder 30 days before",
        before=r"\b(?:remind\w*|(?:price|fee|rate) (?:increase|change)s?|breach|invoice)\b(?:(?!unless)[^;]){0,60}",
    ),
    Cue(
        "",
        "needs 90 days' notice to terminate early",
        after=rf"{NOTICE} (?:of (?:any|the|a) (?:\w+ )?(?:increase|change)|to terminate (?:early|for))",
    ),
)


@dataclass(frozen=True)
class Renewal:
    automatic: Finding[bool]
    length: Finding[Number]
    notice: Finding[Number]


def find_renewal(contract: Contract, initial: Period | None) -> Renewal:
    keywords = (
        "renew",
        "exten",
        "roll",
        "evergreen",
        "continu",
        "prolong",
        "to year",
        "to-year",
        "to month",
        "to-month",
        "thereafter",
    )
    passages = [
        passage
        for passage in contract.containing(*keywords, also=_RENEWS)
        if re.search(rf"{_SUBJECT}|^\W*renewal", passage.lower) and not _is_off_topic(passage)
    ]
    automatic = [p for p in passages if _is_automatic(p)]
    return Renewal(
        _whether(passages, automatic),
        measured(_length(passages, automatic, initial), "months"),
        measured(_notice(contract, automatic), "days"),
    )


def _is_off_topic(passage: Passage) -> bool:
    return bool(_OFF_TOPIC.search(passage.lower)) and not re.search(
        r"initial term|renewal term", passage.lower
    )


def _is_automatic(passage: Passage) -> bool:
    sign, denial = _AUTOMATIC.search(passage.lower), _NEVER.search(passage.lower)
    if not sign or (denial and denial.start() <= sign.end()):
        return False
    by_choice = _OPTIONAL.search(passage.lower)
    return (
        not by_choice or bool(re.search(r"\bauto|\bunless", passage.lower)) or by_choice.start() > sign.end()
    )


def _whether(passages: list[Passage], automatic: list[Passage]) -> Finding[bool]:
    if automatic:
        return Finding(True, "stated", (automatic[0],))
    for way, pattern in ("denied", _NEVER), ("optional", _OPTIONAL):
        for passage in passages:
            if pattern.search(passage.lower) and re.search(r"renew|\bterm\b", passage.lower):
                return Finding(False, way, (passage,))
    return Finding()


def _length(passages: list[Passage], automatic: list[Passage], initial: Period | None) -> Finding[Period]:
    mentions: list[Mention[Period]] = []
    for passage in passages:
        is_automatic = passage in automatic
        if not is_automatic and not _OPTIONAL.search(passage.lower) and "renewal term" not in passage.lower:
            continue
        found = cued([passage], find_periods, _LENGTH_CUES, _NOT_LENGTH)
        if not found and (is_automatic or "renew" in passage.lower):
            found = _named_length(passage)
        if not found and is_automatic and _SAME_LENGTH.search(passage.lower):
            issue = (
                None
                if initial
                else "Each renewal is as long as the term before it, which this text does not give."
            )
            found = [Mention(Found(0, 0, (initial,) if initial else (), issue), passage, "same_again")]
        if not is_automatic and re.search(r"mutual|discuss|negotiat", passage.lower):
            found = [replace(mention, way="by_agreement", rank=3) for mention in found]
            mentions += found[:1] if "renew" in passage.lower else []
            continue
        way = "automatic" if is_automatic else "optional" if "renew" in passage.lower else "extension"
        mentions += [
            replace(m, way=way, rank=("automatic", "optional", "extension").index(way)) for m in found[:1]
        ]
    return choose(mentions)


def _named_length(passage: Passage) -> list[Mention[Period]]:
    """Such as "from year to year". "Monthly or annually" depends on a plan that is not in the text."""
    named = [
        Found(*match.span(), (Period(count=1, unit="years" if match["years"] else "months"),))
        for match in _NAMED_LENGTHS.finditer(passage.text)
    ]
    if len({found.value for found in named}) > 1:
        return []
    cues = (
        Cue(
            "rolling",
            "continues from year to year",
            before=rf"(?:{_RENEW}|\bcontinu\w+|\bremain\w*|\bthereafter)(?:(?!increase|fee|price)[^;]){{0,90}}",
        ),
        Cue("rolling", "annual renewals", after=r"renewal"),
    )
    return cued([passage], lambda _: named, cues)


def _notice(contract: Contract, automatic: list[Passage]) -> Finding[Period]:
    """In the renewal clause, in the sentences after it, or wherever stopping a renewal is spoken of."""
    ranks = dict.fromkeys(map(contract.with_list, automatic), 0)
    for passage in contract.containing("renew", "not to extend", also=_STOPS_RENEWAL):
        if not _is_off_topic(passage) and (automatic or not _OPTIONAL.search(passage.lower)):
            ranks.setdefault(passage, 1)
    at_term_end = re.compile(
        rf"{_BEFORE_END}{gap(50)}\b(?:end|expir|renew|anniversary)|\b(?:such|the) notice|\bat the (?:end|expir\w+) of|(?:following|after) the initial term"
    )
    for passage in (
        contract.containing("renewal term", "extended term", "renewal period") if automatic else []
    ):
        if re.search(r"terminat|cancel", passage.lower) and re.search(r"(?:end|expir\w+) of", passage.lower):
            ranks.setdefault(passage, 3)
    for passage in automatic:
        for neighbour in contract.between(max(passage.start - 300, 0), passage.end + 500):
            if at_term_end.search(neighbour.lower) and re.search(
                r"terminat|cancel|notice|notif|tell", neighbour.lower
            ):
                ranks.setdefault(neighbour, 2)
    mentions = []
    for passage in sorted(ranks, key=lambda passage: passage.start):
        found = cued([passage], find_periods, _NOTICE_CUES, _NOT_NOTICE)
        if found:
            # A window ("between 120 and 90 days before") closes at its nearer end.
            best = min(found, key=lambda mention: mention.rank)
            mentions.append(
                replace(best, way=best.way if not ranks[passage] else "nearby", rank=ranks[passage])
            )
    return choose(mentions)
