"""Match a rule's own example clauses, so that a rule that no fact covers works with no training."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from data.records.base import Quote
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.facts import Passage
from data.records.playbook import Rule
from stages.encoder import Floats, embed
from stages.extract.cutting import cut_passages
from stages.extract.masking import RoleNames, first_role, without_roles
from stages.search import Index

SHORTLIST = 10
"""Passages compared by meaning for each rule: those that share most words with its examples."""
_OPENS_WITH_DENIAL = re.compile(r"(?:\S+ ){0,4}(?:not|no|never|neither|nothing|cannot)\b", re.I)


class Likeness:
    """A contract's passages, indexed only if some rule has examples."""

    def __init__(self, document: Document, extraction: Extraction) -> None:
        self._document = document
        self._parties = extraction.terms.parties.value or []

    @cached_property
    def _passages(self) -> list[Passage]:
        return cut_passages(self._document)

    @cached_property
    def _index(self) -> Index:
        names, plain = RoleNames(self._parties), self._document.plain
        return Index([names.mask(plain[passage.start : passage.end]) for passage in self._passages])

    def resembling(self, rule: Rule) -> list[Quote]:
        """The passages that say what the rule's examples say, nearest first."""
        if not rule.examples:
            return []
        harsh, fair = ([*map(RoleNames().mask, texts)] for texts in (rule.examples, rule.fair_examples))
        rows = self._index.search(without_roles(" ".join([*harsh, rule.description])), SHORTLIST, "bm25")
        texts = [self._index.passages[row] for row in rows]
        vectors, examples = _vectors(texts), _vectors(harsh)
        nearest, centre = (vectors @ examples.T).max(axis=1), examples.mean(axis=0)
        likeness = np.maximum(nearest, vectors @ centre / np.linalg.norm(centre))
        fairness = (vectors @ _vectors(fair).T).max(axis=1, initial=0)
        return [
            self._document.quote(*self._passages[rows[i]][:2])
            for i in np.argsort(-likeness, kind="stable")
            if likeness[i] >= rule.similarity
            and nearest[i] > fairness[i]
            and any(_agrees(texts[i], example) for example in harsh)
        ]


def _vectors(texts: Sequence[str]) -> Floats:
    """Without the parties' names, which make any two clauses look alike."""
    return embed([without_roles(text) for text in texts])


def _agrees(text: str, example: str) -> bool:
    """Embeddings barely notice "not", or who acts, so a passage must agree with an example on both."""
    is_swapped = {first_role(text), first_role(example)} == {"Vendor", "Customer"}
    return not is_swapped and bool(_OPENS_WITH_DENIAL.match(text)) == bool(_OPENS_WITH_DENIAL.match(example))
