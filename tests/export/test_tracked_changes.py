import textwrap
from io import BytesIO

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.records.document import Source
from stages.export.redline import redline_docx
from stages.negotiate.apply import apply_redlines
from stages.read.word import read_docx
from tests.export.reviews import CONTRACT, redline, reviewed
from tests.export.revisions import US, W, fingerprint, members, resolve, stories, tracked, zipped
from tests.export.word_files import export, field, numbered, paragraph, row, run, word_file

TAB = "<w:r><w:tab/></w:r>"
LINK = f'<w:hyperlink w:anchor="fees">{run("the price list", "<w:u/>")}</w:hyperlink>'
EARLIER = f'<w:ins w:id="7" w:author="Vendor counsel">{run("within ten working days")}</w:ins>'
STRUCK = '<w:del w:id="8" w:author="Vendor counsel"><w:r><w:delText>never</w:delText></w:r></w:del>'
CONTROL = f"<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>{run('ten days')}</w:sdtContent></w:sdt>"
BOX = (
    f"<w:pict><v:textbox><w:txbxContent>{paragraph('Pay in ten days.')}</w:txbxContent></v:textbox></w:pict>"
)
BOTH = f"<mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>"
BOXED = f"<w:r><mc:AlternateContent>{BOTH}</mc:AlternateContent></w:r>"
CITED = paragraph("Fees apply.", '<w:r><w:footnoteReference w:id="2"/></w:r>')
FOOTNOTES = f'<w:footnote w:id="2">{paragraph("Pay in ten days.")}</w:footnote>'
LIST = numbered("Pay on time.") + numbered("Waive all claims.") + numbered("Keep records.")

# body, original, suggested, which occurrence or what offset, the text once accepted
CASES = {
    "words that appear twice": (
        paragraph("Pay in ten days. Cure in ten days."),
        "ten days",
        "six days",
        1,
        "Pay in ten days. Cure in six days.",
    ),
    "across runs": (
        paragraph("Pay in t", run("en d", "<w:b/>"), "ays."),
        "ten days",
        "a month",
        0,
        "Pay in a month.",
    ),
    "across a tab": (
        paragraph("Late fee", TAB, "five percent"),
        "fee\tfive",
        "interest of one",
        0,
        "Late interest of one percent",
    ),
    "tab within a run": (
        paragraph("<w:r><w:t>Fee</w:t><w:tab/><w:t>ten</w:t><w:tab/><w:t>net</w:t></w:r>"),
        "ten",
        "six",
        0,
        "Fee\tsix\tnet",
    ),
    "into a link": (
        paragraph("Fees follow ", LINK, "."),
        "follow the price",
        "are in the order's",
        0,
        "Fees are in the order's list.",
    ),
    "a whole link": (paragraph("See ", LINK, "."), "the price list", "Exhibit A", 0, "See Exhibit A."),
    "a new line in a link": (paragraph("See ", LINK, "."), "price", "old\nnew", 0, "See the old\nnew list."),
    "an earlier insertion": (
        paragraph("Pay ", EARLIER, "."),
        "ten",
        "thirty",
        0,
        "Pay within thirty working days.",
    ),
    "around an earlier deletion": (
        paragraph("We may ", STRUCK, "suspend it."),
        "may suspend",
        "keep",
        0,
        "We keep it.",
    ),
    "a content control": (paragraph("Pay in ", CONTROL, "."), "ten days", "a month", 0, "Pay in a month."),
    "a cross-reference": (
        paragraph("See ", field("REF a", "9.2"), " too."),
        "9.2",
        "Exhibit A",
        0,
        "See Exhibit A too.",
    ),
    "a cell": (row("ten days", "ten days") + paragraph("End."), "ten", "six", 1, "ten days | six days\nEnd."),
    "two cells": (
        row("Late fee", "five percent") + paragraph("End."),
        "fee | five",
        "interest | one",
        0,
        "Late interest | one percent\nEnd.",
    ),
    "a text box": (paragraph("Fees.", BOXED), "ten", "six", 0, "Fees.\nPay in six days."),
    "a footnote": (CITED, "ten", "six", 0, "Fees apply.\n[1] Pay in six days."),
    "a clause after a footnote": (
        CITED,
        "",
        "\nNo setoff.",
        32,
        "Fees apply.\n[1] Pay in ten days.\nNo setoff.",
    ),
    "the first word": (
        numbered("Vendor may leave."),
        "Vendor",
        "Either party",
        0,
        "1. Either party may leave.",
    ),
    "before the first word": (
        numbered("Vendor may leave."),
        "",
        "On notice, ",
        3,
        "1. On notice, Vendor may leave.",
    ),
    "new clauses renumber nothing": (
        LIST,
        "",
        "\nOne.\n\nTwo.",
        15,
        "1. Pay on time.\nOne.\nTwo.\n2. Waive all claims.\n3. Keep records.",
    ),
    "a clause before a number": (
        LIST,
        "",
        "New.\n",
        16,
        "1. Pay on time.\nNew.\n2. Waive all claims.\n3. Keep records.",
    ),
    "a clause before all": (numbered("Pay."), "", "New.\n", 0, "New.\n1. Pay."),
    "clauses after all": (numbered("Pay."), "", "\nOne.\nTwo.", 7, "1. Pay.\nOne.\nTwo."),
    "a clause in a cell": (row("Fee", "Ten") + paragraph("End."), "", "\nNet.", 9, "Fee | Ten Net.\nEnd."),
    "a split": (numbered("Pay. Keep records."), "Pay. Keep", "Pay.\nKeep", 0, "1. Pay.\nKeep records."),
    "a whole clause": (LIST, "Waive all claims.", "", 0, "1. Pay on time.\n2. Keep records."),
    "a clause and its number": (LIST, "\n2. Waive all claims.", "", 0, "1. Pay on time.\n2. Keep records."),
    "two clauses made one": (
        LIST,
        "time.\n2. Waive all",
        "valid",
        0,
        "1. Pay on valid claims.\n2. Keep records.",
    ),
    "a number that is retyped": (numbered("Pay."), "1. Pay.", "1A. Pay.", 0, "1A. Pay."),
    "control characters": (paragraph("Pay now."), "now", "so\x00on <&>", 0, "Pay so on <&>."),
}


