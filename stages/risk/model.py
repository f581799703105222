"""How strongly each sentence breaks each rule: learned scores and the rule's signs, weighed together."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

import numpy as np

from data.knowledge import WEIGHTS
from data.playbook import parse_playbook, read_playbook
from stages import linear
from stages.linear import Floats, LinearModel, ngrams
from stages.risk.features import features_of
from stages.risk.sentences import Sentence
from stages.risk.signs import guide

SIEVE_FILE, RULES_FILE = "risk_sieve.npz", "risk_rules.npz"

OFF_TOPIC, FAR_OFF_TOPIC = -0.85, -1.0
"""Topic scores below which a sentence is not read for a rule: the second, if it shows a `harsh` sign."""
OUTRANKED = 1.5
"""Nor is it read for a rule if another's topic score is this much higher."""
FRAGMENT = 3
"""With so few concepts, as in a table's cell, a sentence must show the rule's subject to be read for it."""
RETORT_REACH = 60
"""Characters that may stand between a sentence and one that takes it back."""


class Clues(NamedTuple):
    """What is known of one sentence for one rule."""

    own: float
    """The learned score for breaking this rule."""
    general: float
    """The learned score for sounding harsh, whatever the subject."""
    off_topic: float
    """How far below 0 the learned score for being on the rule's subject is."""
    on_topic: float
    """How far above 0 it is. Plainly being on the subject raises `own` for fair sentences too."""
    outranked: float
    """How much higher another rule's subject scores, which says more of unfamiliar wording than `off_topic`.

    It is 0 if a `harsh` sign shows, since one sentence may break two rules.
    """
    unrelated: float
    harsh: float
    fair: float
    nameless: float
    """It names neither party and shows no `harsh` sign, so whom it favours is a guess."""
    retort: float
    """The learned score of the next sentences for taking it back: "Some firms sell data. We never will.\""""
    constant: float = 1.0


MIX = Clues(
    own=3.3,
    general=1.2,
    off_topic=-1.7,
    on_topic=-1.1,
    outranked=-2.8,
    unrelated=-1.0,
    harsh=1.0,
    fair=-0.7,
    nameless=-0.4,
    retort=-1.5,
    constant=1.9,
)
"""Near a logistic fit on styles left out of training. The signs weigh more than in that fit, because the
learned scores fade in the long sentences of real contracts."""

Margins = dict[str, dict[Sentence, float]]
"""For each rule, the sentences on its subject. A margin above 0 breaks the rule."""


@dataclass(frozen=True)
class SentenceModel:
    sieve: LinearModel
    """Cheaply drops the sentences that are about no rule, which is most of a contract."""
    rules: LinearModel
    """Labels: `own/RULE` (breaks it), `topic/RULE` (is on its subject), `general/FAMILY` (sounds harsh) and
    `retort` (makes the sentence before it fair)."""

    def margins(self, sentences: Sequence[Sentence], rules: Collection[str]) -> Margins:
        return {
            rule: {sentence: sum(map(mul, clues, MIX)) for sentence, clues in found.items()}
            for rule, found in self.clues(sentences, rules).items()
        }

    def clues(
        self, sentences: Sequence[Sentence], rules: Collection[str]
    ) -> dict[str, dict[Sentence, Clues]]:
        relevance = self.sieve.scores(ngrams([sentence.text for sentence in sentences]))[:, 0]
        weighty = guide().scope.weighty
        kept = [s for s, margin in zip(sentences, relevance, strict=True) if margin > 0 or weighty.show_in(s)]
        scores = dict(zip(self.rules.labels, self.rules.scores(features_of(kept)).T, strict=True))
        best_topic = np.max(
            [column for label, column in scores.items() if label.startswith("topic/")], axis=0
        )
        return {rule: _clues(rule, kept, scores, best_topic) for rule in rules if f"own/{rule}" in scores}


def _clues(
    rule: str, kept: list[Sentence], scores: dict[str, Floats], best_topic: Floats
) -> dict[Sentence, Clues]:
    own, topic, general = scores[f"own/{rule}"], scores[f"topic/{rule}"], scores[f"general/{family(rule)}"]
    reading, found = guide().rules[rule], {}
    for row in np.flatnonzero((topic > FAR_OFF_TOPIC) & (best_topic - topic < OUTRANKED)).tolist():
        sentence = kept[row]
        harsh = reading.harsh.show_in(sentence)
        unrelated = not reading.about.show_in(sentence)
        if not harsh and (topic[row] < OFF_TOPIC or (unrelated and len(sentence.gist.concepts) <= FRAGMENT)):
            continue
        retorts = [
            float(scores["retort"][later])
            for later in range(row + 1, min(row + 3, len(kept)))
            if kept[later].section == sentence.section and kept[later].start - sentence.end < RETORT_REACH
        ]
        found[sentence] = Clues(
            own=float(own[row]),
            general=float(general[row]),
            off_topic=max(-float(topic[row]), 0),
            on_topic=max(float(topic[row]), 0),
            outranked=0 if harsh else float(best_topic[row] - topic[row]),
            unrelated=unrelated,
            harsh=harsh,
            fair=reading.fair.show_in(sentence) or guide().scope.neutral.show_in(sentence),
            nameless=not harsh and sentence.gist.tags.isdisjoint(("names:vendor", "names:customer")),
            retort=max(0, 1 + max(retorts, default=-1)),
        )
    return found


@cache
def family(rule: str) -> str:
    """Rules that fear the same party share what harshness sounds like, such as "without notice"."""
    built_in = parse_playbook(read_playbook(None)).by_id[rule]
    return "nda" if built_in.document_types == ["nda"] else built_in.sides[0]


@cache
def load(folder: Path = WEIGHTS) -> SentenceModel:
    return SentenceModel(linear.load(folder / SIEVE_FILE), linear.load(folder / RULES_FILE))
