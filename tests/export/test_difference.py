import pytest
from hypothesis import given
from hypothesis import strategies as st

from stages.export.difference import changes, marked_up

SHOWN = {"kept": "{}", "deleted": "[-{}]", "inserted": "[+{}]"}


@pytest.mark.parametrize(
    ("original", "suggested", "expected"),
    [
        (
            "on one hundred eighty (180) days' notice",
            "on thirty (30) days' notice",
            "on [-one hundred eighty (180)][+thirty (30)] days' notice",
        ),
        ("Vendor is not liable.", "Vendor is liable.", "Vendor is [-not ]liable."),
        ("uptime of 97.5%.", "uptime of 99.9%.", "uptime of [-97.5%][+99.9%]."),
        ("up to $1,000 a year", "up to $1,000,000 a year", "up to [-$1,000][+$1,000,000] a year"),
        ("It may suspend.", "It may suspend, after notice.", "It may suspend[+, after notice]."),
        (
            "Vendor owns the resulting records.",
            "Customer keeps the title.",
            "[-Vendor owns the resulting records][+Customer keeps the title].",
        ),
        ("", "\nA new clause.", "[+\nA new clause.]"),
        ("The same.", "The same.", "The same."),
    ],
)
def test_only_the_words_that_differ_are_marked(original, suggested, expected):
    assert "".join(SHOWN[kind].format(text) for kind, text in marked_up(original, suggested)) == expected


passages = st.lists(st.sampled_from(["the", "fee", "(a)", " ", " ", "\n", ".", "9.9%", " | "])).map("".join)


@given(passages, passages)
def test_the_changes_give_the_suggestion_exactly(original, suggested):
    text = original
    for change in reversed(changes(original, suggested)):
        text = text[: change.start] + change.text + text[change.end :]
    assert text == suggested
