"""Simulated scans of short lines of print, with what they say."""

import random
import re
import string
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from stages.read.pdf.ocr.quick import ALPHABET, HEIGHT
from stages.read.pdf.ocr.reading import UNKNOWN

Ink = NDArray[np.uint8]
"""0 is paper and 255 is black."""

_EM = 40
"""In pixels, as type is set before it is scanned."""
_SHEET, _BASELINE = 2 * _EM, 5 * _EM // 4
_USUAL_FONTS = re.compile(r"Liberation|termes|heros-|cursor|Carlito|Caladea")
"""Twins of Times, Arial, Helvetica, Courier, Calibri and Cambria."""
_SLANTED_FONTS = re.compile(r"(?i)italic|oblique")
_READ_AS = {"“": '"', "”": '"', "‘": "'", "’": "'", "ﬁ": "fi", "ﬂ": "fl"}
_FOREIGN = (
    "àáâäãåçèéêëíîïñóôöõøúùûüßÉÄÖÜłşčžğőœ¥¢°±×÷½¼¾²³¹™¶†‡≤≥«»¿□■○●▪◦→✓αβγδλμπσφωΩΣбвгджзилпфцчшыюяБДЖИЛФЯ"
)
"""The reader learns to say that it does not know these."""
_CHINESE = "".join(map(chr, range(0x4E00, 0x9FA0, 7)))
_FIGURES = (
    "#.#", "#.##", "##.#.#", "(#)", "(##)", "(a)", "(iii)", "a.", "A.", "#.", "#", "##", "##", "###", "####",
    "$#,###", "$###,###.##", "£##,###", "€#.###", "##.#%", "#%", "##/##/####", "A-#", "[***]", "§ ##",
)  # fmt: skip
"""A "#" stands for any digit, and an "a" for any letter."""


class _Glyph(NamedTuple):
    ink: Ink
    left: int
    advance: float


