from io import BytesIO

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from reportlab.pdfgen.canvas import Canvas

from data.records.base import Quote
from data.records.document import Source
from stages.export.pdf import annotated_pdf
from tests.export.reviews import quote, reviewed, risk

PAGES = [
    [
        "Fees are due within ten days.",
        "Notices must be in writing.",
        "Fees are due within ten days.",
        "Vendor may",
    ],
    ["Hosting Agreement, page 2", "suspend the service at any", "time without notice."],
]
TEXT = " ".join([*PAGES[0], *PAGES[1][1:]])


def pdf():
    file = BytesIO()
    canvas = Canvas(file)
    for lines in PAGES:
        for index, line in enumerate(lines):
            canvas.drawString(72, 700 - 30 * index, line)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def annotate(*risks, content=None):
    result = annotated_pdf(
        reviewed(TEXT, format="pdf", risks=list(risks)), Source(name="a.pdf", content=content or pdf())
    )
    pages = PdfReader(BytesIO(result.content)).pages
    return result, [
        (index, note.get_object()) for index, page in enumerate(pages) for note in page.annotations or []
    ]


def words_under(content, page, annotation):
    with pypdfium2.PdfDocument(content) as document:
        return " ".join(
            document[page].get_textpage().get_text_bounded(*map(float, annotation["/Rect"])).split()
        )


def test_the_right_one_of_two_equal_sentences_is_highlighted():
    start = TEXT.rindex("Fees")
    _, [(page, highlight)] = annotate(risk(Quote(text=PAGES[0][2], start=start, end=start + 29, page=1)))
    assert (page, highlight["/Subtype"]) == (0, "/Highlight")
    assert highlight["/Rect"][1] < 645 < highlight["/Rect"][3]


def test_a_highlight_runs_over_the_page_and_past_its_header():
    result, found = annotate(risk(quote(TEXT, TEXT[TEXT.index("Vendor") :], page=1)))
    shown = [words_under(result.content, *place) for place in found]
    assert shown == ["Vendor may", "suspend the service at any time without notice."]


def test_findings_on_one_passage_share_a_comment_that_stays_text():
    words = ") /JS (app.alert) <b>§ 9</b> \\"
    passage = quote(TEXT, PAGES[0][1], page=1)
    _, [(_, highlight)] = annotate(risk(passage, finding=words), risk(passage, finding="Second."))
    assert words in highlight["/Contents"] and "Second." in highlight["/Contents"]
    assert "/JS" not in highlight and "/RC" not in highlight


def test_a_missing_protection_and_a_scanned_passage_get_notes():
    scanned = Quote(text="Words that only OCR could read.", start=0, end=31, page=2)
    result, found = annotate(risk(), risk(scanned))
    assert [(page, note["/Subtype"]) for page, note in found] == [(0, "/Text"), (1, "/Text")]
    assert "could not be highlighted in the PDF: 1" in result.notes[0]


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-256"])
def test_a_pdf_that_opens_without_a_password_is_annotated(algorithm):
    writer, file = PdfWriter(clone_from=BytesIO(pdf())), BytesIO()
    writer.encrypt("", "owner", algorithm=algorithm)
    writer.write(file)
    assert len(annotate(risk(quote(TEXT, PAGES[0][1], page=1)), content=file.getvalue())[1]) == 1
