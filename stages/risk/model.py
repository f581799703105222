"""The learned half of the clause rules: how likely each sentence is to break each rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import data
from stages import linear
from stages.linear import LinearModel, ngrams
from stages.risk.features import features_of
from stages.risk.sentences import Sentence

WEIGHTS = Path(data.__file__).parent / "weights"
SIEVE_FILE, RULES_FILE = "risk_sieve.npz", "risk_rules.npz"
NEAR = -1.0
"""A margin above this puts a sentence near a rule's subject. Above 0, it breaks the rule."""

Margins = dict[str, dict[Sentence, float]]
"""For each rule, the sentences that are at least near it."""


@dataclass(frozen=True)
class SentenceModel:
    sieve: LinearModel
    """Cheaply drops the sentences that are about no rule, which is most of a contract."""
    rules: LinearModel

    def margins(self, sentences: Sequence[Sentence]) -> Margins:
        relevance = self.sieve.scores(ngrams([sentence.text for sentence in sentences]))[:, 0]
        kept = [sentence for sentence, margin in zip(sentences, relevance, strict=True) if margin > 0]
        scores = self.rules.scores(features_of(kept))
        return {
            rule: {kept[row]: float(column[row]) for row in (column > NEAR).nonzero()[0]}
            for rule, column in zip(self.rules.labels, scores.T, strict=True)
        }


@cache
def load(folder: Path = WEIGHTS) -> SentenceModel:
    return SentenceModel(linear.load(folder / SIEVE_FILE), linear.load(folder / RULES_FILE))
