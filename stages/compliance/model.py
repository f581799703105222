"""The learned reader of passages: it weighs their words, their grammar and their embedding."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array

from data.knowledge import WEIGHTS
from stages import linear
from stages.compliance.contract import Passage
from stages.encoder import embed
from stages.linear import Floats, LinearModel, ngrams

WORDS_FILE, MEANING_FILE = "compliance_words.npz", "compliance_meaning.npz"
SURE = 0.6
"""The probability from which a passage gives a part. Cross-validation in training reports what it costs."""
WORTH_EMBEDDING = 0.03
"""The probability, from the words alone, below which the slow encoder is not asked."""
_LEAD_IN_WORDS = 14
"""The end of a lead-in says what its items are. More of it would drown them."""
_ROLES = {"vendor": "provider", "customer": "customer"}


@dataclass(frozen=True)
class Model:
    """A softmax over kinds of passage. A kind is the parts that it gives: "audit.audits oversight.steps"."""

    words: LinearModel
    meaning: Floats
    """A row for each dimension of an embedding, a column for each kind."""
    centre: Floats
    """The mean embedding, which stands for that of a passage that was not embedded."""

    @cached_property
    def parts(self) -> list[str]:
        return sorted({part for kind in self.words.labels for part in kind.split()})

    def probabilities(self, marked: csr_array, vectors: Floats | None = None) -> Floats:
        """A row for each row of `features`, a column for each of `parts`."""
        scores = self.words.scores(marked)
        if vectors is not None:
            scores += (vectors - self.centre) @ self.meaning
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        gives = np.array([[part in kind.split() for part in self.parts] for kind in self.words.labels])
        probabilities: Floats = odds / odds.sum(axis=1, keepdims=True) @ gives
        return probabilities


@cache
def load() -> Model:
    with np.load(WEIGHTS / MEANING_FILE, allow_pickle=False) as saved:
        return Model(linear.load(WEIGHTS / WORDS_FILE), saved["weights"].astype(np.float32), saved["centre"])


def features(passages: Sequence[Passage]) -> csr_array:
    concepts = [" ".join(map(_tag, passage.concepts | passage.grammar.acts)) for passage in passages]
    return ngrams([wording(passage) for passage in passages]) + ngrams(concepts, longest=1, field=1)


def meanings(passages: Sequence[Passage]) -> Floats:
    return embed([wording(passage) for passage in passages])


def wording(passage: Passage) -> str:
    """The passage after the end of its lead-in, with one word for each party, whatever its name."""
    words = list(passage.words)
    for hit in passage.hits:
        if hit.concept in _ROLES:
            words[hit.start : hit.end] = [""] * (hit.end - hit.start - 1) + [_ROLES[hit.concept]]
    lead_in = wording(passage.lead_in).split()[-_LEAD_IN_WORDS:] if passage.lead_in else []
    return " ".join(filter(None, lead_in + words))


@cache
def _tag(name: str) -> str:
    """N-grams keep only a word's first letters, so a long name is hashed to a short one."""
    return f"{crc32(name.encode()):08x}"
