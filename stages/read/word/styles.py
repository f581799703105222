"""What a paragraph or a run takes from its style."""

from dataclasses import dataclass

from stages.read.archive import Element
from stages.read.numerals import integer
from stages.read.word.package import attribute, child

_BODY_TEXT = 9
"""The outline level of a paragraph that is no heading."""


@dataclass(frozen=True, slots=True)
class Format:
    style: str | None = None
    list_id: str | None = None
    list_level: int | None = None
    outline_level: int = _BODY_TEXT

    @property
    def heading_level(self) -> int | None:
        return self.outline_level + 1 if self.outline_level < _BODY_TEXT else None

    def with_properties(self, properties: Element | None, style: str | None = None) -> "Format":
        numbering = child(properties, "numPr")
        list_id, level = attribute(child(numbering, "numId")), attribute(child(numbering, "ilvl"))
        return Format(
            style=style if style and list_id else self.style,
            list_id=list_id or self.list_id,
            list_level=integer(level, 0) if level else self.list_level,
            outline_level=integer(attribute(child(properties, "outlineLvl")), self.outline_level),
        )


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall("{*}style")
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._formats: dict[str | None, Format] = {}

    def format(self, properties: Element | None) -> Format:
        """A paragraph's numbering and outline level, from its own properties and its style's."""
        name = attribute(child(properties, "pStyle"))
        if name not in self._formats:
            inherited = Format()
            for style in reversed(self._ancestry(name)):
                inherited = inherited.with_properties(child(style, "pPr"), attribute(style, "styleId"))
            self._formats[name] = inherited
        return self._formats[name].with_properties(properties)

    def run_property(self, style: str | None, name: str) -> Element | None:
        found = (child(ancestor, "rPr", name) for ancestor in self._ancestry(style))
        return next((element for element in found if element is not None), None)

    def list_id(self, style: str | None) -> str | None:
        return attribute(child(self._styles.get(style), "pPr", "numPr", "numId"))

    def _ancestry(self, name: str | None) -> list[Element]:
        chain: list[Element] = []
        while name and (style := self._styles.get(name)) is not None and style not in chain:
            chain.append(style)
            name = attribute(child(style, "basedOn"))
        return chain
