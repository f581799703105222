"""Opens the user's own Word file for editing, with the map from the reviewed text into it."""

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

import docx
from docx.document import Document
from docx.opc.constants import CONTENT_TYPE
from docx.opc.exceptions import OpcError
from docx.opc.part import PartFactory, XmlPart
from docx.oxml.ns import qn
from docx.parts.story import StoryPart
from lxml.etree import XMLSyntaxError

from data.errors import Refused
from stages.export.characters import one_line
from stages.read.word import Paragraph, map_paragraphs
from stages.read.word.package import Package

PartFactory.part_type_for[CONTENT_TYPE.WML_FOOTNOTES] = StoryPart
PartFactory.part_type_for[CONTENT_TYPE.WML_ENDNOTES] = StoryPart

_MAIN_TYPE = re.compile(rb"application/vnd\.[\w.-]+\.main\+xml")  # a template, or a file with macros
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")


def open_original(content: bytes, text: str) -> tuple[Document, list[Paragraph]]:
    """Raises `Refused` if the file can't be edited, or no longer reads as `text`."""
    package = Package(content)
    try:
        document = docx.Document(_as_plain_docx(package))
    except (KeyError, ValueError, OpcError, XMLSyntaxError) as error:
        raise Refused("The file is damaged. Save it again in Word and review that.") from error
    package.parts |= {part.partname.membername: part.element for part in xml_parts(document)}
    paragraphs = map_paragraphs(package)
    if not paragraphs or not all(_shows(paragraph, text) for paragraph in paragraphs):
        raise Refused("This version of smallprint reads the file differently. Review it again.")
    return document, paragraphs


def xml_parts(document: Document) -> Iterator[XmlPart]:
    return (part for part in document.part.package.iter_parts() if isinstance(part, XmlPart))


def _as_plain_docx(package: Package) -> BytesIO:
    """python-docx opens neither templates, nor files with macros, nor Word's "strict" files."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name in sorted(package.archive.names):
            data = package.archive.read(name)
            if name == "[Content_Types].xml":
                data = _MAIN_TYPE.sub(CONTENT_TYPE.WML_DOCUMENT_MAIN.encode(), data)
            elif name.endswith((".xml", ".rels")):
                data = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", data)
            archive.writestr(name, data)
    return file


def _shows(paragraph: Paragraph, text: str) -> bool:
    return all(
        one_line(fragment.element.text or "") == one_line(text[fragment.start : fragment.end])
        for fragment in paragraph.fragments
        if fragment.element.tag == qn("w:t")
    )
