"""Match a rule's own example clauses, so that a lawyer's new rule works with no training."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from data.records.playbook import Rule
from stages.encoder import embed
from stages.linear import Floats
from stages.risk.case import Case
from stages.risk.gist import Gist, gist_of
from stages.risk.parties import Cast
from stages.risk.sentences import Sentence

SHORTLIST = 10
"""Sentences embedded for each rule: those that share most words with its examples."""
_PARTY_WORDS = ("Vendor's", "Customer's", "Vendor", "Customer")


def resembling(case: Case, rule: Rule) -> list[Sentence]:
    """The sentences that say what the rule's examples say, nearest first."""
    if not rule.examples:
        return []
    harsh, fair = _recast(rule.examples), _recast(rule.fair_examples)
    gists = [gist_of(text) for text in harsh]
    shortlist = _shortlist(case.sentences, [*gists, gist_of(rule.description)])
    vectors = _vectors(tuple(sentence.text for sentence in shortlist))
    likeness = _likeness(vectors, _vectors(harsh))
    fairness = (vectors @ _vectors(fair).T).max(axis=1, initial=0)
    nearest = (vectors @ _vectors(harsh).T).max(axis=1, initial=0)
    return [
        shortlist[row]
        for row in np.argsort(-likeness, kind="stable")
        if likeness[row] >= rule.similarity
        and nearest[row] > fairness[row]
        and not _is_reversed(shortlist[row].gist, gists)
    ]


def _recast(examples: list[str]) -> tuple[str, ...]:
    cast = Cast()
    return tuple(cast.recast(example.replace("’", "'")) for example in examples)


@lru_cache(maxsize=256)
def _vectors(texts: tuple[str, ...]) -> Floats:
    """Without the parties' names, which make any two clauses look alike."""
    for word in _PARTY_WORDS:
        texts = tuple(text.replace(word, "") for text in texts)
    return embed(texts)


def _likeness(vectors: Floats, examples: Floats) -> Floats:
    """To the nearest example, or to what the examples have in common."""
    centre = examples.mean(axis=0)
    likeness: Floats = np.maximum(
        (vectors @ examples.T).max(axis=1), vectors @ centre / np.linalg.norm(centre)
    )
    return likeness


def _shortlist(sentences: Sequence[Sentence], examples: list[Gist]) -> list[Sentence]:
    """A shared word or concept counts for more the rarer it is in this contract."""
    wanted = {word for gist in examples for word in (*gist.stems, *gist.concepts)}
    shared = [wanted.intersection([*s.gist.stems, *s.gist.concepts]) for s in sentences]
    counts = dict.fromkeys(wanted, 0)
    for words in shared:
        for word in words:
            counts[word] += 1
    overlap = [sum(1 / counts[word] for word in sorted(words)) for words in shared]
    ranked = sorted(range(len(sentences)), key=lambda row: -overlap[row])
    return [sentences[row] for row in ranked[:SHORTLIST] if overlap[row]]


def _is_reversed(sentence: Gist, examples: list[Gist]) -> bool:
    """Embeddings barely notice "not", or who acts, so a sentence must agree with some example on both."""
    return not any(_agrees(_opening(sentence), _opening(example)) for example in examples)


def _opening(gist: Gist) -> tuple[str | None, bool]:
    """The first subject, and whether the sentence opens with a denial."""
    subject = next((c for c in gist.concepts if f"subject:{c}" in gist.tags), None)
    return subject, not {"not", "no_duty"}.isdisjoint(gist.concepts[:4])


def _agrees(first: tuple[str | None, bool], second: tuple[str | None, bool]) -> bool:
    return first[1] == second[1] and {first[0], second[0]} != {"vendor", "customer"}
