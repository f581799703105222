"""OpenDocument text files, as LibreOffice saves them."""

import re
from dataclasses import dataclass, field

from data.errors import Refused
from stages.read.archive import Archive, Element, local_name
from stages.read.content import Content
from stages.read.layout import (
    EMBEDDED_OBJECT,
    HIDDEN,
    STRUCK_THROUGH,
    TRACKED_CHANGES,
    Block,
    Line,
    Row,
    lay_out,
    margin_lines,
)
from stages.read.numerals import BULLET, integer, numeral

_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_NOT_TEXT = ("annotation", "tracked-changes", "title", "desc", "number", "note-citation", "binary-data")
_MANIFEST = "META-INF/manifest.xml"
_PLACEHOLDER = re.compile(r"%(\d+)%")  # "%1%.%2%" shows as "3.1"


def _attributes(element: Element | None) -> dict[str, str]:
    """By local name, since the format spreads them over many namespaces."""
    return {} if element is None else {key.rpartition("}")[2]: value for key, value in element.items()}


@dataclass(slots=True)
class _List:
    levels: dict[int, dict[str, str]]
    counts: dict[int, int] = field(default_factory=dict)

    def next(self, depth: int, start: str | None) -> str:
        level = self.levels.get(depth, {})
        self.counts = {above: self._count(above) for above in range(1, depth)} | {
            depth: integer(start, self._count(depth) + (depth in self.counts))
        }
        if "bullet-char" in level:
            return BULLET
        shown = range(max(1, depth - integer(level.get("display-levels"), 1) + 1), depth + 1)
        numbers = ".".join(f"%{above}%" for above in shown)
        template = level.get(
            "num-list-format", level.get("num-prefix", "") + numbers + level.get("num-suffix", "")
        )
        return _PLACEHOLDER.sub(lambda part: self._shown(int(part[1]), level), template).strip()

    def _count(self, depth: int) -> int:
        return self.counts.get(depth, integer(self.levels.get(depth, {}).get("start-value"), 1))

    def _shown(self, depth: int, current: dict[str, str]) -> str:
        series = self.levels.get(depth, {}).get("num-format", "")
        if current.get("is-legal") == "true" and not series.startswith("01"):
            series = "1"
        return numeral(self._count(depth), series.partition(",")[0]) if series else ""


