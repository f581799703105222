"""What a page draws besides its text: pictures, which may hold words, and rules, which may strike them."""

from collections.abc import Callable, Iterator
from ctypes import c_float, c_int, c_uint, create_string_buffer
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from stages.read.pdf.flate import Checksums
from stages.read.pdf.layer import TextLayer
from stages.read.pdf.page import Box, around
from stages.read.pdf.sizes import check_image_size

_MAX_RULE_POINTS = 3.5
_MAX_RULE_SEGMENTS = 400
_CHECKBOX_POINTS = (6.5, 16)
_MIN_LETTER_SEGMENTS = 10
_MIN_OUTLINED_SEGMENTS = 600
"""About thirty letters drawn as curves."""


class Picture(NamedTuple):
    box: Box
    item: Any
    """pdfium's handle, for as long as the page is open. None for letters drawn as curves."""

    def identity(self) -> tuple[int, int, int]:
        """Tells an image that was met on an earlier page."""
        return (
            hash(self._data(pdfium.FPDFImageObj_GetImageDataRaw)),
            round(self.box.width),
            round(self.box.height),
        )

    def is_damaged(self) -> bool:
        """Only Flate and JPEG can tell."""
        if self.item is None:
            return False
        filters = [self._filter(index) for index in range(pdfium.FPDFImageObj_GetImageFilterCount(self.item))]
        if filters[-1:] == [b"DCTDecode"]:
            from stages.read.pdf import jpeg

            return jpeg.is_damaged(self._data(pdfium.FPDFImageObj_GetImageDataDecoded))
        is_flate = filters[:1] == [b"FlateDecode"]
        return is_flate and not Checksums().holds(self._data(pdfium.FPDFImageObj_GetImageDataRaw))

    def _filter(self, index: int) -> bytes:
        name = create_string_buffer(32)
        pdfium.FPDFImageObj_GetImageFilter(self.item, index, name, len(name))
        return name.value

    def _data(self, getter: Callable[..., int]) -> bytes:
        data = create_string_buffer(getter(self.item, None, 0))
        getter(self.item, data, len(data))
        return data.raw


@dataclass
class Drawing:
    pictures: list[Picture] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    walls: list[Box] = field(default_factory=list)
    """Upright rules, as between the cells of a table."""
    squares: list[Box] = field(default_factory=list)
    """Outlines of a checkbox's size, with no character in them."""
    ticks: list[Box] = field(default_factory=list)
    """The other marks that are small enough to tick one."""
    has_curves: bool = False


def read_drawing(page: pypdfium2.PdfPage, layer: TextLayer) -> Drawing:
    drawing = Drawing()
    outlines: list[Box] = []
    outlined_segments = 0
    objects = map(partial(pdfium.FPDFPage_GetObject, page.raw), range(pdfium.FPDFPage_CountObjects(page.raw)))
    edges = [c_float() for _ in range(4)]
    for kind, item, matrix in _shapes(objects, None):
        pdfium.FPDFPageObj_GetBounds(item, *edges)
        bounds = [edge.value for edge in edges]
        left, bottom, right, top = _placed(bounds, matrix) if matrix else bounds
        box = layer.box(left, bottom, right, top)
        if 2 < box.width < _CHECKBOX_POINTS[1] and 2 < box.height < _CHECKBOX_POINTS[1]:
            if not _is_square_outline(item, box):
                drawing.ticks.append(box)
            elif not layer.has_character_at((left + right) / 2, (bottom + top) / 2):
                drawing.squares.append(box)
        if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            width, height = c_uint(), c_uint()
            pdfium.FPDFImageObj_GetImagePixelSize(item, width, height)
            check_image_size(width.value, height.value)
            drawing.pictures.append(Picture(box, item))
        elif box.height < _MAX_RULE_POINTS:
            if box.width > box.height:
                drawing.rules.append(box)
        elif box.width < _MAX_RULE_POINTS and box.height > 2 * _MAX_RULE_POINTS:
            drawing.walls.append(box)
        elif (segments := pdfium.FPDFPath_CountSegments(item)) >= 4:
            if segments >= _MIN_LETTER_SEGMENTS:
                outlines.append(box)
                outlined_segments += segments
            if segments < _MAX_RULE_SEGMENTS and box.width > 20:
                drawing.rules += _strokes(item, segments, matrix, layer)
    drawing.has_curves = bool(outlines)
    if outlined_segments >= _MIN_OUTLINED_SEGMENTS:
        drawing.pictures.append(Picture(around(outlines), None))
    return drawing


def _placed(bounds: list[float], matrix: pypdfium2.PdfMatrix) -> list[float]:
    """Most groups are only moved and scaled, and then two corners settle it."""
    if matrix.b == matrix.c == 0 and matrix.a > 0 and matrix.d > 0:
        return [*matrix.on_point(*bounds[:2]), *matrix.on_point(*bounds[2:])]
    return list(matrix.on_rect(*bounds))


def _is_square_outline(path: Any, box: Box) -> bool:
    if box.width < _CHECKBOX_POINTS[0] or abs(box.width - box.height) > 1:
        return False
    filled, stroked = c_int(), c_int()
    pdfium.FPDFPath_GetDrawMode(path, filled, stroked)
    return bool(stroked.value and not filled.value and pdfium.FPDFPath_CountSegments(path) == 5)


def _shapes(
    objects: Iterator[Any], matrix: pypdfium2.PdfMatrix | None
) -> Iterator[tuple[int, Any, pypdfium2.PdfMatrix | None]]:
    """Paths and images, those within groups too. pdfium limits how deep groups go."""
    for item in objects:
        kind = pdfium.FPDFPageObj_GetType(item)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            continue
        if kind == pdfium.FPDF_PAGEOBJ_FORM:
            count = pdfium.FPDFFormObj_CountObjects(item)
            members = map(partial(pdfium.FPDFFormObj_GetObject, item), range(count))
            yield from _shapes(members, _placement(item, matrix))
        elif kind != pdfium.FPDF_PAGEOBJ_SHADING:
            yield kind, item, matrix


def _placement(item: Any, outer: pypdfium2.PdfMatrix | None) -> pypdfium2.PdfMatrix:
    raw = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(item, raw)
    own = pypdfium2.PdfMatrix.from_raw(raw)
    return own.multiply(outer) if outer else own


def _strokes(path: Any, count: int, outer: pypdfium2.PdfMatrix | None, layer: TextLayer) -> Iterator[Box]:
    """The rules of a path that is nothing but separate strokes."""
    if pdfium.FPDFPathSegment_GetType(pdfium.FPDFPath_GetPathSegment(path, 2)) != pdfium.FPDF_SEGMENT_MOVETO:
        return
    matrix = _placement(path, outer)
    points = []
    for index in range(count):
        x, y = c_float(), c_float()
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(path, index), x, y)
        points.append(layer.box(*matrix.on_point(x.value, y.value) * 2))
    strokes = (around(list(ends)) for ends in list(pairwise(points))[::2])
    yield from (stroke for stroke in strokes if stroke.height < 1 < stroke.width)
