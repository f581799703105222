from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter

from data.errors import Refused
from data.limits import MAX_PAGES
from stages.read.pdf import read_image, read_pdf
from tests.read.pdf_files import CAP, FEES, pdf, saved


def rewritten(change):
    writer = PdfWriter(clone_from=BytesIO(pdf([FEES])))
    change(writer)
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def locked(password):
    return rewritten(lambda writer: writer.encrypt(password, owner_password="owner", algorithm="AES-256"))


def tiff(pages):
    page = Image.new("1", (8, 8), 1)
    return saved(page, "TIFF", save_all=True, append_images=[page] * (pages - 1))


@pytest.mark.parametrize(
    ("read", "build", "cause"),
    [
        (read_pdf, lambda: locked("secret"), "password-protected"),
        (read_pdf, lambda: pdf([FEES], [CAP])[:-600], "truncated"),
        (read_pdf, lambda: pdf([FEES]) + b"9 0 obj\n<< /Length 90 >>\nstream\nBT", "truncated"),
        (read_pdf, lambda: b"%PDF-1.7\nstartxref\n0\n%%EOF", "damaged"),
        (read_pdf, lambda: FEES.encode(), "mislabelled"),
        (read_pdf, lambda: pdf(*[[]] * (MAX_PAGES + 1)), "2,501 pages"),
        (read_pdf, lambda: pdf([FEES], pagesize=(612, 20_000)), "200 inches"),
        (read_image, lambda: FEES.encode(), "mislabelled"),
        (read_image, lambda: saved(Image.effect_noise((300, 300), 50), "JPEG")[:5000], "truncated"),
        (read_image, lambda: tiff(4)[:-200], "truncated"),
        (read_image, lambda: saved(Image.new("1", (9_000, 9_000)), "PNG"), "million pixels"),
        (read_image, lambda: saved(Image.new("1", (14_000, 14_000)), "PNG"), "million pixels"),
    ],
)
def test_refused_with_the_cause(read, build, cause):
    with pytest.raises(Refused, match=cause):
        read(build())


def test_an_owner_password_is_no_bar():
    assert read_pdf(locked("")).text.strip() == FEES


def test_attachments_are_pointed_out():
    content = read_pdf(rewritten(lambda writer: writer.add_attachment("order.txt", CAP.encode())))
    assert "attached files" in content.warnings[0]


def test_a_page_whose_stream_is_damaged_is_unread():
    content = pdf([FEES], [CAP])
    start = content.rindex(b"\nstream\n") + 8
    damaged = read_pdf(content[:start] + b"!" * 40 + content[start + 40 :])
    assert (damaged.text.strip(), damaged.incomplete) == (FEES, ["Content on page 2 could not be read."])
