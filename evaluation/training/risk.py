"""Train the risk stage's sentence model. docs/risk.md describes the data and the method."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from evaluation.training.linear import UNKNOWN, fit, save
from evaluation.training.risk_examples import read_examples
from evaluation.training.risk_rows import (
    NEIGHBOURS,
    Row,
    blurred_rows,
    example_rows,
    real_rows,
    real_sentences,
)
from stages.linear import LinearModel, ngrams
from stages.risk.features import features_of
from stages.risk.model import RULES_FILE, SIEVE_FILE, SentenceModel, family
from stages.risk.signs import guide

SIEVE_SLACK = 0.65
"""Added to the sieve's margin: it must let through harsh wording unlike any that it was shown."""
REAL_WEIGHT = 0.5
"""Unjudged real sentences count as fair, but for less, since a few are not."""
MIRROR_WEIGHT = 0.6
"""Swapping the parties does not always make a clause fair, so those rows count for less too."""
BLURRED_WEIGHT = 0.4
POSITIVE_WEIGHT = 3
"""A rule's few sentences would be swamped by all the others."""
FEWEST_ROWS = 4
"""A feature in fewer labelled rows would only make the model large and slow."""
SUSPECT = -0.4
"""The topic score, in a first fit, above which a real sentence is on a rule's subject."""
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
    # Of the real sentences, the rules need only those that the sieve lets through.
    relevance = sieve.scores(ngrams([row.sentence.text for row in real]))[:, 0]
    return SentenceModel(
        sieve, _fit_rules(labelled, [real[index] for index in np.flatnonzero(relevance > 0)])
    )


def _fit_sieve(labelled: list[Row], real: list[Row]) -> LinearModel:
    harsh = [row for row in labelled if row.breaks or (row.rule and row.sentence.neighbours)]
    rows = harsh + [row for row in real if not row.unknown]
    targets = (np.arange(len(rows)) < len(harsh))[:, None]
    features = ngrams([row.sentence.text for row in rows])
    model = fit(features, targets, ["relevant"], c=0.2, loss="hinge", min_count=3, positive_weight=4)
    return LinearModel(model.labels, model.vocabulary, model.weights, model.bias + np.float32(SIEVE_SLACK))


def _fit_rules(labelled: list[Row], real: list[Row]) -> LinearModel:
    rows = [*labelled, *blurred_rows(labelled), *real]
    first_real = len(rows) - len(real)
    features = _known_only(features_of([row.sentence for row in rows]), len(labelled))
    rules = sorted({rule for row in labelled for rule in row.breaks})
    columns = {f"own/{rule}": [_breaks(row, rule) for row in rows] for rule in rules}
    columns |= {f"topic/{rule}": [_is_about(row, rule) for row in rows] for rule in rules}
    columns |= {
        f"general/{name}": [_is_harsh(row, name) for row in rows] for name in sorted(set(map(family, rules)))
    }
    columns["retort"] = [UNKNOWN if row.retort is None else int(row.retort) for row in rows]
    targets = np.array(list(columns.values()), dtype=np.int8).T
    weights = np.array([row_weight(row) for row in rows], dtype=np.float32)

    # A real sentence on a rule's subject may be harsh, and nobody has said, so it teaches nothing.
    own, topic, general, _ = np.split(targets, [len(rules), 2 * len(rules), -1], axis=1)
    suspect = (
        fit(features, topic, rules, c=C / 3, loss="hinge", row_weights=weights).scores(features) > SUSPECT
    )
    suspect[first_real:] &= [
        [guide().rules[rule].about.show_in(row.sentence) for rule in rules] for row in real
    ]
    suspect[first_real:] |= [
        [guide().rules[rule].harsh.show_in(row.sentence) for rule in rules] for row in real
    ]
    suspect[:first_real] = False
    own[suspect] = topic[suspect] = UNKNOWN
    general[suspect.any(axis=1)] = UNKNOWN
    return fit(
        features,
        targets,
        list(columns),
        c=C,
        loss="hinge",
        positive_weight=POSITIVE_WEIGHT,
        row_weights=weights,
    )


def row_weight(row: Row) -> float:
    return (
        MIRROR_WEIGHT if row.mirrored else {"real": REAL_WEIGHT, "blurred": BLURRED_WEIGHT}.get(row.source, 1)
    )


def _breaks(row: Row, rule: str) -> int:
    if rule in row.breaks:
        return 1
    return UNKNOWN if rule in row.unknown or (row.mirrored and rule != row.rule) else 0


def _is_about(row: Row, rule: str) -> int:
    if row.mirrored or (rule in row.unknown and rule not in row.breaks):
        return UNKNOWN
    if rule in row.breaks or rule == row.rule:
        return 1
    return UNKNOWN if rule in NEIGHBOURS.get(row.rule, ()) else 0


def _is_harsh(row: Row, name: str) -> int:
    if not row.rule:
        return UNKNOWN if row.unknown else 0
    return int(bool(row.breaks)) if family(row.rule) == name else UNKNOWN


def _known_only(features: csr_array, labelled: int) -> csr_array:
    """Keep the features that are common enough in the first `labelled` rows."""
    features.sum_duplicates()
    counts = np.bincount(features[:labelled].indices, minlength=features.shape[1])
    features.data[counts[features.indices] < FEWEST_ROWS] = 0
    features.eliminate_zeros()
    return features
