import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject
from reportlab.lib.utils import ImageReader

from stages.read.pdf import read_image, read_pdf
from tests.read.pdf_files import CAP, FEES, LAW, TERM, at, pasted, pdf, saved, scan, together, write

ENVELOPE = "DocuSign Envelope ID: 3F2A9C1E-77B0-4D52-9E11-0A6C5D4B8F20"


def photo_with_exif(image):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.rotate(90, expand=True), "JPEG", exif=exif)


def on_nothing(image):
    black = Image.new("LA", image.size)
    black.putalpha(image.point(lambda grey: 255 - grey))
    return saved(black, "PNG")


@pytest.mark.parametrize(
    "save",
    [
        photo_with_exif,
        on_nothing,
        lambda image: saved(image.rotate(90, expand=True), "PNG"),
        lambda image: saved(image.rotate(180), "JPEG"),
        lambda image: saved(image.rotate(270, expand=True), "PNG"),
    ],
)
def test_images_as_people_hold_them(save):
    content = read_image(save(scan(pdf([CAP]), skew=1.5)))
    assert (content.text.strip(), content.incomplete) == (CAP, [])


def test_every_page_of_a_tiff():
    first, blank, last = (scan(pdf(page)).convert("1", dither=0) for page in ([FEES], [], [CAP]))
    content = read_image(
        saved(first, "TIFF", save_all=True, append_images=[blank, last], compression="group4")
    )
    assert content.text.splitlines() == [FEES, CAP]
    assert (content.page_starts, content.incomplete) == ([0, len(FEES) + 1, len(FEES) + 1], [])


def test_scanned_columns_come_in_reading_order():
    page = together(
        lambda c: write(c, [FEES, CAP], width=220), lambda c: write(c, [LAW, TERM], 320, width=220)
    )
    assert read_image(saved(scan(pdf(page), skew=1), "PNG")).text.splitlines() == [FEES, CAP, LAW, TERM]


@pytest.mark.parametrize(("size", "grey"), [(5, 0), (6, 0.7)])
def test_small_and_pale_print_far_from_the_body_is_read(size, grey):
    note = "Prices rise by 12.5% on each renewal."
    small = together(lambda c: c.setFontSize(size), lambda c: c.setFillGray(grey), at(72, 60, note))
    content = read_image(saved(scan(pdf(together([FEES, CAP], small))), "PNG"))
    assert content.text.splitlines() == [FEES, CAP, note]


def test_a_scanned_page_with_a_stamp_among_text_pages():
    content = read_pdf(pdf([FEES], together(pasted(scan(pdf([CAP]))), at(72, 20, ENVELOPE)), [LAW]))
    assert content.text.splitlines() == [FEES, CAP, LAW]
    assert content.e_signed and "page 2 was read by OCR" in content.warnings[0]


def test_a_pasted_picture_of_a_clause():
    picture = scan(pdf([CAP])).crop((190, 210, 1520, 330))
    page = together([FEES], lambda canvas: write(canvas, [LAW], y=560), pasted(picture, 68, 600, 479, 43))
    assert read_pdf(pdf(page)).text.splitlines() == [FEES, CAP, LAW]


def test_wording_struck_on_a_scan_is_not_live():
    page = together(["The cap is ten million dollars the fees paid."], lambda c: c.line(125, 703, 213, 703))
    content = read_image(saved(scan(pdf(page)), "PNG"))
    assert content.text.strip() == "The cap is the fees paid."
    assert "Struck-through" in content.warnings[1]


@pytest.mark.parametrize("shift", [-29, 2, 0xE000])
def test_a_garbled_text_layer_is_read_from_the_page(shift):
    table = DecodedStreamObject()
    pairs = " ".join(f"<{code:02x}> <{code + shift:04x}>" for code in range(33, 123))
    table.set_data(f"begincmap 90 beginbfchar {pairs} endbfchar endcmap".encode())
    writer = PdfWriter(clone_from=BytesIO(pdf([CAP])))
    writer.pages[0]["/Resources"]["/Font"]["/F1"][NameObject("/ToUnicode")] = writer._add_object(table)
    file = BytesIO()
    writer.write(file)
    assert read_pdf(file.getvalue()).text.strip() == CAP


@pytest.mark.parametrize(
    "picture",
    [
        lambda: scan(pdf([CAP, LAW, TERM] * 3)).filter(ImageFilter.GaussianBlur(7)),
        lambda: Image.fromarray(np.random.default_rng(0).integers(0, 256, (400, 300), np.uint8)),
        lambda: Image.new("L", (300, 400), 0),
    ],
)
def test_an_illegible_page_is_named(picture):
    content = read_pdf(pdf([FEES], pasted(picture())))
    assert (content.text.strip(), content.incomplete) == (FEES, ["Content on page 2 could not be read."])


@pytest.mark.parametrize("as_pdf", [True, False])
def test_damage_inside_a_jpeg_is_named(as_pdf):
    sound = saved(scan(pdf([CAP, LAW])), "JPEG")
    damaged = sound[:-9000] + sound[-6000:]  # in the blank foot of the page, where nothing looks amiss
    if as_pdf:
        content = read_pdf(
            pdf(lambda canvas: canvas.drawImage(ImageReader(BytesIO(damaged)), 0, 0, 612, 792))
        )
    else:
        content = read_image(damaged)
    assert content.incomplete == ["Content on page 1 could not be read."]


def test_logos_blank_pages_and_searchable_scans_need_no_ocr():
    logo = Image.new("L", (400, 120), 255)
    ImageDraw.Draw(logo).text((10, 20), "Quillon", fill=0, font_size=80)
    searchable = together(pasted(scan(pdf([LAW]))), lambda canvas: canvas.setFillAlpha(0), [LAW])
    blank_scan = pasted(Image.effect_noise((850, 1100), 4).point(lambda grey: grey + 110))
    content = pdf(together([FEES], pasted(logo, 72, 400, 200, 60)), [], blank_scan, searchable)
    program = (
        "import sys; from stages.read.pdf import read_pdf; content = read_pdf(sys.stdin.buffer.read());"
        "print(content.text, content.incomplete, 'onnxruntime' in sys.modules, sep='')"
    )
    result = subprocess.run([sys.executable, "-c", program], input=content, capture_output=True)
    assert result.stdout.decode().splitlines() == [FEES, LAW, "[]False"]
