"""To pdfium, a page whose content can't be decoded is a blank page. pypdf can tell them apart."""

import re
from functools import cached_property
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pypdf import PdfReader

_DRAWS = re.compile(rb"\bDo\b|[\x80-\xff]")
"""Asks for an image that pdfium did not find, or is not a page's operators at all."""


class Streams:
    def __init__(self, content: bytes) -> None:
        self._content = content

    @cached_property
    def _reader(self) -> "PdfReader":
        from pypdf import PdfReader

        return PdfReader(BytesIO(self._content))

    def is_damaged(self, index: int) -> bool:
        """Of a page on which pdfium found nothing."""
        from pypdf.generic import StreamObject

        try:
            entry = self._reader.pages[index].get("/Contents")
            parts = entry.get_object() if entry is not None else []
            for part in parts if isinstance(parts, list) else [parts]:
                stream = part.get_object()
                if not isinstance(stream, StreamObject) or _DRAWS.search(operators := stream.get_data()):
                    return True
                if not operators.strip() and len(StreamObject.get_data(stream)) > 50:  # as it is stored
                    return True
        except Exception:  # pypdf's decoders raise errors of many kinds
            return True
        return False
