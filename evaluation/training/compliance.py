"""Train the second opinion of the `compliance` stage, and cross-validate it."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack
from sklearn.linear_model import LogisticRegression

from data.regulations import terms
from evaluation.training import linear
from evaluation.training.compliance_examples import Example, ordinary, written
from evaluation.training.folds import FOLDS
from stages.compliance import model
from stages.compliance.giving import by_cues, may_give
from stages.linear import Floats, LinearModel

_C = 50.0


def train(corpus: Path, out: Path) -> dict[str, float]:
    """Write the two weight files to `out`, and return the figures of cross-validation."""
    examples = written()
    passages = [example.passage for example in examples] + ordinary(corpus)
    kinds = np.array([" ".join(sorted(e.labels)) for e in examples] + [""] * (len(passages) - len(examples)))
    marked, vectors = model.features(passages), model.meanings(passages)

    fitted = _fit(marked, vectors, kinds)
    linear.save(fitted.words, out / model.WORDS_FILE)
    np.savez_compressed(
        out / model.MEANING_FILE, weights=fitted.meaning.astype(np.float16), centre=fitted.centre
    )

    opinions: list[set[str]] = [set() for _ in examples]
    for fold in range(FOLDS):
        seen = np.flatnonzero(np.arange(len(passages)) % FOLDS != fold)
        unseen = np.arange(fold, len(examples), FOLDS)
        reader = _fit(marked[seen], vectors[seen], kinds[seen])
        shortlisted = reader.probabilities(marked[unseen]) >= model.WORTH_EMBEDDING
        sure = reader.probabilities(marked[unseen], vectors[unseen]) >= model.SURE
        for row, column in np.argwhere(shortlisted & sure):
            if may_give(reader.parts[column], passages[unseen[row]]):
                opinions[unseen[row]].add(reader.parts[column])
    cued = [_cued(example, fitted.parts) for example in examples]
    both = [first | second for first, second in zip(cued, opinions, strict=True)]
    return _figures("cues", examples, cued) | _figures("both", examples, both)


def _fit(marked: csr_array, vectors: Floats, kinds: NDArray[np.str_]) -> model.Model:
    vocabulary = linear.vocabulary_of(marked)
    centre = vectors[kinds != ""].mean(axis=0)
    rows = hstack([vocabulary.weigh(marked), csr_array(vectors - centre)], format="csr")
    learner = LogisticRegression(C=_C, max_iter=300).fit(rows, kinds)
    words, meaning = np.split(learner.coef_.T.astype(np.float32), [len(vocabulary.columns)])
    bias = learner.intercept_.astype(np.float32)
    return model.Model(LinearModel(learner.classes_.tolist(), vocabulary, words, bias), meaning, centre)


def _cued(example: Example, labels: list[str]) -> set[str]:
    contract = example.contract
    parts = (label.split(".") for label in labels)
    return {
        f"{name}.{part}"
        for name, part in parts
        if by_cues(contract, terms()[name], terms()[name].parts[part])
    }


def _figures(name: str, examples: list[Example], found: list[set[str]]) -> dict[str, float]:
    """The share of labelled parts that are found, and of near misses that are taken for any part."""
    pairs = list(zip(examples, found, strict=True))
    return {
        f"{name}_recall": float(
            np.mean([label in parts for example, parts in pairs for label in example.labels])
        ),
        f"{name}_near_misses_taken": float(
            np.mean([bool(parts) for example, parts in pairs if not example.labels])
        ),
    }
