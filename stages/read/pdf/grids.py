"""What a form says by its drawing alone: where its cells part, and which boxes are ticked."""

from stages.read.pdf.drawing import Drawing
from stages.read.pdf.layer import TextLayer
from stages.read.pdf.page import Box, Line


def part_cells(lines: list[Line], walls: list[Box], layer: TextLayer) -> None:
    """Puts a tab for the space at which an upright rule crosses a line."""
    for line in lines if walls else []:
        inner = line.left + line.height, line.right - line.height
        for wall in walls:
            if inner[0] < wall.left < inner[1] and wall.top < line.middle < wall.bottom:
                start = layer.position(line, wall.left)
                for space in (start - 1, start):
                    if line.index is not None and line.text[space : space + 1] == " ":
                        line.text = f"{line.text[:space]}\t{line.text[space + 1 :]}"
                        break


def checkboxes(drawing: Drawing, lines: list[Line], values: list[Line]) -> list[Line]:
    """Word draws them as outlines. A box that has a value over it, or no words beside it, is left out."""
    found: list[Line] = []
    for square in drawing.squares:
        labelled = any(line.is_level_with(square) for line in lines)
        if labelled and not any(square.overlap(value) for value in values + found):
            marks = (mark for mark in drawing.ticks if square.overlap(mark) > mark.area / 3)
            found.append(
                Line(square.left, square.top, square.right, square.bottom, "☒" if any(marks) else "☐")
            )
    return found
