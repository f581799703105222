from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, TextStringObject
from reportlab.pdfbase.pdfmetrics import stringWidth

from stages.read.pdf import read_pdf
from tests.read.pdf_files import FEES, FONT, SIZE, at, pdf, together

SENTENCE = "The Customer shall pay within ninety thirty days of each invoice."
BLANKS = "The fee is $__________ a year, payable within ______ days."


def span(text, words):
    left = 72 + stringWidth(text[: text.index(words)], FONT, SIZE)
    return left, left + stringWidth(words, FONT, SIZE)


def annotated(content, subtype, rect, **entries):
    writer = PdfWriter(clone_from=BytesIO(content))
    entries |= {"Subtype": NameObject(subtype), "Rect": ArrayObject(map(FloatObject, rect))}
    writer.add_annotation(0, DictionaryObject({NameObject(f"/{k}"): value for k, value in entries.items()}))
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


LEFT, RIGHT = span(SENTENCE, "ninety")


def in_a_group(canvas):
    canvas.beginForm("stroke")
    canvas.line(LEFT, 103, RIGHT, 103)
    canvas.endForm()
    canvas.translate(0, 600)
    canvas.doForm("stroke")


@pytest.mark.parametrize(
    ("draw", "struck"),
    [
        (lambda canvas: canvas.line(LEFT, 703, RIGHT, 703), True),
        (lambda canvas: canvas.rect(LEFT, 703, RIGHT - LEFT, 0.6, stroke=0, fill=1), True),
        (lambda canvas: canvas.lines([(LEFT, 703, RIGHT, 703), (72, 300, 200, 300)]), True),
        (in_a_group, True),
        (lambda canvas: canvas.line(LEFT, 698.5, RIGHT, 698.5), False),  # an underline
        (lambda canvas: canvas.line(20, 703, 590, 703), False),  # a border
    ],
)
def test_struck_wording_is_not_live(draw, struck):
    content = read_pdf(pdf(together([SENTENCE], draw)))
    assert content.text.strip() == (SENTENCE.replace("ninety ", "") if struck else SENTENCE)
    assert content.warnings == ["Struck-through wording on page 1 was left out."] * struck


@pytest.mark.parametrize(
    ("subtype", "rect", "expected"),
    [
        ("/StrikeOut", (LEFT, 697, RIGHT, 710), SENTENCE.replace("ninety ", "")),
        ("/Highlight", (LEFT, 697, RIGHT, 710), SENTENCE),
        ("/Text", (72, 600, 90, 620), SENTENCE),
        ("/FreeText", (72, 600, 300, 620), f"{SENTENCE}\nNo refund is due."),
    ],
)
def test_annotations(subtype, rect, expected):
    content = annotated(pdf([SENTENCE]), subtype, rect, Contents=TextStringObject("No refund is due."))
    assert read_pdf(content).text.strip() == expected


def test_a_sentence_closes_up_over_a_struck_line():
    first, last = "The Customer shall pay each and every invoice that is sent to it by", "Quillon on time."
    page = together(at(72, 700, first), at(72, 686, "anyone at all"), at(72, 672, last))
    content = pdf(together(page, lambda canvas: canvas.line(72, 689, 136, 689)))
    assert read_pdf(content).text.strip() == f"{first} {last}"


def field(name, value, left, right, y=696, **options):
    return lambda canvas: canvas.acroForm.textfield(
        name=name, value=value, x=left, y=y, width=right - left, height=15, **options
    )


def test_form_values_are_read_in_their_places():
    def choices(canvas):
        canvas.acroForm.checkbox(name="renews", checked=True, x=72, y=618, size=12)
        canvas.acroForm.checkbox(name="ends", checked=False, x=72, y=598, size=12)
        options = [("Delaware", "DE"), ("Texas", "TX")]
        canvas.acroForm.choice(name="law", value="DE", options=options, x=160, y=576, width=90, height=15)

    page = together(
        [BLANKS],
        field("fee", "48,000", *span(BLANKS, "__________")),
        field("days", "45", *span(BLANKS, " ______ ")),
        at(72, 660, "Customer:"),
        field("name", "Quillon Systems Ltd", 140, 300, y=656),
        field("unseen", "internal code", 320, 400, y=656, annotationFlags="hidden"),
        at(90, 620, "Renews each year"),
        at(90, 600, "Ends after a year"),
        at(72, 580, "Governing law:"),
        choices,
    )
    assert read_pdf(pdf(page)).text.splitlines() == [
        "The fee is $48,000 a year, payable within 45 days.",
        "Customer: Quillon Systems Ltd",
        "☒ Renews each year",
        "☐ Ends after a year",
        "Governing law: Delaware",
    ]


def test_values_printed_over_a_form_are_read_in_their_places():
    fee, days = span(BLANKS, "__________")[0], span(BLANKS, " ______ ")[0]
    page = together([BLANKS, FEES], at(fee + 2, 701, "48,000"), at(days + 8, 701, "45"))
    assert read_pdf(pdf(page)).text.splitlines() == [
        "The fee is $48,000 a year, payable within 45 days.",
        FEES,
    ]


@pytest.mark.parametrize("signed", [True, False])
def test_only_a_signed_signature_field_counts(signed):
    value = {"V": DictionaryObject({NameObject("/Type"): NameObject("/Sig")})} if signed else {}
    content = annotated(pdf([FEES]), "/Widget", (72, 100, 200, 130), FT=NameObject("/Sig"), **value)
    assert read_pdf(content).e_signed is signed