class Specimens:
    """Half of a line may be nonsense, so that the reader learns to read and not to guess."""

    def __init__(self, fonts: list[Path], prose: str) -> None:
        self._fonts, self._prose = fonts, prose
        self._weights = [
            (8 if _USUAL_FONTS.search(font.name) else 1)
            * (0.25 if _SLANTED_FONTS.search(font.name) else 1)
            * (0.5 if "bold" in font.name.lower() else 1)
            for font in fonts
        ]
        self._chance = random.Random(0)
        self._grain = np.random.default_rng(0).standard_normal((400, 2000), np.float32)

    def line(self, width: int) -> tuple[NDArray[np.uint8], str]:
        """A picture of the reader's height, cut as loosely or as tightly as a found line may be."""
        chance = self._chance
        box = _EM * chance.triangular(0.85, 2.0, 1.15)
        length = round(box * width / HEIGHT * chance.uniform(0.82, 1.25))
        (font,) = chance.choices(self._fonts, self._weights)
        ink, text = self._typeset(font, length)
        self._add_clutter(ink)
        top = _BASELINE - 0.27 * _EM - box / 2 + chance.gauss(0, 0.04 * box)
        rows = round(box / _EM * chance.triangular(8, 30, 14))
        columns = round(rows * width / HEIGHT)
        slope = chance.gauss(0, 2) / columns
        placement = np.array([[length / columns, 0, 0], [slope, box / rows, top - slope * columns / 2]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        soft = cv2.GaussianBlur(ink, (5, 5), 0.35 * box / rows)
        scan = self._scanned(cv2.warpAffine(soft, placement, (columns, rows), flags=flags))
        picture = np.asarray(cv2.resize(scan, (width, HEIGHT)), np.uint8)
        if chance.random() < 0.2:  # a long line may be darker or lighter somewhere else
            picture[0, :2] = picture.min() // 2, 255
        return picture, text

    def _typeset(self, font: Path, length: int) -> tuple[Ink, str]:
        chance = self._chance
        ink, text = np.zeros((_SHEET, length + 3 * _EM), np.uint8), ""
        tracking, space = chance.triangular(-1.5, 2.5, 0), chance.choice([0.8, 1, 1, 1, 1.3, 2])
        x = chance.uniform(0, min(0.5 * _EM, length / 3))
        end = length * (chance.uniform(0.5, 1) if chance.random() < 0.15 else 1)
        for character in self._wording(font, stands_alone=length < 5 * _EM):
            if (glyph := _glyph(font, character)) is None:
                continue
            if x + glyph.advance > end:
                break
            if character == " ":
                x += glyph.advance * space * chance.choice([1] * 9 + [2]) + tracking
            else:
                start = max(0, round(x + glyph.left + chance.gauss(0, 0.5)))
                place = ink[:, start : start + glyph.ink.shape[1]]
                np.maximum(place, glyph.ink, out=place)
                x += glyph.advance + tracking
            text += _READ_AS.get(character, character if character in ALPHABET else UNKNOWN)
        return ink[:, :length].copy(), " ".join(text.split())

    def _wording(self, font: Path, stands_alone: bool) -> str:
        chance = self._chance
        if _glyph(font, _CHINESE[0]):
            return "".join(chance.choices(_CHINESE, k=30))
        start = chance.randrange(len(self._prose) - 200)
        words = self._prose[start : start + 80].split()[1:]
        oddness = 0.8 if stands_alone else chance.choice([0, 0.05, 0.2, 0.6])
        text = " ".join(self._odd(word) if chance.random() < oddness else word for word in words)
        if chance.random() < 0.7:
            text = re.sub(r'(?<!\w)"(?=\w)', "“", text).replace('"', "”").replace("'", "’").replace("fi", "ﬁ")
        return chance.choices([text, text.upper(), text.title()], [16, 3, 1])[0]

    def _odd(self, word: str) -> str:
        """A figure, a jumble, or the word with something changed."""
        chance = self._chance
        kinds = {"#": string.digits, "a": string.ascii_lowercase, "A": string.ascii_uppercase}
        figure = "".join(chance.choice(kinds.get(mark, mark)) for mark in chance.choice(_FIGURES))
        at = chance.randrange(len(word))
        letters = chance.choice([string.ascii_lowercase, string.ascii_uppercase])
        return chance.choice(
            [
                figure,
                figure + chance.choice(["", "", ",", ".", ";", ")"]),
                word + chance.choice(".,;:"),
                "".join(chance.choices(letters, k=len(word))),
                word[:at] + chance.choice(ALPHABET[3:]) + word[at + 1 :],
                chance.choice([word[:at] + chance.choice(_FOREIGN) + word[at + 1 :], f'("{word.title()}")']),
            ]
        )

    def _add_clutter(self, ink: Ink) -> None:
        """Heavier or lighter type, the lines above and below, a table's wall, an underline."""
        chance = self._chance
        if chance.random() < 0.2:
            spread = cv2.dilate if chance.random() < 0.7 else cv2.erode
            ink[:] = ink // 3 + spread(ink, np.ones((2, 2), np.uint8)) // 3 * 2
        if chance.random() < 0.6:
            leading, other = round(_EM * chance.uniform(1.05, 1.4)), ink[:, ::-1].copy()
            ink[leading:] |= other[:-leading]
            ink[:-leading] |= other[leading:]
        if chance.random() < 0.05:
            ink[:, chance.choice([slice(0, 2), slice(-2, None)])] = 255
        if chance.random() < 0.1:
            row = _BASELINE + chance.randint(3, 9)
            ink[row : row + chance.randint(1, 3), : chance.randint(_EM, 2 * ink.shape[1] + _EM)] = 255

    def _scanned(self, ink: cv2.typing.MatLike) -> cv2.typing.MatLike:
        """Blurred, grainy, and then left grey, compressed or made black and white."""
        chance = self._chance
        grey = 235 - ink.astype(np.float32) * chance.uniform(0.5, 0.9)
        if chance.random() < 0.6:
            grey = cv2.GaussianBlur(grey, (5, 5), chance.uniform(0.3, 0.3 + len(ink) / 32))
        if chance.random() < 0.6:
            top, left = chance.randrange(300), chance.randrange(1000)
            grey += chance.uniform(1, 9) * self._grain[top : top + len(ink), left : left + ink.shape[1]]
        finish = chance.random()
        if finish < 0.15:
            threshold = 235 - (235 - grey.min()) * chance.uniform(0.25, 0.52)
            return np.asarray(255 * (grey > threshold), np.uint8)
        scan = grey.clip(0, 255).astype(np.uint8)
        if finish < 0.4:
            stored = cv2.imencode(".jpg", scan, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(30, 85)])[1]
            return np.asarray(cv2.imdecode(stored, cv2.IMREAD_GRAYSCALE))
        return scan


@cache
def _glyph(font: Path, character: str) -> _Glyph | None:
    """None if the font lacks it."""
    face = _face(font)
    if character != " " and bytes(face.getmask(character)) == bytes(face.getmask("\uffff")):
        return None
    left, _, right, _ = map(int, face.getbbox(character, anchor="ls"))
    image = Image.new("L", (max(1, right - left), _SHEET))
    ImageDraw.Draw(image).text((-left, _BASELINE), character, 255, face, anchor="ls")
    return _Glyph(np.asarray(image), left, face.getlength(character))


@cache
def _face(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, _EM, layout_engine=ImageFont.Layout.BASIC)
