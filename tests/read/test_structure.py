import textwrap
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stages.read.structure import structure

BODY = "The Supplier shall keep the orchard's records in good order."


def outline(text):
    return [(section.number, section.heading) for section in structure(text).sections]


def citation(text, words):
    start = text.index(words)
    return structure(text).quote(start, start + len(words)).citation


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"9. LIABILITY\n9.1 Losses. {BODY}\n9.2 Cap. HERE it is.", "§ 9.2"),
        (f"9.2 Cap. {BODY}\n(a) first;\n(b) second:\n(i) one;\n(ii) HERE.", "§ 9.2(b)(ii)"),
        (f"9.2 Cap. {BODY}\n(a) first:\n(i) one;\n(ii) two;\n(b) HERE.", "§ 9.2(b)"),
        ("1. Duties.\n" + "".join(f"({x}) a duty;\n" for x in "abcdefgh") + "(i) HERE;\n(j) more.", "§ 1(i)"),
        (
            "1. Duties.\n" + "".join(f"({x}) a duty;\n" for x in "abcdefgh") + "(i) HERE;\n(ii) more.",
            "§ 1(h)(i)",
        ),
        (f"ARTICLE IV\nFEES\n{BODY} HERE.", "Article IV"),
        (f"ARTICLE IV\nFEES\nSection 4.01 Rates. {BODY}\nSection 4.02 Taxes. HERE it is.", "§ 4.02"),
        (f"ARTICLE TWO - FEES\nSection 1. Rates. {BODY}\nSection 2. Taxes. HERE.", "Article TWO § 2"),
        (f"1 SCOPE\n1.1 {BODY}\n2 FEES\n{BODY} HERE.", "§ 2"),
        (f"1. SCOPE   1.1. Work. {BODY}   1.2. Hours. {BODY} 1.3. Place. HERE it is.", "§ 1.3"),
        (f"1.1 {BODY} It ends as follows: (a) on notice;\n\n(b) HERE.", "§ 1.1(b)"),
        ("1.1 The Supplier shall (a) prune, (b) water and (c) HERE pick.", "§ 1.1"),
        (f"1.1 {BODY} See Section\n1.2 HERE, which applies.\n1.2 {BODY}", "§ 1.1"),
        ("1.1 The Client shall pay each of the invoices within thirty\n(30) days HERE.", "§ 1.1"),
        ("1.1 Interest runs on every late amount at the monthly rate of\n1.5 percent HERE.", "§ 1.1"),
        (f"1. FEES\n{BODY}\n1. Prune trees.\n2. Pick fruit.\n2. TERM\nHERE it is.", "§ 2"),
        (f"1. FEES\n{BODY}\n1. Prune trees.\n2. Pick HERE fruit.\n2. TERM\n{BODY}", "§ 1(2)"),
        (f"1. Scope. {BODY * 4}\nEXHIBIT A\nPRICES\n1. Base. {BODY}\n2. Extras. HERE.", "Exhibit A § 2"),
        (f"1. Scope. {BODY * 4}\nSchedule 2 - Charges\nHERE it is.", "Schedule 2"),
        (f"1. Scope. {BODY * 4}\nExhibit A sets out the prices. HERE it is.", "§ 1"),
        (f"1. Scope. {BODY * 4}\nEXHIBITS\n{BODY} HERE.", "§ 1"),
        (f"1. Scope. {BODY * 4}\nExhibit A Prices\nExhibit B Hours\n2. Term. HERE it is.", "§ 2"),
        (f"Exhibit 10.4\n\n1. Scope. {BODY}\n2. Term. HERE it is.", "§ 2"),
        (f"Payment\n\n{BODY}\n\nEnding this agreement\n\n{BODY} HERE.", "Ending this agreement"),
        (f"1. Scope. {BODY}\nIN WITNESS WHEREOF the parties sign HERE.", "IN WITNESS WHEREOF"),
        (f"{BODY} HERE.", ""),
    ],
)
def test_citation(text, expected):
    assert citation(text, "HERE") == expected


