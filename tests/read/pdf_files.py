"""Small PDFs and scans, built when a test asks for them."""

from io import BytesIO

import pypdfium2
from PIL import ImageFilter
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 612, 792
FONT, SIZE, STEP = "Helvetica", 11, 14

FEES = (
    "1. Fees. The Customer shall pay each invoice within thirty days after it arrives, and a late invoice "
    "bears interest at one percent a month until the whole of it has been paid."
)
CAP = (
    "2. Liability. The liability of the Supplier under this agreement is limited to the fees that were paid "
    "in the three months before the event that gave rise to the claim."
)
LAW = (
    "3. Law. This agreement is governed by the laws of Delaware, and the courts of that state alone may hear "
    "any dispute that arises from it or from an order made under it."
)
TERM = (
    "4. Term. This agreement lasts for one year and then renews for a further year unless either party "
    "gives notice at least sixty days before the end of the current term."
)


def pdf(*pages, **options):
    """Each page is a function that draws on a canvas, or a list of paragraphs."""
    file = BytesIO()
    canvas = Canvas(file, pagesize=options.pop("pagesize", (WIDTH, HEIGHT)), **options)
    for page in pages:
        canvas.setFont(FONT, SIZE)
        if callable(page):
            page(canvas)
        else:
            write(canvas, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def wrap(paragraph, width=468):
    return simpleSplit(paragraph, FONT, SIZE, width)


def write(canvas, paragraphs, x=72, y=700, width=468):
    for paragraph in paragraphs:
        for line in wrap(paragraph, width):
            canvas.drawString(x, y, line)
            y -= STEP
        y -= STEP / 2


def flowed(paragraphs, furniture=lambda canvas, number: None, lines_a_page=40):
    """Paragraphs that run on from page to page."""
    lines = [line for paragraph in paragraphs for line in [*wrap(paragraph), ""]]

    def page(start):
        def draw(canvas):
            for row, line in enumerate(lines[start : start + lines_a_page]):
                canvas.drawString(72, 700 - row * STEP, line)
            furniture(canvas, start // lines_a_page + 1)

        return draw

    return pdf(*map(page, range(0, len(lines), lines_a_page)))


def scan(content, index=0, skew=0.0):
    """A page as a scanner gives it at 200 dpi."""
    with pypdfium2.PdfDocument(content) as document:
        image = document[index].render(200 / 72).to_pil().convert("L")
    return image.rotate(skew, resample=3, fillcolor=255).filter(ImageFilter.GaussianBlur(0.5))


def pasted(image, x=0, y=0, width=WIDTH, height=HEIGHT):
    return lambda canvas: canvas.drawImage(ImageReader(BytesIO(saved(image, "JPEG"))), x, y, width, height)


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def together(*parts):
    def draw(canvas):
        for part in parts:
            if callable(part):
                part(canvas)
            else:
                write(canvas, part)

    return draw


def at(x, y, text):
    return lambda canvas: canvas.drawString(x, y, text)
