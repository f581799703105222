"""The `read` stage: a file becomes a `Document`, or is refused with the cause."""

from pathlib import PurePath
from pkgutil import resolve_name

from data.errors import Refused
from data.limits import MIN_TEXT_CHARACTERS
from data.records.document import Document, Source
from stages.read.content import Content
from stages.read.structure import structure

_READERS = {".txt": "text:read_text", ".pdf": "pdf:read_pdf"}
EXTENSIONS = frozenset(_READERS)
"""In lower case, with the dot."""


def read(source: Source) -> Document:
    extension = PurePath(source.name).suffix.lower() or ".txt"
    if extension not in _READERS:
        raise Refused(f"Files of type {extension} are not supported.")
    if not source.content:
        raise Refused("The file is empty.")
    content: Content = resolve_name(f"stages.read.{_READERS[extension]}")(source.content)
    if len(content.text.strip()) < MIN_TEXT_CHARACTERS:
        raise Refused(f"The text is too short to review: under {MIN_TEXT_CHARACTERS} characters.")
    document = structure(content.text, content.headings)
    facts = content.model_dump(exclude={"text", "headings"})
    return document.model_copy(update={"format": extension[1:], **facts})