def comments(content):
    return [(comment.author, comment.text) for comment in docx.Document(BytesIO(content)).comments]


@pytest.mark.parametrize(("body", "original", "suggested", "where", "accepted"), CASES.values(), ids=CASES)
def test_an_edit_lands_in_place_and_can_be_rejected(body, original, suggested, where, accepted):
    content = word_file(body, footnotes=FOOTNOTES)
    marked = export(content, [redline(read_docx(content).text, original, suggested, where)]).content
    assert read_docx(resolve(marked, accept=True)).text == accepted
    assert fingerprint(resolve(marked, accept=False)) == fingerprint(content)
    assert comments(marked) == [(US, "We need more room here.")]
    assert members(marked)["word/document.xml"].count(b"<w:commentReference ") == 1
    assert not any(root.findall(f".//{W}ins//{W}ins") for root in stories(marked).values())


MIXED = word_file(
    numbered("Fees follow ", LINK, " and fall due ", EARLIER, STRUCK, ".")
    + numbered("Late", TAB, run("fees", "<w:b/>"), " start after ", CONTROL, ", see ", field("REF a", "9.2"))
    + row("ten days", "six days")
    + CITED,
    footnotes=FOOTNOTES,
)
MIXED_TEXT = read_docx(MIXED).text


@settings(max_examples=150)
@given(
    st.lists(st.integers(0, len(MIXED_TEXT)), min_size=2, max_size=8).map(sorted),
    st.lists(st.sampled_from(["", "zork", "\nzork", "zork\n", "zo\nrk"]), min_size=4, max_size=4),
)
def test_any_edits_can_be_rejected_and_none_is_lost(offsets, suggestions):
    redlines = [
        redline(MIXED_TEXT, "", new, start).model_copy(update={"original": MIXED_TEXT[start:end], "end": end})
        for start, end, new in zip(offsets[::2], offsets[1::2], suggestions, strict=False)
    ]
    marked = export(MIXED, redlines).content
    assert fingerprint(resolve(marked, accept=False)) == fingerprint(MIXED)
    accepted = read_docx(resolve(marked, accept=True)).text + str(comments(marked))
    assert accepted.count("z") == sum("z" in edit.suggested for edit in redlines)


