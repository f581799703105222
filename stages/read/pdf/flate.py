"""Checks compressed data by its checksum. pdfium and pypdf both use what they can of it, and say nothing."""

import re
import zlib
from collections.abc import Iterator

from data.errors import Refused
from data.limits import MAX_UNPACKED_BYTES, MEGABYTE

_STREAM = re.compile(rb">>\s*stream(?:\r\n?|\n)")
_NOT_WORDING = re.compile(rb"/Subtype\s*/(?:Image|XML)\b|/EmbeddedFile")
_CHUNK = 16 * 1024
_FLUSHED = b"\x00\x00\xff\xff"
"""How the data ends when its writer flushed it but never closed it."""


class Checksums:
    """Checks the streams of one PDF, and refuses it once they unpack to more than the limit."""

    def __init__(self) -> None:
        self._unpacked = 0

    def all_hold(self, content: bytes) -> bool:
        """A quick pass over a file as stored, less its images. An encrypted file fails it."""
        failed = [entries for entries, stored in _stored_streams(content) if not self.holds(stored)]
        holds_objects = any(b"/ObjStm" in entries and b"/ASCII" not in entries for entries in failed)
        if holds_objects and b"/Encrypt" not in content:  # any page may have lost something
            raise Refused("The PDF is damaged: part of its structure is lost. Download or save it again.")
        return not failed

    def holds(self, stored: bytes) -> bool:
        """Some writers leave the checksum out, which is no damage."""
        inflater, checksum = zlib.decompressobj(-zlib.MAX_WBITS), 1
        for start in range(2, len(stored), _CHUNK):
            try:
                data = inflater.decompress(stored[start : start + _CHUNK])
            except zlib.error:
                return False
            checksum = zlib.adler32(data, checksum)
            self._count(len(data))
            if inflater.eof:
                rest = inflater.unused_data + stored[start + _CHUNK :]
                return rest[:4] == checksum.to_bytes(4) or (len(rest) < 4 and not rest.strip())
        return not stored.strip() or stored.rstrip().endswith(_FLUSHED)

    def _count(self, unpacked: int) -> None:
        self._unpacked += unpacked
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise Refused(f"The PDF unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB.")


def _stored_streams(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The dictionary and the data of each."""
    end = 0
    while start := _STREAM.search(content, end):
        entries = content[max(end, content.rfind(b" obj", end, start.start())) : start.start()]
        end = content.find(b"endstream", start.end())
        if end < 0:
            end = len(content)
        if b"/Fl" in entries and not _NOT_WORDING.search(entries):
            yield entries, content[start.end() : end]
