"""Takes running headers, footers, page numbers and stamps off the pages. No term is lost with them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple

from stages.read.pdf.page import Line, Page, usual_height
from stages.read.pdf.paragraphs import paragraph_texts

_NUMBER = r"(?:[A-Z]{1,2} ?[-–.] ?)?\d{1,4}|[ivx]{1,5}"  # 7  A-3  iv
_PAGE_NUMBER = re.compile(  # - 7 -   Page 7 of 12   Page | 7
    rf"(?P<named>(?i:page|p\.)[\s|:-]{{0,4}})?(?P<dashed>[-–—\[]\s{{0,3}})?(?:{_NUMBER})"
    r"(?P<of>\s{0,3}(?:of|/)\s{0,3}\d{1,4})?\s{0,3}[-–—\]]?(?:\s?\|\s?P ?a ?g ?e)?"
)
_SERVICE = (
    r"(?:Docu ?Sign|Adobe(?: Acrobat)? Sign|Dropbox Sign|HelloSign|PandaDoc|Zoho Sign|SignNow|Authentisign)"
)
_SIGNING_STAMP = re.compile(
    rf"(?i){_SERVICE} ?(?:Envelope|Transaction|Document)? ?(?:[I1l]D|Number) ?: ?[\w-]{{8,}}"  # an envelope's id
    r"|\b(?:Envelope ID|Doc ID|Document Ref): ?(?=[A-Z-]{0,40}\d)(?:[0-9A-F-]{32,}|(?:\w{5}-){3}\w{5})"
    r"|^DocuSigned by:$"
)
_SIGNED = re.compile(r"(?:Digitally|Electronically|DocuSigned|[Ee]-?[Ss]igned)(?: signed)? by\b")
_FILING_STAMP = re.compile(r"Source: .{3,90}\d/\d{4}")  # Source: ACME INC, 8-K, 1/10/2020
_REDACTION_LEGEND = re.compile(
    r"(?i)confidential treatment|omitted|redacted|filed separately|competitive(?:ly)? harm"
)
_STATES_A_TERM = re.compile(
    r"(?i)[$£€%]|\b(?:shall|will|must|may|agrees?|means|is|are|has|liab\w+|renew\w*|terminat\w+|governed"
    r"|subject to|appl(?:y|ies)|\w*refund\w*|net \d+|days?|months?|years?)\b"
)
_OPENS_A_PART = re.compile(  # Schedule 2   Exhibit A - Fees   12. Notices
    r"(?i)(?:exhibit|schedule|annex|appendix|attachment|article|section|clause|part|order form)\b|\d[\d.]*\.\d* "
)
_FOOTNOTE = re.compile(r"(?:\d{1,2}|[*†‡¹²³]{1,3}) ?[A-Z“\"]")
_DIGITS = re.compile(r"\d{1,4}")
_MAX_LINES = 10
_EDGE = 0.15
"""Furniture lies within this share of the page's height from its top or its foot."""
_MARGIN = 0.08
"""And this far out there is hardly ever body text."""
_MAX_INNER_LINES = 4
"""Of furniture that lies further in, as on a printed web page."""

_Key = tuple[int, str]
"""The end of the page (0 for the top), and a wording met there."""


class _Repeat(NamedTuple):
    height: float
    throughout: bool


def remove_furniture(pages: list[Page]) -> None:
    for page in pages:
        _remove_stamps(page)
    edges = [_edges(page) for page in pages]
    seen: dict[_Key, list[tuple[int, float]]] = defaultdict(list)
    for index, (head, foot) in enumerate(edges):
        for end, inward in enumerate((head, foot)):
            for position, line in enumerate(inward[:_MAX_LINES]):
                if position < _MAX_INNER_LINES or _is_at_edge(line, pages[index]):
                    for key in _keys(line, index, end):
                        seen[key].append((index, line.bottom - line.top))
    running = {key: how for key, hits in seen.items() if len(hits) > 1 and (how := _runs(hits, len(pages)))}
    body_height = usual_height(line for page in pages for line in page.lines)
    kept: set[str] = set()
    for index, page in enumerate(pages):
        for end, inward in enumerate(edges[index]):
            repeats = (_repeat(line, index, end, running) for line in inward[:_MAX_LINES])
            if furniture := _furniture(inward, repeats, page, body_height):
                _take_off(furniture, page, kept)
        _set_footnotes_aside(page, body_height)


def _remove_stamps(page: Page) -> None:
    text = "\n".join([*page.asides, *(line.text for line in page.lines)])
    if "igned by" in text and any(_SIGNED.match(line.text) for line in page.lines):
        page.e_signed = True
    if not any(hint in text for hint in ("D:", "D :", "Id:", "Ref:", "Number:", "DocuSigned")):
        return
    for line in page.lines:
        if ":" in line.text:
            line.text, stamps = _SIGNING_STAMP.subn("", line.text)
            page.e_signed |= stamps > 0
    page.e_signed |= any(_SIGNING_STAMP.search(aside) for aside in page.asides)
    page.asides = [rest for aside in page.asides if (rest := _SIGNING_STAMP.sub("", aside).strip())]
    page.lines = [line for line in page.lines if line.text.strip()]


