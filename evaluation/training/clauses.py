"""Rebuild the clause models' weights."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from evaluation.clause_metrics import matches
from evaluation.training import cuad, linear, trees
from stages.extract.clauses import mentions, passages
from stages.linear import Floats, LinearModel

FOLDS = 5


def train(corpus: Path, out: Path) -> None:
    """Write clauses_*.npz to `out`, from the `train` split of a corpus laid out as in docs/training.md."""
    contracts = cuad.contracts(corpus, "train")
    targets = [_sentence_targets(contract) for contract in contracts]
    words = [passages.wording(*passages.texts_and_headings(c.document)) for c in contracts]
    model, scores = _fit_with_held_out_scores(words, [t > 0 for t in targets], passages.CUAD)
    linear.save(model, out / "clauses_words.npz", smallest=0.03)
    lists = [passages.shortlist(c.document, s) for c, s in zip(contracts, scores, strict=True)]
    wanted = [t[pairs.sentences, pairs.categories] for t, pairs in zip(targets, lists, strict=True)]
    forest = trees.fit(np.vstack([pairs.rows for pairs in lists]), np.concatenate(wanted), 400)
    trees.save(forest, out / "clauses_context.npz")

    found = [mentions.find_mentions(c.document, s) for c, s in zip(contracts, scores, strict=True)]
    hits = [_mention_targets(c, m) for c, m in zip(contracts, found, strict=True)]
    words = [mentions.surroundings(c.document, m) for c, m in zip(contracts, found, strict=True)]
    model, own = _fit_with_held_out_scores(words, hits, mentions.SHORT)
    linear.save(model, out / "clauses_mention_words.npz", smallest=0.01)
    rows = [
        mentions.describe(c.document, *rest) for c, *rest in zip(contracts, found, own, scores, strict=True)
    ]
    right = [h[i, m.category] for h, ms in zip(hits, found, strict=True) for i, m in enumerate(ms)]
    trees.save(
        trees.fit(np.vstack(rows), np.array(right, np.float32), 250), out / "clauses_mention_context.npz"
    )


def _sentence_targets(contract: cuad.Contract) -> Floats:
    sentences = contract.document.sentences
    starts, ends = np.array(sentences).T
    targets = np.zeros((len(sentences), len(passages.CUAD)), dtype=np.float32)
    for column, category in enumerate(passages.CUAD):
        for start, end in contract.spans[category]:
            for i in np.flatnonzero((starts < end) & (ends > start)):
                targets[i, column] = contract.credit(category, *sentences[i])
    return targets


def _mention_targets(contract: cuad.Contract, found: list[mentions.Mention]) -> NDArray[np.bool_]:
    labelled, text = contract.labelled(), contract.document.text
    return np.array(
        [
            [any(matches(c, want, text[m.start : m.end]) for want in labelled[c]) for c in mentions.SHORT]
            for m in found
        ]
    )


def _fit_with_held_out_scores(
    words: list[csr_array], targets: list[NDArray[np.bool_]], labels: tuple[str, ...]
) -> tuple[LinearModel, list[Floats]]:
    sizes = [len(target) for target in targets]
    features, wanted = vstack(words).tocsr(), np.vstack(targets)
    folds = np.repeat(np.arange(len(sizes)) % FOLDS, sizes)

    def fit(rows: NDArray[np.bool_]) -> LinearModel:
        return linear.fit(
            features[rows], wanted[rows], labels, c=0.4, loss="hinge", min_count=4, positive_weight=3
        )

    scores = np.zeros(wanted.shape, dtype=np.float32)
    for fold in range(FOLDS):
        scores[folds == fold] = fit(folds != fold).scores(features[folds == fold])
    return fit(folds >= 0), np.split(scores, np.cumsum(sizes)[:-1])
