"""The governing law, under its plain name."""

import re
from dataclasses import replace

from stages.extract.findings import Cue, Finding, choose, cued, gap
from stages.extract.names import NAME, trimmed
from stages.extract.passages import Contract
from stages.extract.places import find_places, is_region
from stages.parsing import Found

_GOVERN = r"\b(?:govern(?:s|ed|ing)?|construed?|construction|interpret\w*)\b"
_APPLY = r"\b(?:subject to|under|appl(?:y|ies)|enforced|determined|controlled|decided|resolved|accordance with|according to|pursuant to)\b"
# "laws of the State of", "law in force in the Federal Republic of"
_LAW_OF = rf"\b(?:laws?|legislation)\b(?:{gap(90)}\bof|(?: \w+){{0,3}} in)(?: the)?(?: [\w']+ (?:\w+ )?of(?: the)?)?(?: state)?"
_LAW = r"(?:\w+ ){0,2}laws?\b"
_CUES = (
    Cue("governs", "is governed by the laws of Ohio", before=rf"{_GOVERN}.{{0,200}}{_LAW_OF}"),
    Cue(
        "governs",
        "is governed by Ohio law",
        before=rf"(?:{_GOVERN}(?<!ing)|governing law).{{0,120}}",
        after=_LAW,
    ),
    Cue(
        "governs",
        "is made in Ohio and governed by the laws thereof",
        after=rf"{gap(30)}{_GOVERN}{gap(60)}laws (?:thereof|of (?:that|such|said))",
    ),
    Cue(
        "governs",
        "the laws of Ohio govern",
        before=_LAW_OF,
        after=rf".{{0,200}}(?:{_GOVERN}|\b(?:shall|will) (?:apply|control)|\bapplies\b|\bapply to)",
    ),
    Cue(
        "governs",
        "Ohio law applies",
        after=rf"{_LAW}{gap(90)}(?:{_GOVERN}(?<!ing)|\b(?:appl(?:y|ies)|controls?)\b)",
    ),
    Cue(
        "governs",
        "Governing law: Ohio",
        before=r"\b(?:governing|applicable|choice of|^) ?law\b[\w &\"]{0,25}?(?:[:|=–-]| is| means)?(?: the)?(?: state of)?",
    ),
    Cue("applies", "is subject to the laws of Ohio", before=rf"{_APPLY}{gap(60)}{_LAW_OF}"),
    Cue("applies", "is under Ohio law", before=rf"{_APPLY}{gap(20)}", after=_LAW),
    Cue("applies", "Ohio law.", before=r"^|[,;:-]", after=r"law(?:$|[.,;]| and)"),
)
_NOT_GOVERNING = (
    Cue(
        "",
        "organized under the laws of Ohio",
        before=r"\b(?:organi[sz]ed|incorporated|existing|formed|registered|established|standing|chartered|constituted|created|licensed|corporation|company|qualified)\b(?: \w+){0,6} (?:under|with|to|by)(?: and by virtue of)? (?:the )?(?:laws? of[\w' ]{0,35})?",
    ),
    Cue(
        "",
        "the courts of Ohio",
        before=r"\b(?:courts?|venue|located|sitting|arbitration|held|county|city)\b(?:(?!law)[^;]){0,40}",
        after=r"(?!(?:\w+ )?law)",
    ),
    Cue(
        "",
        "shall comply with the laws of Ohio",
        before=rf"\b(?:compl(?:y|iance|ies) with|permitted by|required by|violat\w+)(?:(?!{_GOVERN})[^;]){{0,110}}",
    ),
    Cue(
        "",
        "Ohio export laws",
        after=r"(?:export|securities|tax|copyright|patent|privacy|data protection|bankruptcy|government)",
    ),
)
_ABOUT_CONTRACT = re.compile(
    r"\b(?:agreement|terms|contract|addendum|hereof|hereunder|dispute|governing law|dpa|amendment)"
)
_CHOICE_OF_LAW = re.compile(
    r"governed|governing law|construed|conflicts? of|choice of law|(?:shall|will) govern"
)
_UNLISTED = re.compile(
    rf"{_GOVERN}.{{0,120}}\blaws? of (?:the )?(?:(?:State|Province|Republic|Kingdom) of )?({NAME})"
)


def find_governing_law(contract: Contract) -> Finding[str]:
    passages = contract.containing(
        " law", "law:", "legislation", also=re.compile(rf"{_GOVERN}|{_APPLY}|\blaw(?:$|[.,:;])")
    )
    mentions = cued(passages, _places, _CUES, _NOT_GOVERNING)
    ranked = []
    for mention in mentions:
        heading = contract.heading(mention.passage)
        on_topic = bool(_ABOUT_CONTRACT.search(mention.passage.lower)) or "law" in heading
        if mention.way == "governs" or on_topic or len(contract.plain) < 3000:
            is_clause = bool(_CHOICE_OF_LAW.search(mention.passage.lower))
            is_federal = mention.found.value in ("United States", "Canada")
            rank = 8 * (mention.way != "governs") + 4 * (not on_topic) + 2 * (not is_clause) + is_federal
            ranked.append(replace(mention, rank=rank))
    if not any(mention.way == "governs" for mention in ranked):
        for passage in passages:
            if (match := _UNLISTED.search(passage.text)) and not re.match(
                r"State|Common|United|Prov", match[1]
            ):
                return Finding(trimmed(match[1]), "unlisted", (passage,))
    return choose(ranked)


def _places(text: str) -> list[Found[str]]:
    """A country gives its place to a region named just after it."""
    places = find_places(text)
    for index, (place, following) in enumerate(zip(places, places[1:], strict=False)):
        if not is_region(place) and is_region(following) and following.start - place.end < 50:
            places[index] = Found(place.start, place.end, following.readings)
    return places
