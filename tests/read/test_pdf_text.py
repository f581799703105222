from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfbase import pdfmetrics, ttfonts

from stages.read.pdf import read_pdf
from tests.read.pdf_files import CAP, FEES, LAW, STEP, TERM, at, flowed, pdf, together, wrap, write

CLAUSES = [FEES, CAP, LAW, TERM]
ENVELOPE = "DocuSign Envelope ID: 3F2A9C1E-77B0-4D52-9E11-0A6C5D4B8F20"


def paragraphs(content):
    return read_pdf(content).text.splitlines()


def lines(*texts, y=700):
    return together(*(at(72, y - row * STEP, text) for row, text in enumerate(texts)))


@settings(max_examples=20)
@given(st.permutations(CLAUSES), st.integers(1, 9))
def test_paragraphs_are_whole_wherever_the_pages_break(clauses, lines_a_page):
    content = read_pdf(flowed(clauses, lines_a_page=lines_a_page))
    assert content.text.splitlines() == clauses
    printed = [line for clause in clauses for line in [*wrap(clause), ""]]
    ends = [*content.page_starts[1:], len(content.text)]
    for index, (start, end) in enumerate(zip(content.page_starts, ends, strict=True)):
        on_page = printed[index * lines_a_page : (index + 1) * lines_a_page]
        assert content.text[start:end].split() == " ".join(on_page).split()


@pytest.mark.parametrize(
    ("y", "wording", "e_signed"),
    [
        (750, "Master Services Agreement", False),
        (40, "Page {} of 3", False),
        (40, "- {} -", False),
        (60, "{}", False),
        (40, "Quillon Systems Confidential | {}", False),
        (775, ENVELOPE, True),
        (20, "Doc ID: 0f3c9a7be41d52c86a90b1e7f4d3c2a1908e7d6c", True),
    ],
)
def test_furniture_splits_no_sentence(y, wording, e_signed):
    def furniture(canvas, number):
        canvas.drawString(72, y, wording.format(number))

    content = read_pdf(flowed(CLAUSES, furniture, lines_a_page=4))
    assert (content.text.splitlines(), content.e_signed) == (CLAUSES, e_signed)


def test_a_term_in_a_running_footer_is_kept_once():
    footer = "All fees are non-refundable."
    text = paragraphs(flowed(CLAUSES, lambda canvas, _: canvas.drawString(72, 40, footer), lines_a_page=4))
    assert sorted(text) == sorted([*CLAUSES, footer])


@pytest.mark.parametrize(
    "opening", ["The Supplier may suspend the service.", "Fee: $900", "Schedule {}", CAP]
)
def test_wording_that_opens_every_page_stays(opening):
    pages = [[opening.format(number), clause] for number, clause in enumerate(CLAUSES, start=1)]
    assert paragraphs(pdf(*pages)) == [paragraph for page in pages for paragraph in page]


def test_a_footnote_is_kept_and_splits_no_sentence():
    note = "1 The cap does not apply to a breach of confidence."
    first, *rest = wrap(CAP)
    page = together([FEES], at(72, 120, first), lambda canvas: canvas.setFontSize(8), at(72, 90, note))
    assert paragraphs(pdf(page, lines(*rest))) == [FEES, note, CAP]


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("termi-", "nation", "termination"),
        ("non-", "renewal", "non-renewal"),
        ("third-", "party", "third-party"),
        ("sub-", "processor or sub-processor", "sub-processor or sub-processor"),
        ("pre-", "and post-sale", "pre- and post-sale"),
        ("Customer-", "facing", "Customer-facing"),
        ("30-", "day", "30-day"),
        ("INDEM-", "NITY", "INDEMNITY"),
    ],
)
def test_line_end_hyphens(first, second, joined):
    start = "The Supplier shall give the Customer written notice of each and every"
    assert paragraphs(pdf(lines(f"{start} {first}", f"{second} event."))) == [f"{start} {joined} event."]


