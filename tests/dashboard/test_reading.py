"""The text beside the findings, and versions compared."""

import pytest
from hypothesis import given
from hypothesis import strategies as some

from dashboard.contract.comparison import changes_between
from dashboard.contract.paper import TONES, Passage, paragraphs
from data.records.document import Document

offsets = some.integers(0, 40)
passages = some.builds(
    lambda a, b, tone: Passage(min(a, b), max(a, b), tone), offsets, offsets, some.sampled_from(TONES)
)


@given(some.text("ab \n😀", min_size=40, max_size=40), some.lists(passages, max_size=5), some.sets(offsets))
def test_marking_loses_no_character_and_marks_just_the_passages(text, marked, pages):
    shown = list(paragraphs(Document(text=text, page_starts=sorted(pages)), marked))
    assert ["".join(piece.text for piece in line) for line in shown] == [
        line for line in text.split("\n") if line
    ]
    for piece in (piece for line in shown for piece in line):
        assert text.startswith(piece.text, piece.offset)
        for offset in range(piece.offset, piece.offset + len(piece.text)):
            tones = [passage.tone for passage in marked if passage.start <= offset < passage.end]
            assert piece.tone == min(tones, key=TONES.index, default=None)


@pytest.mark.parametrize(
    ("newer", "expected"),
    [
        ("1. Fees. They are due in 30 days. The Vendor's cap is $5.", []),
        ("1. Fees.\n\nThey are due\nin 30  days.\nThe Vendor’s cap is $5.\n", []),
        (
            "1. Fees. They are due in 10 days. The Vendor's cap is $5.",
            [("They are due in 30 days.", "They are due in 10 days.")],
        ),
        ("1. Fees. The Vendor's cap is $5.", [("They are due in 30 days.", "")]),
        ("1. Fees. They are due in 30 days. The Vendor's cap is $5. No refunds.", [("", "No refunds.")]),
    ],
)
def test_versions_differ_in_their_words_and_not_their_layout(newer, expected):
    older = Document(text="1. Fees. They are due in 30 days. The Vendor's cap is $5.")
    changes = list(changes_between(older, Document(text=newer)))
    assert [(change.before, change.after) for change in changes] == expected
    assert [change.place.text for change in changes] == [after or "Fees." for _, after in expected]
