"""Finds the pieces of text in a picture of a page, and cuts them out."""

from collections.abc import Iterator
from math import sqrt

import cv2
import numpy as np
from numpy.typing import NDArray

from stages.read.pdf.ink import Pixels
from stages.read.pdf.networks import finder

Corners = NDArray[np.float32]
"""Of a piece of text, clockwise from the top left."""

_FINDING_WIDTH = 1100
"""Pixels across the page when lines are looked for. With fewer, small print is missed."""
_MAX_FINDING_PIXELS = 10_000_000
_BORDER = 32
"""Pixels of paper kept around the marks."""
_FAINT = 20
"""The least step in grey that may be a mark: pale small print is too faint to count as ink."""
_STRIDE = 32
"""The network takes only sides that are multiples of this."""
_LIKELY = 0.3
"""At 0.5, a clause number that stands alone is missed."""
_GROWTH = 1.6
"""From the core that the network marks to the whole line, in its area over its perimeter."""
_MAX_PIECES = 5000


def find_text(pixels: Pixels) -> list[Corners]:
    """Blank margins are not searched."""
    left, top, width, height = cv2.boundingRect(_edges(pixels))
    if not width:
        return []
    corner = np.maximum(0, [left - _BORDER, top - _BORDER])
    area = pixels[corner[1] : top + height + _BORDER, corner[0] : left + width + _BORDER]
    short, long = sorted(pixels.shape)
    scale = min(_FINDING_WIDTH / short, max(1, 1400 / long), sqrt(_MAX_FINDING_PIXELS / pixels.size))
    size = [_STRIDE * max(1, round(side * scale / _STRIDE)) for side in area.shape[::-1]]
    small = cv2.resize(area, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    stretch = np.divide(area.shape[::-1], size)
    chances = finder().run(np.asarray(small, np.uint8))[0]
    return [(box * stretch + corner).astype(np.float32) for box in _boxes(chances)]


def cut(pixels: Pixels, box: Corners) -> Pixels:
    """Straightened, and at least as wide as it is tall."""
    along, down = box[1] - box[0], box[3] - box[0]
    width, height = float(np.linalg.norm(along)), float(np.linalg.norm(down))
    padding = max(0.0, height - width) / 2
    placement = np.column_stack([along / width, down / height, box[0] - along / width * padding])
    size = max(1, round(width + 2 * padding)), max(1, round(height))
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    picture = cv2.warpAffine(pixels, placement, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(picture, np.uint8)


def _edges(pixels: Pixels) -> Pixels:
    steps = cv2.morphologyEx(cv2.blur(pixels, (3, 3)), cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    return np.asarray(steps > _FAINT, np.uint8)


def _boxes(chances: NDArray[np.float32]) -> Iterator[Corners]:
    cores = cv2.dilate((chances > _LIKELY).astype(np.uint8), np.ones((2, 2), np.uint8))
    outlines, _ = cv2.findContours(cores, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for outline in outlines[:_MAX_PIECES]:
        centre, (width, height), angle = cv2.minAreaRect(outline)
        if min(width, height) >= 2:
            growth = _GROWTH * width * height / (width + height)
            yield _clockwise(cv2.boxPoints((centre, (width + growth, height + growth), angle)))


def _clockwise(corners: cv2.typing.MatLike) -> Corners:
    across = sorted(corners.tolist())
    top_left, bottom_left = sorted(across[:2], key=lambda corner: corner[1])
    top_right, bottom_right = sorted(across[2:], key=lambda corner: corner[1])
    return np.array([top_left, top_right, bottom_right, bottom_left], np.float32)
