"""Reads a picture of a page with the PP-OCR models that RapidOCR ships, whichever way up it lies."""

import re
from functools import cache
from importlib.resources import files
from math import atan2, cos, sin, sqrt
from statistics import median

import cv2
import numpy as np
from numpy.typing import NDArray
from rapidocr import RapidOCR
from rapidocr.utils.process_img import get_rotate_crop_image

from stages.heartbeat import beat
from stages.read.pdf import ink
from stages.read.pdf.ink import Pixels
from stages.read.pdf.page import Line, Page

Corners = NDArray[np.float32]
"""Of a piece of text, clockwise from the top left."""

_FINDING_WIDTH = 1100
"""Pixels across the page when lines are looked for. They are read at full size."""
_MAX_FINDING_PIXELS = 10_000_000
_LEGIBLE = 0.75
"""The least confidence at which a line is taken as read."""
_MAX_UNEXPLAINED_INK = 0.02
"""Of the page. A signature, a logo and a seal together take less."""
_TYPE_HEIGHT = 0.8
"""The share of a found box that the type fills."""
_LOST_SPACE = re.compile(
    r"(?<=[a-z]{2}[;,])(?=[A-Za-z(])"  # fees;and
    r"|(?:(?<=[a-z]{2}\.)|(?<=\d\.))(?=[A-Z][a-z])"  # paid.The  10.Notices
)
_WRITING = re.compile(r"[!-~£€§]|\w\w")  # not a stroke that was taken for a Chinese character
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # the model knows Chinese too


def recognise(pixels: Pixels, pixels_per_point: float, must_have_words: bool = True) -> Page:
    """The pieces of text, in no order. The page is unread if any sizeable mark can't be made out."""
    pixels, boxes = _upright(255 - pixels if _is_negative(pixels) else pixels)
    page = Page(len(pixels) / pixels_per_point)
    read: list[tuple[Corners, str]] = []
    illegible = 0.0
    for box in boxes:
        beat()
        picture = _cut(pixels, box)
        parts = ink.live_parts(picture)
        page.struck |= len(parts) > 1
        texts = []
        for part in (part for part in parts if part.shape[1] > len(part) / 2):
            text, confidence = _read(part)
            if _WRITING.search(text) and confidence >= _LEGIBLE:
                texts.append(text.translate(_FULL_WIDTH))
            elif ink.without_rules(ink.ink_of(part)).mean() > 0.03:
                illegible += part.shape[1] / len(part)
        if texts:
            read.append((box, _LOST_SPACE.sub(" ", " ".join(texts))))
    page.lines = _lines(read, pixels_per_point)
    page.by_ocr = bool(read)
    page.unread = illegible > 15  # in heights of a line: more than two signatures
    if must_have_words:
        left_over = _unexplained_ink(pixels, boxes if read else [])
        page.unread |= left_over > _MAX_UNEXPLAINED_INK or (
            not read and (left_over > 0.003 or ink.is_dark(pixels))
        )
    return page


@cache
def _engine() -> RapidOCR:
    """Given the paths of its models, RapidOCR never tries a download."""
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.use_preprocess_img": False,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_side_len": 32,
            "Det.box_thresh": 0.3,  # at the default of 0.5, a clause number that stands alone is missed
            "Det.max_candidates": 5000,
            "Rec.rec_img_shape": [3, 48, 64],  # the least width, to which a short word is padded
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
        }
    )


def _is_negative(pixels: Pixels) -> bool:
    """Light type on a dark ground, and not merely a dim photo."""
    darkest, ground, lightest = np.percentile(pixels[::4, ::4], [0.5, 50, 99.5])
    return bool(ground < 80 and ground - darkest < 15 and lightest > 160 and np.mean(pixels > 128) < 0.15)


