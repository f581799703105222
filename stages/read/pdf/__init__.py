"""PDF files, and scans and photos of pages."""

import pypdfium2

from data.errors import Refused
from data.limits import MAX_PAGES
from stages.read.content import Content


def read_pdf(data: bytes) -> Content:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        raise Refused(f"The PDF can't be opened: {error}") from error
    with pdf:
        if len(pdf) > MAX_PAGES:
            raise Refused(f"The PDF has {len(pdf):,} pages; the limit is {MAX_PAGES:,}.")
        pages = [page.get_textpage().get_text_range().replace("\r\n", "\n") + "\n" for page in pdf]
    starts = [0]
    for page in pages[:-1]:
        starts.append(starts[-1] + len(page))
    return Content(text="".join(pages), page_starts=starts)


def read_image(data: bytes) -> Content:
    raise Refused("Images can't be read yet.")
