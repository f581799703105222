"""PDF files, and scans and photos of pages."""

import pypdfium2

from data.errors import Refused
from data.limits import MAX_PAGES
from stages.heartbeat import beat
from stages.read.content import Content
from stages.read.pdf.furniture import remove_furniture
from stages.read.pdf.layer import TextLayer
from stages.read.pdf.order import in_columns, settled
from stages.read.pdf.page import Page
from stages.read.pdf.paragraphs import assemble


def read_pdf(data: bytes) -> Content:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        raise Refused(f"The PDF can't be opened: {error}") from error
    pages = []
    with pdf:
        if len(pdf) > MAX_PAGES:
            raise Refused(f"The PDF has {len(pdf):,} pages; the limit is {MAX_PAGES:,}.")
        for page in pdf:
            beat()
            layer = TextLayer(page)
            lines, askew = layer.lines()
            if layer.has_gutters(lines):
                lines = [cell for line in lines for cell in layer.cells(line)]
            pages.append(Page(layer.frame.height, settled(in_columns(lines)), askew))
            page.close()
    remove_furniture(pages)
    text, starts = assemble(pages)
    return Content(text=text, page_starts=starts, e_signed=any(page.e_signed for page in pages))


def read_image(data: bytes) -> Content:
    raise Refused("Images can't be read yet.")
