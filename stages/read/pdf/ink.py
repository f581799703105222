"""Quick looks at a grey picture of about 200 dpi, to spare OCR and to check on it."""

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

_MIN_LETTERS = 30
_STROKE = np.ones((31, 31), np.uint8)
"""Wider than any letter's stroke, so shadows and filled shapes don't count as ink."""
_CONTRAST = 30

cv2.setNumThreads(1)


def ink_of(pixels: Pixels) -> Pixels:
    """1 where a mark is darker than the paper around it."""
    marks = cv2.morphologyEx(cv2.blur(pixels, (2, 2)), cv2.MORPH_BLACKHAT, _STROKE)
    return np.asarray(marks > _CONTRAST, np.uint8)


def without_rules(ink: Pixels) -> Pixels:
    """Less the thin, long strokes of tables, boxes and signature lines."""
    long = [cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8)) for shape in ((1, 80), (80, 1))]
    thick = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((9, 9), np.uint8))
    return np.asarray((ink > (long[0] | long[1])) | (thick > 0), np.uint8)


def is_dark(pixels: Pixels) -> bool:
    return bool(np.mean(pixels[::8, ::8] < 128) > 0.6)


def is_blank(pixels: Pixels) -> bool:
    """But for specks and rules."""
    if is_dark(pixels):
        return False
    ink = without_rules(ink_of(pixels))
    return _letters(ink) < 3 and ink.mean() < 0.002


def looks_like_print(pixels: Pixels) -> bool:
    """More letters than a logo has."""
    return _letters(ink_of(255 - pixels if is_dark(pixels) else pixels)) >= _MIN_LETTERS


def erase_struck(line: Pixels) -> bool:
    """Whitens the words of a line's picture that have a straight stroke through them, if any."""
    height = len(line)
    _, ink = cv2.threshold(line, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    strokes = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, height * 3 // 2 | 1), np.uint8))
    _, _, boxes, _ = cv2.connectedComponentsWithStats(strokes)
    reach = max(2, height // 10)
    struck = False
    for left, top, width, thickness, _ in boxes[1:]:
        if 0.35 * height < top + thickness / 2 < 0.68 * height and thickness < height / 5:
            columns = slice(left, left + width)
            above, below = (
                ink[max(0, y) : y + reach, columns] for y in (top - reach - 1, top + thickness + 1)
            )
            if min(above.any(axis=0).mean(), below.any(axis=0).mean()) > 0.3:  # letters on both sides
                line[:, columns] = line.max()
                struck = True
    return struck


def _letters(ink: Pixels) -> int:
    """How many marks have the size of a letter or a short word."""
    _, _, boxes, _ = cv2.connectedComponentsWithStats(ink)
    widths, heights = boxes[1:, cv2.CC_STAT_WIDTH], boxes[1:, cv2.CC_STAT_HEIGHT]
    return int(np.sum((heights >= 8) & (heights <= 120) & (widths >= 3) & (widths <= 8 * heights)))
