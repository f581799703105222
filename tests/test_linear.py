import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation.training.linear import UNKNOWN, fit, save
from stages.linear import load, ngrams


def columns(text, **options):
    return set(ngrams([text], **options).indices)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Customer may terminate.", "CUSTOMER  may\ntermination", True),
        ("the “Fees”", 'the "fees"', True),
        ("$500", "$ 500", True),
        ("vendor pays customer", "customer pays vendor", False),
        ("5%", "5", False),
    ],
)
def test_what_counts_as_the_same_words(first, second, same):
    assert (columns(first) == columns(second)) is same


def test_fields_keep_the_same_words_apart():
    assert len(columns("one two three", longest=3)) == 6
    assert not columns("governing law") & columns("governing law", field=1)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("ab $1é\n", max_size=20), max_size=5))
def test_a_row_does_not_depend_on_its_neighbours(texts):
    together = ngrams(texts, longest=3)
    assert together.shape[0] == len(texts)
    for i, text in enumerate(texts):
        assert set(together.indices[together.indptr[i] : together.indptr[i + 1]]) == columns(text, longest=3)


@pytest.mark.parametrize("loss", ["logistic", "hinge"])
def test_a_saved_model_scores_as_the_fitted_one(tmp_path, loss):
    texts = ["pay the fees", "fees are due", "governed by law", "law of Ohio", "fees by law"]
    targets = np.array([[1, 0], [1, 0], [0, 1], [0, 1], [UNKNOWN, UNKNOWN]], dtype=np.int8)
    model = fit(ngrams(texts), targets, ["payment", "law"], loss=loss)
    save(model, tmp_path / "model.npz")
    loaded, unseen = load(tmp_path / "model.npz"), ngrams(["late fees", "which law", ""])
    assert loaded.labels == ["payment", "law"]
    assert list(loaded.scores(unseen).argmax(axis=1)[:2]) == [0, 1]
    assert np.allclose(loaded.scores(unseen), model.scores(unseen), atol=0.05)


def test_a_label_without_examples_is_named():
    with pytest.raises(ValueError, match="sla needs examples"):
        fit(ngrams(["a b", "a b"]), np.zeros((2, 1), dtype=bool), ["sla"])