def test_insertions_at_one_offset_keep_their_order():
    content = word_file(LIST)
    text = read_docx(content).text
    redlines = [redline(text, "", words, 15) for words in (" In full.", "\nFirst.", "\nSecond.")]
    accepted = resolve(export(content, redlines).content, accept=True)
    assert read_docx(accepted).text == apply_redlines(text, redlines)


def test_new_words_look_like_those_they_replace_and_a_deleted_reference_stays_deleted():
    content = word_file(paragraph("Pay in ", run("ten", "<w:b/>"), " days, see ", field("REF a", "9.2"), "."))
    text = read_docx(content).text
    marked = export(content, [redline(text, text, "Pay in six days.")]).content
    assert (tracked(marked, "ins"), tracked(marked, "del")[0]) == (["six"], "ten")
    body = stories(resolve(marked, accept=True))["word/document.xml"]
    assert ["".join(bold.getparent().getparent().itertext()) for bold in body.iter(W + "b")] == ["six"]
    assert body.find(f".//{W}fldChar") is None


def test_both_copies_of_a_text_box_are_edited():
    content = word_file(paragraph("Fees.", BOXED))
    assert (
        tracked(export(content, [redline(read_docx(content).text, "ten", "six")]).content, "ins")
        == ["six"] * 2
    )


def test_an_edit_that_word_cannot_track_becomes_a_comment_and_a_note():
    ticked = "<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>"
    box = f'<w:r><w:fldChar w:fldCharType="begin">{ticked}</w:fldChar></w:r>'
    content = word_file(paragraph(box, '<w:r><w:fldChar w:fldCharType="end"/></w:r>', " Renews itself"))
    result = export(content, [redline("☒ Renews itself", "☒", "☐")])
    assert result.notes == ["The edit for renewal_lock could not be tracked. It is in a comment."]
    assert comments(result.content) == [(US, "We need more room here. Please replace “☒” with “☐”.")]


def test_a_second_round_is_told_apart_from_the_first():
    content = word_file(paragraph("Pay in ten days."))
    first = export(content, [redline("Pay in ten days.", "ten", "six")]).content
    second = export(first, [redline("Pay in six days.", "six", "two")]).content
    authors = [mark.get(W + "author") for mark in stories(second)["word/document.xml"].iter(W + "ins")]
    assert authors == [US, f"{US} (2)"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"wordprocessingml.document.main", b"wordprocessingml.template.main"),
        (b"schemas.openxmlformats.org/wordprocessingml/2006/", b"purl.oclc.org/ooxml/wordprocessingml/"),
    ],
)
def test_templates_and_strict_files_are_edited_too(old, new):
    content = zipped({name: data.replace(old, new) for name, data in members(word_file(LIST)).items()})
    result = export(content, [redline(read_docx(content).text, "all", "no")])
    assert (result.notes, tracked(result.content, "ins")) == ([], ["no"])


def test_a_file_that_no_longer_reads_as_the_reviewed_text_is_rendered_instead():
    review = reviewed(CONTRACT, format="docx")
    result = redline_docx(review, Source(name="hosting.docx", content=word_file(LIST)), review.redlines)
    assert "not your own file" in result.notes[0]
    assert tracked(result.content, "ins") == ["thirty (30)"]


@pytest.mark.parametrize("width", [1000, 48])
def test_other_formats_get_a_clean_rendering(width):
    text = "\n".join(textwrap.fill(line, width) for line in CONTRACT.split("\n")).replace("pay ", "pay\x0c")
    edits = [redline(text, "Delaware", "Ohio"), redline(text, "", "\n2.2 No jury.", len(text))]
    marked = redline_docx(reviewed(text), Source(name="hosting.txt", content=b""), edits).content
    lines = [line for line in CONTRACT.split("\n") if line]
    assert read_docx(resolve(marked, accept=False)).text.split("\n") == lines
    accepted = read_docx(resolve(marked, accept=True)).text.split("\n")
    assert accepted == [*lines[:-1], lines[-1].replace("Delaware", "Ohio"), "2.2 No jury."]
    styles = [paragraph.style.name for paragraph in docx.Document(BytesIO(marked)).paragraphs]
    assert styles[:3] == ["Title", "Heading 1", "Normal"]
