"""Plain text. The characters stay as they are, because users compare quotes with their file."""

from charset_normalizer import from_bytes

from data.errors import Refused
from stages.read.content import Content


def decode(data: bytes) -> str:
    match = from_bytes(data).best()
    if match is None:
        raise Refused("The file is not text: it is corrupt or has the wrong extension.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_text(data: bytes) -> Content:
    return Content(text=decode(data))