def test_ligatures_and_quotes_are_made_plain():
    def page(canvas):
        canvas.setFont("Vera", 11)
        canvas.drawString(72, 700, "“Conﬁdential” data may not ﬂow abroad.")

    pdfmetrics.registerFont(ttfonts.TTFont("Vera", "Vera.ttf"))
    assert paragraphs(pdf(page)) == ['"Confidential" data may not flow abroad.']


@pytest.mark.parametrize("drawn", ["left first", "right first", "row by row"])
def test_columns_come_in_reading_order(drawn):
    printed = [line for clause in CLAUSES for line in wrap(clause, 220)]
    half = len(printed) // 2 + 1
    left = [at(72, 660 - row * STEP, line) for row, line in enumerate(printed[:half])]
    right = [at(320, 660 - row * STEP, line) for row, line in enumerate(printed[half:])]
    rows = [piece for row in zip_longest(left, right) for piece in row if piece]
    order = {"left first": left + right, "right first": right + left, "row by row": rows}[drawn]
    assert paragraphs(pdf(together(at(250, 700, "TERMS OF SERVICE"), *order))) == [
        "TERMS OF SERVICE",
        *CLAUSES,
    ]


def test_narrow_justified_columns():
    def page(canvas):
        for x, clause in ((72, FEES), (240, CAP)):
            printed = wrap(clause, 130)
            for row, line in enumerate(printed):
                spare = 0 if row == len(printed) - 1 else 140 - canvas.stringWidth(line)
                canvas.drawString(x, 700 - row * STEP, line, wordSpace=spare / max(1, line.count(" ")))

    assert paragraphs(pdf(page)) == [FEES, CAP]


def test_the_rows_of_a_table_stay_rows():
    rows = [("Annual fee", "$48,000"), ("Payment terms", "Net 30"), ("Initial term", "24 months")] * 2
    cells = [at(72 + 300 * i, 600 - 18 * n, cell) for n, row in enumerate(rows) for i, cell in enumerate(row)]
    assert paragraphs(pdf(together([FEES], *cells))) == [FEES, *map("\t".join, rows)]


def test_a_text_box_drawn_last_is_read_in_its_place():
    page = together([FEES], lambda c: write(c, [LAW], y=500), lambda c: write(c, [CAP], y=600))
    assert paragraphs(pdf(page)) == [FEES, CAP, LAW]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_text_on_its_side(angle):
    def page(canvas):
        canvas.translate(400, 400)
        canvas.rotate(angle)
        write(canvas, CLAUSES, x=-230, y=200)

    assert paragraphs(pdf(page, pagesize=(800, 800))) == CLAUSES


def test_a_diagonal_watermark_is_left_out():
    def watermark(canvas):
        canvas.rotate(45)
        canvas.setFontSize(80)
        canvas.drawString(400, 100, "DRAFT")

    assert paragraphs(pdf(together(CLAUSES, watermark))) == CLAUSES


def test_words_set_close_with_no_spaces_drawn_are_parted():
    def page(canvas):
        for row, line in enumerate(wrap(" ".join(CLAUSES))):
            x = 72
            for word in line.split():
                canvas.drawString(x, 700 - row * STEP, word)
                x += canvas.stringWidth(word) + (1.5 if word in ("of", "to") else 2.1)

    assert read_pdf(pdf(page)).text.split() == " ".join(CLAUSES).split()


def test_a_rule_parts_a_label_from_a_cell_of_prose():
    value = "Each fee is due thirty days after the date of the invoice that is sent by Quillon"
    rest = "Systems Limited to the Customer."
    page = together(
        at(72, 700, "Payment terms"),
        at(160, 700, value),
        at(160, 686, rest),
        lambda c: c.line(154, 680, 154, 712),
    )
    assert paragraphs(pdf(page)) == [f"Payment terms\t{value} {rest}"]


def test_drawn_checkboxes_show_what_was_chosen():
    def page(canvas):
        for y, label in [(700, "Renews each year."), (670, "Ends after one year.")]:
            canvas.rect(72, y, 8, 8)
            canvas.drawString(86, y, label)
        canvas.line(72, 670, 80, 678)
        canvas.line(72, 678, 80, 670)

    assert paragraphs(pdf(page)) == ["☐ Renews each year.", "☒ Ends after one year."]
