"""Decides which parts of a PDF's page need OCR. Logos and letterheads are ruled out at little cost."""

from math import sqrt

import pypdfium2

from stages.read.pdf.drawing import Drawing, Picture
from stages.read.pdf.layer import TextLayer
from stages.read.pdf.page import Box, Line, Page, around

_PIXELS_PER_POINT = 200 / 72
_MAX_RENDERED_PIXELS = 12_000_000
_MIN_WIDTH = 0.25
"""Of the page. No clause fits in a narrower picture."""
_LETTERHEAD = 0.13
"""Of the page's height, at its top and its foot."""
_LARGE = 0.15
"""Of the page's area. Such a picture is read whatever it looks like."""
_BACKGROUND = 0.3
"""With this much of it under text, a picture is a watermark, or a scan that was read before."""


class Pictures:
    """Reads the pictures of one PDF, and remembers those that are only decoration."""

    def __init__(self) -> None:
        self._decorations: set[tuple[int, int, int]] = set()

    def read(self, source: pypdfium2.PdfPage, layer: TextLayer, drawing: Drawing, lines: list[Line]) -> Page:
        """The words that the page shows and `lines` lack, in no order."""
        frame = layer.frame
        if not lines:
            has_content = drawing.pictures or drawing.has_curves or _has_wordless_text(source, layer)
            page = read_whole(source, layer) if has_content else Page(frame.height)
            page.unread |= any(picture.is_damaged() for picture in drawing.pictures)
            return page
        pictures = [picture for picture in drawing.pictures if self._may_hold_words(picture, frame, lines)]
        boxes = [picture.box for picture in pictures]
        if sum(box.width for box in boxes) < _MIN_WIDTH * frame.width:
            return Page(frame.height)
        area = sum(box.overlap(frame) for box in boxes)
        bare = sum(_under_text(box, lines) for box in boxes) < 0.03 * area
        page = _read(source, layer, around(boxes), lines, thorough=bare and area > _LARGE * frame.area)
        page.unread |= any(picture.is_damaged() for picture in pictures)
        if not page.lines and not page.unread:
            self._decorations.update(picture.identity() for picture in pictures if picture.item)
        return page

    def _may_hold_words(self, picture: Picture, frame: Box, lines: list[Line]) -> bool:
        box = picture.box
        in_letterhead = box.bottom < _LETTERHEAD * frame.height or box.top > (1 - _LETTERHEAD) * frame.height
        if not box.overlap(frame) or (in_letterhead and box.width < frame.width / 2):
            return False
        if picture.item is None:
            return True
        if _under_text(box, lines) > _BACKGROUND * box.overlap(frame):
            self._decorations.add(picture.identity())
        return picture.identity() not in self._decorations


def read_whole(source: pypdfium2.PdfPage, layer: TextLayer) -> Page:
    return _read(source, layer, layer.frame, [], thorough=True)


def _has_wordless_text(source: pypdfium2.PdfPage, layer: TextLayer) -> bool:
    """Some fonts yield no characters at all. A blank page may have a space or two."""
    texts = source.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
    return any(layer.box(*text.get_bounds()).area > 100 for text in texts)


def _under_text(box: Box, lines: list[Line]) -> float:
    return sum(box.overlap(line) for line in lines)


def _read(source: pypdfium2.PdfPage, layer: TextLayer, area: Box, known: list[Line], thorough: bool) -> Page:
    """Unless `thorough`, only an area that looks like print is read."""
    from stages.read.pdf import ink

    frame = layer.frame
    scale = min(_PIXELS_PER_POINT, sqrt(_MAX_RENDERED_PIXELS / frame.area))
    left, top = max(0, area.left - 4), max(0, area.top - 4)
    crop = (left, max(0, frame.bottom - area.bottom - 4), max(0, frame.right - area.right - 4), top)
    rotation = (90 * layer.turns - source.get_rotation()) % 360
    bitmap = source.render(scale, rotation, crop, may_draw_forms=False, draw_annots=False, grayscale=True)
    pixels = bitmap.to_numpy().reshape(bitmap.height, bitmap.width).copy()
    paper = ink.paper_grey(pixels)
    for line in known:
        rows = slice(max(0, int((line.top - top - 1) * scale)), max(0, int((line.bottom - top + 1) * scale)))
        start, end = (max(0, int((x - left) * scale)) for x in (line.left - 2, line.right + 2))
        pixels[rows, start:end] = paper
    if ink.is_blank(pixels) if thorough else not ink.looks_like_print(pixels):
        return Page(frame.height)

    from stages.read.pdf.ocr import recognise

    page = recognise(pixels, scale, must_have_words=thorough)
    for line in page.lines:
        line.left, line.right = line.left + left, line.right + left
        line.top, line.bottom = line.top + top, line.bottom + top
    if area.overlap(frame) < 0.9 * frame.area:
        page.height = frame.height
    return page
