"""Train the risk stage's sentence model. docs/risk.md describes the data and the method."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from data.playbook import parse_playbook, read_playbook
from evaluation.training.linear import UNKNOWN, fit, save
from evaluation.training.risk_examples import read_examples
from evaluation.training.risk_rows import Row, example_rows, real_rows, real_sentences
from stages.linear import LinearModel, ngrams
from stages.risk.features import features_of
from stages.risk.model import RULES_FILE, SIEVE_FILE, SentenceModel

SIEVE_SLACK = 0.9
"""Added to the sieve's margin: it must let through harsh wording unlike any that it was shown."""
MOST_REAL = 9000
REAL_WEIGHT = 0.3
"""Unjudged real sentences count as fair, but for less, since a few are not."""
SUSPECT = -0.2
"""An unjudged real sentence with a margin above this in a first fit is left out of the second."""
SHARED = 0.6
"""How much general harshness ("without notice", "sole discretion") adds to each rule's own margin."""
LENIENCY = 0.1
C = 3.0
SMALLEST_WEIGHT = 0.02


def train(corpus: Path, out: Path) -> None:
    """Write the weights into the folder `out`."""
    write(fit_model([*example_rows(read_examples()), *real_rows(list(real_sentences(corpus)))]), out)


def write(model: SentenceModel, out: Path) -> None:
    save(model.sieve, out / SIEVE_FILE, SMALLEST_WEIGHT)
    save(model.rules, out / RULES_FILE, SMALLEST_WEIGHT)


def fit_model(rows: Sequence[Row]) -> SentenceModel:
    real = [row for row in rows if row.source == "real"]
    labelled = [row for row in rows if row.source != "real"]
    sieve = _fit_sieve(labelled, real[::4])
    # Of the real sentences, the rules need only those that are most like their subjects.
    relevance = sieve.scores(ngrams([row.sentence.text for row in real]))[:, 0]
    passing = np.flatnonzero(relevance > 0)
    chosen = passing[:: max(1, len(passing) // MOST_REAL)]
    return SentenceModel(sieve, _fit_rules(labelled, [real[index] for index in chosen]))


def _fit_sieve(labelled: list[Row], real: list[Row]) -> LinearModel:
    harsh = [row for row in labelled if row.breaks]
    rows = harsh + [row for row in real if not row.unknown]
    targets = (np.arange(len(rows)) < len(harsh))[:, None]
    features = ngrams([row.sentence.text for row in rows])
    model = fit(features, targets, ["relevant"], c=0.2, loss="hinge", min_count=3, positive_weight=4)
    return LinearModel(model.labels, model.vocabulary, model.weights, model.bias + np.float32(SIEVE_SLACK))


def _fit_rules(labelled: list[Row], real: list[Row]) -> LinearModel:
    rows = labelled + real
    features = _known_only(features_of([row.sentence for row in rows]), len(labelled))
    rules = sorted({rule for row in labelled for rule in row.breaks})
    families = _families()
    groups = sorted({families[rule] for rule in rules})
    own = np.array([[_target(row, rule) for rule in rules] for row in rows], dtype=np.int8)
    shared = np.array(
        [
            [bool(row.breaks) if families.get(row.rule) == group else UNKNOWN for group in groups]
            for row in rows
        ],
        dtype=np.int8,
    )
    weights = np.array([REAL_WEIGHT if row.source == "real" else 1 for row in rows], dtype=np.float32)

    def fitted(targets: NDArray[np.int8]) -> LinearModel:
        both = np.hstack([targets, shared])
        model = fit(features, both, rules + groups, c=C, loss="hinge", row_weights=weights)
        general = [len(rules) + groups.index(families[rule]) for rule in rules]
        return LinearModel(
            rules,
            model.vocabulary,
            model.weights[:, : len(rules)] + np.float32(SHARED) * model.weights[:, general],
            model.bias[: len(rules)] + np.float32(SHARED) * model.bias[general] + np.float32(LENIENCY),
        )

    suspect = fitted(own).scores(features) > SUSPECT
    suspect[: len(labelled)] = False
    return fitted(np.where(suspect, np.int8(UNKNOWN), own))


def _target(row: Row, rule: str) -> int:
    if rule in row.breaks:
        return 1
    return UNKNOWN if rule in row.unknown or (row.mirrored and rule != row.rule) else 0


def _families() -> dict[str, str]:
    """Rules that fear the same party share what harshness sounds like."""
    rules = parse_playbook(read_playbook(None)).rules
    return {rule.id: "nda" if rule.document_types == ["nda"] else rule.sides[0] for rule in rules}


def _known_only(features: csr_array, labelled: int) -> csr_array:
    """Keep the features seen twice in labelled rows: the rest would only make the file large."""
    counts = np.bincount(features[:labelled].indices, minlength=features.shape[1])
    features.data[counts[features.indices] < 2] = 0
    features.eliminate_zeros()
    return features