class _Walker:
    def __init__(self, *roots: Element) -> None:
        self.warnings: set[str] = set()
        self.incomplete: set[str] = set()
        self._styles: dict[str, Element] = {}
        self._list_styles: dict[str, dict[int, dict[str, str]]] = {}
        self._lists: dict[str, _List] = {}
        """By id, and the latest by style."""
        for root in roots:
            for style in root.iter("{*}style"):
                self._styles[_attributes(style).get("name", "")] = style
            for style in root.iter("{*}list-style", "{*}outline-style"):
                name = _attributes(style).get("name", "") if local_name(style) == "list-style" else "Outline"
                self._list_styles[name] = {
                    integer(_attributes(i).get("level"), 1): _attributes(i) for i in style
                }

    def blocks(self, container: Element, items: _List | None = None, depth: int = 0) -> list[Block]:
        blocks: list[Block] = []
        for element in container:
            name = local_name(element)
            if name in ("p", "h"):
                blocks += self._paragraph(element, in_list=items is not None)
            elif name == "list":
                blocks += self._list(element, items or self._top_list(element), depth + 1)
            elif name == "table-row":
                blocks.append(Row([self.blocks(cell) for cell in element]))
            elif name in ("object", "object-ole"):
                self.incomplete.add(EMBEDDED_OBJECT)
            elif name not in _NOT_TEXT:
                blocks += self.blocks(element)
            elif name == "tracked-changes" and len(element):
                self.warnings.add(TRACKED_CHANGES)
        return blocks

    def _top_list(self, element: Element) -> _List:
        attributes = _attributes(element)
        style = attributes.get("style-name", "")
        continues = style if attributes.get("continue-numbering") == "true" else None
        items = self._lists.get(attributes.get("continue-list") or continues or "\0")
        items = items or _List({})
        items.levels = self._list_styles.get(style, items.levels)
        self._lists[style] = self._lists[attributes.get("id", style)] = items
        return items

    def _list(self, element: Element, items: _List, depth: int) -> list[Block]:
        blocks: list[Block] = []
        for item in element:
            first = next(item.iterchildren("{*}p", "{*}h", "{*}list"), None)
            numbered = local_name(item) == "list-item" and first is not None and local_name(first) != "list"
            number = items.next(depth, _attributes(item).get("start-value")) if numbered else ""
            inner = self.blocks(item, items, depth)
            if number and inner and isinstance(inner[0], Line):
                inner[0].number = number
            blocks += inner
        return blocks

    def _paragraph(self, element: Element, in_list: bool) -> list[Block]:
        attached: list[Block] = []
        line = Line(self._text(element, attached, None).strip())
        if local_name(element) == "h":
            attributes = _attributes(element)
            line.level = min(integer(attributes.get("outline-level"), 1), 10)
            unnumbered = self._inherited(element, ".", "list-style-name") == ""
            if not (in_list or unnumbered or attributes.get("is-list-header") == "true"):
                outline = self._lists.setdefault("Outline", _List(self._list_styles.get("Outline", {})))
                line.number = outline.next(line.level, attributes.get("start-value"))
        return [line, *attached]

    def _text(self, element: Element, attached: list[Block], not_live: str | None) -> str:
        """The words of a paragraph or a span. Its notes and text boxes are added to `attached`."""
        if strike := self._inherited(element, "{*}text-properties", "text-line-through-style"):
            not_live = None if strike == "none" else STRUCK_THROUGH
        if self._inherited(element, "{*}text-properties", "display") == "none":
            not_live = HIDDEN
        parts = [self._live(element.text, not_live)]
        for inner in element:
            name = local_name(inner)
            if name in _CHARACTERS:
                parts.append(_CHARACTERS[name])
            elif name == "note" or ":drawing:" in str(inner.tag):
                blocks = self.blocks(inner)
                if (mark := inner.findtext("{*}note-citation")) and blocks and isinstance(blocks[0], Line):
                    blocks[0].number = f"[{mark}]"
                attached += blocks
            elif name not in _NOT_TEXT:
                parts.append(self._text(inner, attached, not_live))
            parts.append(self._live(inner.tail, not_live))
        return "".join(parts)

    def _live(self, text: str | None, not_live: str | None) -> str:
        if not_live and text and text.strip():
            self.warnings.add(not_live)
        return "" if not_live or not text else re.sub(r"[ \t\n]+", " ", text)

    def _inherited(self, element: Element, path: str, name: str) -> str | None:
        seen = []
        style = self._styles.get(_attributes(element).get("style-name", "\0"))
        while style is not None and style not in seen:
            if (value := _attributes(style.find(path)).get(name)) is not None:
                return value
            seen.append(style)
            style = self._styles.get(_attributes(style).get("parent-style-name", "\0"))
        return None


def read_odt(data: bytes) -> Content:
    archive = Archive(data)
    if _MANIFEST in archive.names and b"encryption-data" in archive.read(_MANIFEST):
        raise Refused("The file is password-protected. Save a copy without the password.")
    content = archive.xml("content.xml") if "content.xml" in archive.names else None
    body = None if content is None else content.find("{*}body/{*}text")
    if content is None or body is None:
        raise Refused("The file is not an OpenDocument text, though its name says so.")
    styles = archive.xml("styles.xml") if "styles.xml" in archive.names else content
    walker = _Walker(styles, content)
    blocks = walker.blocks(body)
    margins = [block for page in styles.iter("{*}master-page") for block in _Walker(styles).blocks(page)]
    blocks += margin_lines([block for block in margins if isinstance(block, Line)])
    return lay_out(blocks, walker.warnings, walker.incomplete)