def _upright(pixels: Pixels) -> tuple[Pixels, list[Corners]]:
    boxes = _find(pixels)
    across, down = np.sum([np.ptp(box, axis=0) for box in boxes] or [(0, 0)], axis=0)
    if down > 1.5 * across:
        pixels = np.ascontiguousarray(np.rot90(pixels))
        boxes = _find(pixels)
    longest = sorted(boxes, key=lambda box: float(np.ptp(box[:, 0])))[-3:]
    samples = [picture[:, : 10 * len(picture)] for picture in (_cut(pixels, box) for box in longest)]
    as_it_lies = sum(_read(sample)[1] for sample in samples)
    if as_it_lies < 0.97 * len(samples) and sum(_read(s[::-1, ::-1])[1] for s in samples) > as_it_lies:
        size = np.array(pixels.shape[::-1], np.float32)
        return np.ascontiguousarray(pixels[::-1, ::-1]), [np.roll(size - box, 2, axis=0) for box in boxes]
    return pixels, boxes


def _find(pixels: Pixels) -> list[Corners]:
    short, long = sorted(pixels.shape)
    scale = min(_FINDING_WIDTH / short, max(1, 1400 / long), sqrt(_MAX_FINDING_PIXELS / pixels.size))
    size = [max(32, round(side * scale)) for side in pixels.shape[::-1]]
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    found = _engine()(cv2.cvtColor(small, cv2.COLOR_GRAY2BGR), use_det=True, use_cls=False, use_rec=False)
    boxes = getattr(found, "boxes", None)
    stretch = np.divide(pixels.shape[::-1], size)
    return [] if boxes is None else [(box * stretch).astype(np.float32) for box in boxes]


def _cut(pixels: Pixels, box: Corners) -> Pixels:
    """RapidOCR would turn a narrow piece, such as a lone "1", on its side."""
    width, height = np.linalg.norm(box[1] - box[0]), np.linalg.norm(box[3] - box[0])
    padding = max(0.0, float(height - width) / 2)
    widened = box + np.array([[-padding, 0], [padding, 0], [padding, 0], [-padding, 0]], np.float32)
    return np.ascontiguousarray(get_rotate_crop_image(pixels, widened))


def _read(picture: Pixels) -> tuple[str, float]:
    """One at a time: a batch is padded to its widest line, which costs more than batching saves."""
    result = _engine().recognize_txt([cv2.cvtColor(np.ascontiguousarray(picture), cv2.COLOR_GRAY2BGR)])
    return "".join(result.txts or ()).strip(), float(result.scores[0])


def _lines(read: list[tuple[Corners, str]], pixels_per_point: float) -> list[Line]:
    """As they would lie on a straight page, with the body's type at one height."""
    if not read:
        return []
    longest = [box for box, _ in sorted(read, key=lambda piece: len(piece[1]))[-9:]]
    slope = median(atan2(box[1, 1] - box[0, 1], box[1, 0] - box[0, 0]) for box in longest)
    usual = median(float(np.linalg.norm(box[3] - box[0])) for box in longest) / pixels_per_point
    straighten = np.array([[cos(slope), -sin(slope)], [sin(slope), cos(slope)]]) / pixels_per_point
    lines = []
    for box, text in read:
        xs, ys = (box @ straighten).T
        height = float(np.linalg.norm(box[3] - box[0])) / pixels_per_point
        half = _TYPE_HEIGHT * (usual if 0.65 < height / usual < 1.5 else height) / 2
        middle = float(ys.mean())
        lines.append(Line(float(xs.min()), middle - half, float(xs.max()), middle + half, text))
    return lines


def _unexplained_ink(pixels: Pixels, boxes: list[Corners]) -> float:
    """The share of the page that is marked outside the text found and the scan's edges."""
    marks = ink.without_rules(ink.ink_of(pixels))
    for box in boxes:
        cv2.fillConvexPoly(marks, box.astype(np.int32), (0,))
    rows, columns = (side // 20 for side in marks.shape)
    left, right = columns, marks.shape[1] - columns
    if boxes and np.ptp(edges := np.array(boxes)[:, :, 0]) > marks.shape[1] / 2:  # beside it may be a desk
        left, right = max(0, int(edges.min())), int(edges.max())
    return float(marks[rows : len(marks) - rows, left:right].mean())
