"""Plain text. The characters stay as they are, because users compare quotes with their file."""

from data.text import decode
from stages.read.content import Content


def read_text(data: bytes) -> Content:
    return Content(text=decode(data))
