"""The ZIP archives of XML that DOCX and ODT files are."""

import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from lxml import etree

from data.errors import Refused
from data.limits import MAX_UNPACKED_BYTES, MEGABYTE

Element = etree._Element
_DAMAGED = "The file is damaged or cut short"


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = ZipFile(BytesIO(data))
        except (BadZipFile, NotImplementedError, ValueError) as error:
            raise Refused(f"{_DAMAGED}: it can't be unpacked.") from error
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            raise Refused(f"The file unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB.")
        self.names = frozenset(self._zip.namelist())

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise Refused(f"{_DAMAGED}: its part {name} is missing.")
        try:
            with self._zip.open(name) as member:
                return member.read(self._zip.getinfo(name).file_size + 1)
        except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise Refused(f"{_DAMAGED}: its part {name} can't be unpacked.") from error

    def xml(self, name: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(self.read(name), parser)
        except etree.XMLSyntaxError as error:
            raise Refused(f"{_DAMAGED}: its part {name} is not valid XML ({error.msg}).") from error
        if root.getroottree().docinfo.doctype:  # its entities would be text that we don't read
            raise Refused(f"The file's part {name} has a DOCTYPE, which no word processor writes.")
        return root


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
