import pytest

from data.records.extraction import Span
from evaluation.clause_metrics import figures, figures_by_category, jaccard, matches, outcomes


def span(category, text, confidence=0.9, start=0):
    return Span(category=category, text=text, confidence=confidence, start=start, end=start + len(text))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("Ohio law.", "ohio law", 1), ("and/or", "or and", 1), ("a b c", "b c d", 0.5), ("a", "b", 0)],
)
def test_jaccard(first, second, expected):
    assert jaccard(first, second) == expected


def test_only_a_party_is_matched_by_a_passage_that_holds_it():
    assert matches("parties", "Acme", "between Acme and Birch")
    assert not matches("document_name", "Acme", "between Acme and Birch")


def test_the_curve_weighs_right_and_wrong_candidates_by_confidence():
    candidates = [span("sla", "one", 0.9), span("sla", "wrong", 0.6), span("sla", "two", 0.3)]
    result = figures(outcomes({"sla": ["one", "two"]}, [], candidates))
    assert result["aupr"] == pytest.approx(0.5 + 0.5 * 2 / 3)
    assert result["precision_at_80"] == pytest.approx(2 / 3)


def test_an_answer_must_hold_every_labelled_span():
    labelled = {"sla": ["one", "two"], "payment": ["net\n30"], "warranty": ["as is"], "insurance": []}
    results = outcomes(labelled, [span("sla", "one"), span("payment", "net 30"), span("insurance", "x")], [])
    assert figures(results)["f1"] == pytest.approx(2 * 1 / (1 + 3 + 1))
    assert figures(results)["false_absent"] == pytest.approx(1 / 3)
    by_category = figures_by_category(results)
    assert (by_category["sla"]["jaccard"], by_category["insurance"]) == (0.5, {})
