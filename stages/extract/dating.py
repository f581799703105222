"""When a contract was made, and when it takes effect."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from stages.extract.findings import Cue, Finding, Mention, cued, gap
from stages.extract.passages import Contract, Passage
from stages.parsing import Found, find_dates

_ON = r"(?:[ ,:]{1,3}(?:as|of|on|at|from|this|the|and|effective|upon|with effect)\b){0,6}[,:]?"
_MADE = r"\b(?:made|entered(?: into)?|dated?|executed|signed|concluded|agreed)"
_START = r"(?:effective|commencement|start) ?date"
_NAMED_EFFECTIVE = r"[ ,]{0,2}\([^()]{0,50}\beffective ?date"
_THIS = r"\b(?:this|the) (?:[\w-]+ ){0,4}?(?:agreement|contract|amendment|addendum|order|term|subscription|dpa|licen[cs]e)\b"
BEGIN = r"\b(?:commenc\w+|begin\w*|start\w*|effective|takes? effect|(?:come|enter)s? into (?:full )?(?:force|effect)|runs? from)"

_MADE_CUES = (
    Cue("made", "is made and entered into as of 1 May 2026", before=rf"{_MADE}(?: (?:in|at) [\w ,]{{2,30}}?)?(?:[ ,]{{1,2}}(?:as|of|on|this|the)\b){{0,4}}[,:]?"),
    Cue("made", '1 May 2026 (the "Execution Date")', after=r"\([^()]{0,30}(?:execution|agreement|signing|signature) date"),
    Cue("opening", "is effective as of 1 May 2026", before=r"\b(?:effective(?: date)?|as of|this|on)" + _ON),
    Cue("opening", '1 May 2026 (the "Effective Date")', after=_NAMED_EFFECTIVE),
    Cue("bare", "1 May 2026"),
)
_SIGNED_CUES = (
    Cue("signature", "Date: 1 May 2026", before=rf"(?<!effective )(?<!start )(?<!end )\bdated?{_ON}"),
    Cue("signature", "have signed this Agreement on 1 May 2026", before=rf"\b(?:executed|signed|witness)\b{gap(160)}"),
)
_EFFECTIVE_CUES = (
    Cue("defined", '1 May 2026 (the "Effective Date")', after=_NAMED_EFFECTIVE),
    Cue("defined", '"Effective Date" means 1 May 2026', before=rf'\beffective date"?\)?(?: of this \w+)?(?: ?[:|–-]| (?:shall |will )?(?:means?|be|is)| of)?{_ON}'),
    Cue("commences", "This Agreement commences on 1 May 2026", before=rf"{_THIS}{gap(110)}{BEGIN}{_ON}"),
    Cue("start_date", '1 May 2026 (the "Start Date")', after=rf"[ ,]{{0,2}}\([^()]{{0,40}}{_START}"),
    Cue("start_date", "Start date: 1 May 2026", before=rf'\b{_START}"?(?: ?[:|–-]| (?:shall |will )?(?:means?|be|is))?{_ON}'),
    Cue("commences", "a term of one year from 1 May 2026", before=rf"\b(?:term|duration)\b{gap(80)}(?:{BEGIN}|\bfrom){_ON}"),
)
_OPENING_CUES = (Cue("opening", "effective as of 1 May 2026", before=rf"{BEGIN}{_ON}"),)
_OTHER_DATES = (
    Cue("", "Source: Acme, 10-K, 3/1/2020", before=r"\bsource: .{0,90}|\b(?:10-[kq]|8-k|s-1)[\w/]{0,3},"),
    Cue("", "that certain Supply Agreement dated 1 May 2020", before=r"\b(?:that certain|entered into an?|part(?:y|ies) to (?:an?|the)|pursuant to (?:an?|the)|under (?:an?|the)|amends the|executed an?)\b(?:(?!\bthis\b(?! \w*$))[^;]){0,170}"),
    Cue("", "expires on 1 May 2027", before=r"\b(?:until|through|expir\w+|ending|ends?|terminat\w+|to)(?: on)?(?: the)?"),
)


def dates_in(contract: Contract, passages: Iterable[Passage], cues: Sequence[Cue], unless: Sequence[Cue] = ()) -> list[Mention[date]]:
    def find(text: str) -> list[Found[date]]:
        found = find_dates(text)
        # Looking through the whole contract for its order of day and month is seldom needed.
        return find_dates(text, order=contract.date_order) if any(len(f.readings) > 1 for f in found) else found

    return cued(passages, find, cues, unless)


def _opening(contract: Contract, preamble: Sequence[Passage]) -> list[Passage]:
    """The sentences that name the parties and the next, then those above them, but not the recitals."""
    if not preamble:
        return contract.between(0, 1500)
    start, end = min(p.start for p in preamble), max(p.end for p in preamble)
    above = contract.between(0, min(start, 2500)) + contract.between(max(start - 600, 0), start)
    below = [p for p in contract.between(end, end + 300)[:3] if not p.lower.startswith(("whereas", "recital"))]
    return list(dict.fromkeys(contract.between(start, end)[:12] + above + below))


def _best(mentions: Sequence[Mention[date]]) -> Finding[date]:
    """Of equals, one that can be read comes before a blank."""
    if not mentions:
        return Finding()
    return min(mentions, key=lambda mention: (mention.rank, not mention.found.readings)).finding()


def find_agreement_date(contract: Contract, preamble: Sequence[Passage]) -> Finding[date]:
    opening = dates_in(contract, _opening(contract, preamble), _MADE_CUES, _OTHER_DATES)
    stated = _best([mention for mention in opening if mention.way != "bare"])
    if stated.value:
        return stated
    signing = contract.containing("date:", "dated", "date :", "in witness", "executed this", "signed this", "signed on")
    signatures = [
        mention
        for mention in dates_in(contract, signing, _SIGNED_CUES, _OTHER_DATES)
        if mention.found.readings and not re.search(r"(?:agreement|letter|plan)\W{0,3}dated", mention.before[-40:])
    ]
    bare = [m for m in opening if m.way == "bare" and len(m.before) + len(m.after) < 260 and m.found.readings]
    if signatures and not (bare and bare[0].found.value):
        first = signatures[0].passage.start
        together = [mention for mention in signatures if mention.passage.start - first < 1500]
        return max(together, key=lambda mention: mention.found.value or date.min).finding()
    return stated if stated.issues or not bare else _best(bare)


def find_effective_date(contract: Contract, preamble: Sequence[Passage], made: Finding[date]) -> Finding[date]:
    """A contract that names no other date takes effect when it is made."""
    dated = re.compile(r"(?:19|20)[\d_]{2}|\d/\d")
    passages = contract.containing("effective", "commenc", "begin", "start", "effect", " from ", "into force", also=dated)
    mentions = dates_in(contract, passages, _EFFECTIVE_CUES, _OTHER_DATES)
    opening = dates_in(contract, _opening(contract, preamble), _OPENING_CUES, _OTHER_DATES)
    stated = _best(mentions + [replace(mention, rank=1.5) for mention in opening])
    if stated.value or (stated.issues and made.way != "signature"):
        return stated
    if made.value is None:
        return stated if stated.issues else made
    meaning = contract.meaning("Effective Date")
    return Finding(made.value, "when_made", (*made.passages, meaning) if meaning else made.passages)


def defined_date(contract: Contract, name: str) -> Finding[date]:
    """The date that a defined term such as "Commencement Date" stands for."""
    name = re.escape(name.lower())
    cues = (
        Cue("defined", '1 May 2026 (the "Launch Date")', after=rf"[ ,]{{0,2}}\([^()]{{0,40}}{name}"),
        Cue("defined", '"Launch Date" means 1 May 2026', before=rf'{name}"?(?: ?[:|–-]| (?:shall |will )?(?:means?|be|is))?{_ON}'),
    )
    return _best(dates_in(contract, contract.containing(name.replace("\\", "")), cues))
