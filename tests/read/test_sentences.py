import textwrap
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.records.document import Section
from stages.read.sentences import LONGEST, split_sentences

PAY = "The Customer shall pay each invoice within thirty days after the Supplier sends it."
LIST = "The Customer shall not:\n(a) resell the Service; or\n(b) copy it."


def sentences(text, sections=()):
    return [" ".join(text[start:end].split()) for start, end in split_sentences(text, list(sections))]


@pytest.mark.parametrize(
    "text",
    [
        "Alder Inc. and Birch Co. Ltd. agree to pay U.S. $1.5 million under Section 9.2 by Jan. 5, 2027.",
        "Some costs, e.g. Travel, are set out in Order No. 4 and in Sec. 12.",
        "Liability is limited as set out in Section\n9.2 of the Master Agreement.",
        "The Supplier shall keep all of the records for two years and give the\nCustomer a copy on request.",
        "The Customer shall not (a) resell the Service; (b) copy it; or (c) test it.",
        LIST,
        "The Supplier shall refund any fees that the\n\n- 4 -\n\nCustomer paid in advance.",
        "The Supplier shall refund any fees that were\n\nPage 4 of 9\n\npaid in advance.",
        "IN NO EVENT WILL EITHER PARTY BE LIABLE TO THE OTHER PARTY FOR LOST\nPROFITS OR LOST DATA.",
    ],
)
def test_one_sentence_stays_whole(text):
    assert split_sentences(text, []) == [(0, len(text))]


@pytest.mark.parametrize(
    "before",
    ["4. ", "4.2 ", "(b) ", "Section 4.2 ", "4.2 Payment Terms. ", "4. FEES\n\n4.1 ", "4.2 Fees: ", "• "],
)
def test_numbers_and_headings_are_left_out(before):
    assert sentences(before + PAY) == [PAY]


def test_the_outline_names_headings_that_do_not_look_like_one():
    text = f"4. When to pay\n{PAY}"
    assert sentences(text, [Section(number="4", heading="When to pay", start=0, end=len(text))]) == [PAY]


def test_a_defined_term_taken_for_a_heading_stays():
    text = '1.1 "Fees" means the amounts that the Order Form states for the Service.\n' + PAY
    section = Section(number="1.1", heading="Fees", start=0, end=len(text))
    assert sentences(text, [section])[0].startswith('"Fees" means')


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No SLA. Capped at $10,000. Delaware law.", ["No SLA.", "Capped at $10,000.", "Delaware law."]),
        ("no sla. data ownership unclear. net 30", ["no sla.", "data ownership unclear.", "net 30"]),
        ("no sla\nauto renews at 12% more\nnet 30", ["no sla", "auto renews at 12% more", "net 30"]),
        (f"1. No SLA.\n2. {PAY}", ["No SLA.", PAY]),
        ("- Net 30\n- No SLA", ["Net 30", "No SLA"]),
        ("Term: 12 months\nFees: $900 a month", ["Term: 12 months", "Fees: $900 a month"]),
        ("Seats | 40\nPrice | $12", ["Seats | 40", "Price | $12"]),
        (f"It binds Alder Inc. {PAY}", ["It binds Alder Inc.", PAY]),
        ("Fees are in Exhibit B. Taxes are extra.", ["Fees are in Exhibit B.", "Taxes are extra."]),
        ("", []),
        (" \n---\n", []),
    ],
)
def test_where_units_end(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize("width", [50, 64, 72, 80])
def test_wrapping_changes_nothing(width):
    text = f"{PAY} If it does not, Alder Systems may suspend Premium Support until Customer pays. {PAY}"
    assert sentences(textwrap.fill(text, width)) == sentences(text)


def test_text_without_punctuation_becomes_overlapping_windows():
    text = "the supplier shall keep records " * 200 + "and its liability is capped " + "as agreed " * 200
    found = split_sentences(text, [])
    assert all(second[0] < first[1] for first, second in pairwise(found))
    assert any("its liability is capped" in text[start:end] for start, end in found)
    assert (found[0][0], found[-1][1]) == (0, len(text.rstrip()))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from([PAY, LIST, "\n", "\r\n", " ", "4.2", "(a)", "FEES", ".", ";", "7", "x" * 900]))
)
def test_units_are_ordered_trimmed_and_bounded(parts):
    text = "".join(parts)
    found = split_sentences(text, [])
    assert found == sorted(found)
    for start, end in found:
        assert 0 < end - start <= LONGEST
        assert text[start:end] == text[start:end].strip()


@pytest.mark.parametrize("opening", ["Subletting.  Tenant\n", "Subletting.\nTenant\n"])
def test_a_wrapped_sentence_keeps_its_subject_after_a_heading(opening):
    rest = "may not sublet any part of the premises unless Landlord agrees in writing."
    assert f"Tenant {rest}" in sentences(f"4.\n{opening}{rest}\n\n5.\nRent.  {PAY}")