@pytest.mark.parametrize(
    ("clause", "heading"),
    [
        (f"9.2 Cap. {BODY}", "Cap"),
        (f"9.2 Limitation of Liability: {BODY}", "Limitation of Liability"),
        (f"9.2 Late payment. {BODY}", "Late payment"),
        (f"9.2 LATE PAYMENT\n{BODY}", "LATE PAYMENT"),
        ('9.2 "Fees" means the sums in the order.', "Fees"),
        (f"9.2 {BODY}", ""),
        (f"9.2 Fees are not refundable. {BODY}", ""),
        (f"9.2 Net 10 Days. {BODY}", ""),
        ("9.2 No Refunds.", ""),
        ("9.2 EXCEPT FOR FRAUD, AND WHATEVER THE CAUSE, IN NO EVENT\nSHALL THE SUPPLIER BE LIABLE.", ""),
    ],
)
def test_a_statement_is_never_taken_for_a_heading(clause, heading):
    assert outline(clause) == [("9.2", heading)]


@pytest.mark.parametrize(
    ("line", "headings"),
    [
        ("When you can cancel", ["When you can cancel"]),
        ("3. What we do with the fruit of your orchard", ["What we do with the fruit of your orchard"]),
        ("The Supplier may end this at any time", []),
        ("3. losses of any kind; and", []),
        ("Total: $90,000", []),
    ],
)
def test_a_clause_set_in_a_heading_style_is_still_a_clause(line, headings):
    sections = structure(f"{line}\n3.1 {BODY}", {0: 1}).sections
    assert [section.heading for section in sections if section.heading] == headings


TITLES = ["Services", "Fees and Taxes", "Warranty", "Limitation of Liability", "Termination"]
CLAUSES = "".join(f"{n}. {title}\n{BODY * 3}\n" for n, title in enumerate(TITLES, 1))


@pytest.mark.parametrize("caption", ["TABLE OF CONTENTS\n", ""])
@pytest.mark.parametrize(
    "entry",
    ["{n}. {title} ........ {n}\n", "{n}.\t{title}\t{n}\n", "{n}. {title}   {n}   ", "{n}. {title}\n"],
)
def test_a_table_of_contents_is_neither_sections_nor_sentences(caption, entry):
    contents = caption + "".join(entry.format(n=n, title=title) for n, title in enumerate(TITLES, 1))
    document = structure(f"{contents}\n{CLAUSES}")
    assert [section.heading for section in document.sections] == TITLES
    assert document.sections[0].start > len(contents)
    assert document.sentences[0][0] > len(contents)


def test_a_form_that_is_filled_in_twice_is_no_table_of_contents():
    form = "1. Seats: 40\n2. Sites: 3\n3. Support hours: 12\n4. Training days: 2\n5. Renewals: 1\n"
    document = structure(f"{form}{BODY * 9}\n{form}")
    assert any("40" in document.text[start:end] for start, end in document.sentences[:2])


@pytest.mark.parametrize("sample", ["harsh_saas", "services_agreement", "mutual_nda"])
@pytest.mark.parametrize("width", [64, 80])
def test_wrapping_lines_changes_no_section(sample, width):
    text = files("data").joinpath(f"samples/{sample}.txt").read_text(encoding="utf-8")
    wrapped = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.splitlines())
    assert [number for number, _ in outline(wrapped) if number] == [n for n, _ in outline(text) if n]


PIECES = [
    "\n",
    "\n\n",
    " ",
    "   ",
    "1.",
    "2.",
    "1.1",
    "2.1",
    "(a)",
    "(b)",
    "(i)",
    "(ii)",
    "A.",
    "Fees",
    "FEES",
]
PIECES += ["ARTICLE I", "Part 2", "Exhibit A", "Section 3", "9.B.", "Contents", ".", ";", "7", " | ", BODY]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map(" ".join))
def test_sections_form_a_tree_over_the_unchanged_text(text):
    document = structure(text)
    assert document.text == text
    starts = [section.start for section in document.sections]
    assert starts == sorted(starts)
    for index, section in enumerate(document.sections):
        assert 0 <= section.start < section.end <= len(text)
        if section.parent is not None:
            assert section.parent < index
            assert section.end <= document.sections[section.parent].end
    assert all(0 <= start < end <= len(text) for start, end in document.sentences)
