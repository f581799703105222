"""Restores the spaces that pdfium misses where words are set close, with no space drawn between them."""

from itertools import pairwise
from statistics import median

from stages.read.pdf.layer import TextLayer
from stages.read.pdf.page import Line

_TIGHT = 0.19
"""In heights of a line. An ordinary space is wider."""
_WORD_GAP = 0.11
"""How much further apart than its letters a line's words are, at the least."""
_SAMPLE_EVERY = 4
_MIN_LETTERS = 8


def restore_spaces(lines: list[Line], layer: TextLayer) -> None:
    """Every letter is looked up, so only on a page where a sample of the spaces is tight."""
    if sum(_has_tight_space(line, layer) for line in lines[::_SAMPLE_EVERY]) >= 2:
        for line in lines:
            _restore(line, layer)


def _has_tight_space(line: Line, layer: TextLayer) -> bool:
    space = line.text.find(" ", len(line.text) // 2)
    if line.index is None or space < 0 or not layer.is_inferred(line.index + space):
        return False
    gap = layer.character(line.index + space + 1).left - layer.character(line.index + space - 1).right
    return 0 < gap < _TIGHT * line.height


def _restore(line: Line, layer: TextLayer) -> None:
    if line.index is None:
        return
    boxes = [layer.character(line.index + offset) for offset in range(len(line.text))]
    gaps = {
        offset: after.left - before.right
        for offset, (before, after) in enumerate(pairwise(boxes), start=1)
        if line.text[offset - 1 : offset + 1].isalpha()
    }
    if len(gaps) < _MIN_LETTERS:
        return
    least = max(0, median(gaps.values())) + _WORD_GAP * line.height
    if starts := [offset for offset, gap in gaps.items() if gap > least]:
        line.text = " ".join(line.text[start:end] for start, end in pairwise([0, *starts, len(line.text)]))
        line.index = None
