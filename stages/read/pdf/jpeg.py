"""Tells a damaged JPEG. pdfium and Pillow fill what is lost with grey or noise, and say nothing."""

import re

import simplejpeg

_LOSS = re.compile(r"(?i)premature end|bad \w+ code|instead of RST|\d\d extraneous bytes")
"""In libjpeg's warnings. Some scanners leave a few bytes over, which is no damage."""


def is_damaged(stored: bytes) -> bool:
    try:
        simplejpeg.decode_jpeg(stored, "GRAY", min_height=1, min_width=1, strict=True)  # as small as it can
    except ValueError as error:
        return _LOSS.search(str(error)) is not None
    return False