def _edges(page: Page) -> tuple[list[Line], list[Line]]:
    """The outermost lines, from the top down and from the foot up."""
    down = sorted(page.lines, key=lambda line: line.top)
    return down[: _MAX_LINES + 1], down[: -_MAX_LINES - 2 : -1]


def _is_at_edge(line: Line, page: Page, share: float = _EDGE) -> bool:
    return not share * page.height < line.middle < (1 - share) * page.height


def _keys(line: Line, index: int, end: int) -> Iterator[_Key]:
    """The wording, and the wording with each number in turn taken for the page's."""
    text = line.text.replace(" ", "").replace("\t", "")
    yield end, text
    if "Page" in text or not _OPENS_A_PART.match(line.text):
        for number in _DIGITS.finditer(text):
            yield end, f"{text[: number.start()]}<{int(number[0]) - index}>{text[number.end() :]}"


def _repeat(line: Line, index: int, end: int, running: dict[_Key, _Repeat]) -> _Repeat | None:
    repeat = next((running[key] for key in _keys(line, index, end) if key in running), None)
    is_title = repeat and index == 0 and line.height > 1.25 * repeat.height  # which the header repeats
    return None if is_title else repeat


def _runs(sightings: list[tuple[int, float]], page_count: int) -> _Repeat | None:
    """On most pages, or on three that are close together, as the footer of one exhibit is."""
    pages = sorted({index for index, _ in sightings})
    close = any(third - first <= 4 for first, third in zip(pages, pages[2:], strict=False))
    if not close and len(pages) < max(2, page_count / 2):
        return None
    return _Repeat(median_low(height for _, height in sightings), len(pages) >= max(4, page_count / 2))


def _furniture(
    inward: list[Line], repeats: Iterator[_Repeat | None], page: Page, body_height: float
) -> list[Line]:
    """The outermost lines that are all furniture, as far in as a blank parts them from the body."""
    count = 0
    for position, (line, repeat) in enumerate(zip(inward, repeats, strict=False)):
        inner = inward[position + 1] if position + 1 < len(inward) else None
        apart = inner is None or abs(inner.middle - line.middle) > 1.5 * min(line.height, inner.height)
        in_margin = _is_at_edge(line, page, _MARGIN)
        if number := _PAGE_NUMBER.fullmatch(line.text):
            evident = bool(number["named"] or number["dashed"] or repeat)
            if not (evident or in_margin or (apart and _is_at_edge(line, page))):
                break
            apart = apart or evident
        elif _FILING_STAMP.fullmatch(line.text):
            apart = True
        elif not (repeat and (repeat.throughout or _is_at_edge(line, page))):
            break
        elif _is_wording(line) and not in_margin and line.height > 0.92 * body_height:
            break
        if apart:
            count = position + 1
    return inward[:count]


def _is_wording(line: Line) -> bool:
    is_sentence = line.text.endswith((".", ";")) and line.text.count(" ") > 2
    return bool(is_sentence or _STATES_A_TERM.search(line.text)) and not _REDACTION_LEGEND.search(line.text)


def _take_off(furniture: list[Line], page: Page, kept: set[str]) -> None:
    """What may be a term or the heading of an exhibit stays, the first time that it is met."""
    gone = set()
    for line in furniture:
        is_heading = _OPENS_A_PART.match(line.text) and line.top < page.height / 2
        if is_heading and line.text not in kept and "page" not in line.text.lower():
            kept.add(line.text)
        else:
            gone.add(id(line))
    removed = [line for line in page.lines if id(line) in gone]
    page.lines = [line for line in page.lines if id(line) not in gone]
    if any(_STATES_A_TERM.search(line.text) for line in removed):
        for text in paragraph_texts(removed):
            key = _DIGITS.sub("", text) if "page" in text.lower() else text
            if key not in kept and _STATES_A_TERM.search(text) and not _REDACTION_LEGEND.search(text):
                kept.add(key)
                page.asides.append(text)


def _set_footnotes_aside(page: Page, body_height: float) -> None:
    """They would split the sentence that runs on to the next page."""
    lines = page.lines
    first = len(lines)
    while first and lines[first - 1].height < 0.9 * body_height:
        first -= 1
    if 0 < first < len(lines) and lines[first].top > page.height / 2:
        opening = " ".join(line.text for line in lines[first : first + 2])
        if _FOOTNOTE.match(opening) and lines[first].top > lines[first - 1].bottom:
            page.asides += paragraph_texts(lines[first:])
            del lines[first:]
