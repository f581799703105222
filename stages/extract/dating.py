"""When a contract was made, and when it takes effect."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import takewhile

from stages.extract.findings import Cue, Finding, Mention, cued, gap
from stages.extract.passages import Contract, Passage
from stages.parsing import Found, find_dates

_TIME = r"\d[\d:]{0,4} ?[ap]\.?m\.?(?:,? (?:\w+ ){1,2}time)?"
_ON = rf"(?:[ ,:]{{1,3}}(?:(?:as|of|on|at|from|this|the|and|day|effective|upon|with effect)\b|{_TIME})){{0,6}}[,:]? ?_?"
_MEANS = r'"?\)?(?: (?:of|for) this \w+)?(?: ?[:|–-]| (?:shall |will )?(?:means?|be|is)| of)?'
_MADE = r"\b(?:made|entered(?: into)?|dated?|executed|signed|concluded|agreed)"
_START = r"(?:(?:effective|commencement|start) ?date|(?:contract|subscription|service|term) start|^starts?)"
_NAMED_EFFECTIVE = r"[ ,]{0,2}\([^()]{0,50}\beffective ?date"
_THIS = r"\b(?:this|the) (?:[\w-]+ ){0,4}?(?:agreement|contract|amendment|addendum|order|term|subscription|dpa|licen[cs]e|appointment|engagement)\b"
BEGIN = r"\b(?:commenc\w+|begin\w*|start\w*|effective|takes? effect|(?:come|enter)s? into (?:full )?(?:force|effect)|runs? from)"

_MADE_CUES = (
    Cue(
        "made",
        "is made and entered into as of 1 May 2026",
        before=rf"(?<!effective )(?<!start )(?<!end )(?<!termination ){_MADE}(?: (?:in|at) [\w ,]{{2,30}}?)?(?:[ ,]{{1,2}}(?:as|of|on|this|the)\b){{0,4}}[,:]?",
    ),
    Cue(
        "made",
        '1 May 2026 (the "Execution Date")',
        after=r"\([^()]{0,30}(?:execution|agreement|signing|signature) date",
    ),
    Cue("opening", "is effective as of 1 May 2026", before=rf"\b(?:effective(?: date)?|as of|this){_ON}"),
    Cue("opening", '1 May 2026 (the "Effective Date")', after=_NAMED_EFFECTIVE),
    Cue(
        "bare",
        "1 May 2026",
        before=r"(?<![a-z] )(?<!commence on )(?<!page )|(?:agreement|contract|on|office) ",
    ),
)
_SIGNED_CUES = (
    Cue(
        "signature",
        "Date: 1 May 2026",
        before=rf"(?:(?<![a-z] )dated?|\b(?:signature|title|by|name)\b.{{0,80}} dated?){_ON}",
    ),
    Cue(
        "signature",
        "have signed this Agreement on 1 May 2026",
        before=rf"\b(?:executed|signed|witness|signature)\b(?:(?!dated)[^;]){{0,200}}",
    ),
    Cue(
        "signature",
        "/s/ Director 1 May 2026",
        before=r"(?:/s/|\btitle\b|\bby:|authori[sz]ed\.).{0,160}|^.{0,30}",
        after=r"(?![a-z]+ [a-z]+ (?:the|to|of|and) )",
    ),
)
_SIGNING = re.compile(
    r"/s/|in witness|\bby:|\bdated?:|^.{0,60}\bsign(?:ed|ature)\b.{0,80}$|(?:executed|signed) this"
)
_RECITAL = re.compile(r"whereas|recital|background|witnesseth")
_ON_LAST_SIGNATURE = re.compile(r"\blast (?:\w+ ){0,3}(?:sign|execut)|\blater of the (?:\w+ )?dates")
_EFFECTIVE_CUES = (
    Cue("defined", '1 May 2026 (the "Effective Date")', after=_NAMED_EFFECTIVE),
    Cue("defined", '"Effective Date" means 1 May 2026', before=rf"\beffective date{_MEANS}(?! and){_ON}"),
    Cue(
        "commences",
        "This Agreement commences on 1 May 2026",
        before=rf"(?<!with )(?<!under )(?<!to ){_THIS}{gap(110)}{BEGIN}{_ON}",
    ),
    Cue("start_date", '1 May 2026 (the "Start Date")', after=rf"[ ,]{{0,2}}\([^()]{{0,40}}{_START}"),
    Cue("start_date", "Start date: 1 May 2026", before=rf"\b{_START}{_MEANS}(?! and){_ON}"),
    Cue(
        "commences",
        "a term of one year from 1 May 2026",
        before=rf"\b(?:term|duration|contract period)\b{gap(80)}(?:{BEGIN}|\bfrom){_ON}",
    ),
    Cue(
        "commences",
        'from 1 May 2026 to 30 April 2027 (the "Term")',
        before=rf"(?:{BEGIN}|\bfrom){_ON}",
        after=rf'{gap(90)}"(?:initial )?term"',
    ),
)
_OPENING_CUES = (Cue("opening", "effective as of 1 May 2026", before=rf"{BEGIN}{_ON}"),)
_OTHER_DATES = (
    Cue("", "Source: Acme, 10-K, 3/1/2020", before=r"\bsource: .{0,90}|\b(?:10-[kq]|8-k|s-1)[\w/]{0,3},"),
    Cue(
        "",
        "that certain Supply Agreement dated 1 May 2020",
        before=r"\b(?:that certain|entered into an?|part(?:y|ies) to (?:an?|the)|pursuant to|reference is (?:hereby )?made|under (?:an?|the)|amends the|executed an?)\b(?:(?!\bthis\b(?! \w*$))[^;]){0,170}",
    ),
    Cue(
        "",
        "Amendment to the Supply Agreement dated 1 May 2020",
        before=r"\bto (?:the|an?) (?:[\w&,-]+ ){1,7}(?:dated|effective)(?: as of| on)?",
    ),
    Cue(
        "",
        "expires on 1 May 2027",
        before=r"\b(?:until|through|expir\w+|ending|ends?|terminat\w+|to)(?: on)?(?: the)?",
    ),
)


def dates_in(
    contract: Contract, passages: Iterable[Passage], cues: Sequence[Cue], unless: Sequence[Cue] = ()
) -> list[Mention[date]]:
    def find(text: str) -> list[Found[date]]:
        found = find_dates(text)
        # Looking through the whole contract for its order of day and month is seldom needed.
        return (
            find_dates(text, order=contract.date_order) if any(len(f.readings) > 1 for f in found) else found
        )

    return cued(passages, find, cues, unless)


def _opening(contract: Contract, preamble: Sequence[Passage]) -> list[Passage]:
    """The sentences that name the parties, then those above them and the next, but not the recitals."""
    start = min((passage.start for passage in preamble), default=0)
    end = max((passage.end for passage in preamble if passage.start < start + 2500), default=1500)
    above = contract.between(max(start - 600, 0), start) + contract.between(0, min(start, 2500))
    below = takewhile(lambda p: not _RECITAL.match(p.lower), contract.between(end + 1, end + 300)[:3])
    return list(dict.fromkeys([*contract.between(start, end), *above, *below]))


def _best(mentions: Sequence[Mention[date]]) -> Finding[date]:
    """Of equals, one that can be read comes before a blank."""
    if not mentions:
        return Finding()
    return min(mentions, key=lambda mention: (mention.rank, not mention.found.readings)).finding()


def _last_signature(contract: Contract) -> Finding[date]:
    """The latest date in the first block of signatures that has one."""
    marks = contract.containing(
        "/s/", "in witness", "by:", "signature", "date:", "dated:", "signed ", "executed this"
    )
    blocks = [
        contract.between(max(mark.start - 150, 0), mark.end + 250)
        for mark in marks
        if _SIGNING.search(mark.lower)
    ]
    passages = sorted({passage for block in blocks for passage in block}, key=lambda passage: passage.start)
    signed = [m for m in dates_in(contract, passages, _SIGNED_CUES, _OTHER_DATES) if m.found.readings]
    together = [mention for mention in signed if mention.passage.start - signed[0].passage.start < 1000]
    return (
        max(together, key=lambda mention: mention.found.value or date.min).finding() if signed else Finding()
    )


def find_agreement_date(contract: Contract, preamble: Sequence[Passage]) -> Finding[date]:
    """The date in the opening words, else that of the last signature, else one that stands alone at the top."""
    opening = dates_in(contract, _opening(contract, preamble), _MADE_CUES, _OTHER_DATES)
    stated = _best([mention for mention in opening if mention.way != "bare"])
    if stated.value:
        return stated
    signed = _last_signature(contract)
    bare = _best([mention for mention in opening if mention.way == "bare" and mention.found.readings])
    if signed.value:
        return signed
    return stated if stated.issues else bare if bare.passages else signed


def find_effective_date(
    contract: Contract, preamble: Sequence[Passage], made: Finding[date]
) -> Finding[date]:
    """A contract that names no other date takes effect when it is made."""
    dated = re.compile(r"(?:19|20)[\d_]{2}|\d[/-]\d")
    passages = contract.containing("effect", "commenc", "begin", "start", " from ", "into force", also=dated)
    mentions = dates_in(contract, passages, _EFFECTIVE_CUES, _OTHER_DATES)
    opening = dates_in(contract, _opening(contract, preamble), _OPENING_CUES, _OTHER_DATES)
    stated = _best(mentions + [replace(mention, rank=1.5) for mention in opening])
    if stated.value or (stated.issues and made.way != "signature"):
        return stated
    meaning = contract.meaning("Effective Date")
    if meaning and _ON_LAST_SIGNATURE.search(meaning.lower) and (signed := _last_signature(contract)).value:
        made = signed
    if made.value is None:
        return stated if stated.issues else made
    return Finding(made.value, "when_made", (*made.passages, meaning) if meaning else made.passages)


def defined_date(contract: Contract, name: str) -> Finding[date]:
    """The date that a defined term such as "Commencement Date" stands for."""
    name = re.escape(name.lower())
    cues = (
        Cue("defined", '1 May 2026 (the "Launch Date")', after=rf"[ ,]{{0,2}}\([^()]{{0,40}}{name}"),
        Cue("defined", '"Launch Date" means 1 May 2026', before=rf"{name}{_MEANS}{_ON}"),
    )
    return _best(dates_in(contract, contract.containing(name.replace("\\", "")), cues))
