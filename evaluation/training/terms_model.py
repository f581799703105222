"""Fit the model that judges a figure by its context, and try it on texts that it has not seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic_core import to_jsonable_python
from scipy.sparse import csr_array, vstack

from data.records.terms import Party
from evaluation.accuracy_terms import grade_term
from evaluation.labels import Label
from evaluation.training import linear
from evaluation.training.terms_examples import Example
from stages.extract import learned
from stages.extract.clauses import find_clauses
from stages.extract.learned.candidates import LABELS, TERMS, Candidate, find_candidates
from stages.extract.learned.features import features
from stages.extract.learned.readings import read
from stages.extract.passages import Contract
from stages.extract.terms import find_terms
from stages.linear import BITS, LinearModel
from stages.read.structure import structure

CUAD = "cuad"
_CUAD_WEIGHT = 0.5
_CATEGORIES = {
    "auto_renewal": "renewal_term",
    "renewal_term_months": "renewal_term",
    "renewal_notice_days": "notice_period_to_terminate_renewal",
    "termination_notice_days": "termination_for_convenience",
    "liability_cap": "cap_on_liability",
}
"""The CUAD category whose passages would state a term."""


@dataclass
class Case:
    """A text as the patterns read it, and what the model should say of each candidate."""

    writer: str
    contract: Contract
    wanted: dict[str, Any]
    """The labelled terms, None for one that is absent."""
    found: learned.Findings = field(init=False)
    parties: list[Party] = field(init=False)
    candidates: list[Candidate] = field(init=False)
    features: csr_array = field(init=False)
    targets: NDArray[np.int8] = field(init=False)

    def __post_init__(self) -> None:
        self.found = find_terms(self.contract, {}, second_reader=lambda *_: {})
        self.parties = self.found["parties"].value or []
        self.candidates = find_candidates(self.contract)
        self.features = csr_array((0, 2**BITS), dtype=np.float32)
        if self.candidates:
            self.features = features(self.contract, self.candidates, self.parties)
        self.targets = np.full((len(self.candidates), len(LABELS)), linear.UNKNOWN, dtype=np.int8)

    def states(self, label: str, candidate: Candidate, want: Any) -> bool:
        finding = read(label, candidate, self.parties) if want is not None else None
        return finding is not None and is_right(LABELS[label][0], want, finding.value)

    def read_by(self, model: LinearModel) -> learned.Findings:
        least = learned.threshold(self.contract)
        gaps = learned.choose(
            self.candidates, model.probabilities(self.features), least, self.found, self.parties
        )
        return {**self.found, **gaps}


def is_right(term: str, want: Any, value: object) -> bool:
    return grade_term(term, want, to_jsonable_python(value)) == "exact"


def from_example(example: Example) -> Case:
    """A figure is an example of a term if reading it as that term gives the labelled value."""
    terms = set(TERMS) - set(example.unsure)
    case = Case(example.writer, example.contract(), {term: example.terms.get(term) for term in terms})
    start = case.contract.plain.find(example.text[:15])
    for column, (label, (term, kinds)) in enumerate(LABELS.items()):
        rows = [i for i, c in enumerate(case.candidates) if c.kind in kinds and c.passage.end > start]
        want = case.wanted.get(term)
        hits = [i for i in rows if case.states(label, case.candidates[i], want)]
        is_unread = label == "cap" and want and want["kind"] != "uncapped" and not hits
        if term not in terms or is_unread:
            continue
        case.targets[rows, column] = 0
        if kinds == ("sentence",) and hits:  # the label does not say which sentence: take the longest
            case.targets[hits, column] = linear.UNKNOWN
            hits = [max(hits, key=lambda i: len(case.candidates[i].passage.text))]
        case.targets[hits, column] = 1
    return case


def from_cuad(label: Label) -> Case:
    document = structure(label.file.read_text(encoding="utf-8"))
    case = Case(CUAD, Contract(document, find_clauses(document).spans), dict(label.terms))
    for column, (name, (term, kinds)) in enumerate(LABELS.items()):
        marked = [span for span in label.spans.get(_CATEGORIES.get(term, ""), []) if isinstance(span, tuple)]
        for row, candidate in enumerate(case.candidates):
            if candidate.kind in kinds:
                is_marked = any(a < candidate.passage.end and candidate.passage.start < b for a, b in marked)
                case.targets[row, column] = _cuad_target(case, name, candidate, is_marked)
    return case


def _cuad_target(case: Case, label: str, candidate: Candidate, is_marked: bool) -> int:
    """Where CUAD types no value the patterns' value stands in, if the experts marked its passage."""
    term = LABELS[label][0]
    found = case.found[term]
    want = case.wanted.get(term, to_jsonable_python(found.value))
    is_cited = any(p.start <= candidate.passage.start < p.end for p in found.passages)
    if term in _CATEGORIES:
        is_about_it = is_marked and (is_cited or term in case.wanted)
        could_be = is_cited or (is_marked and label != "uncapped")
    else:
        is_about_it, could_be = is_cited, bool(found.passages)
    if is_about_it and want is not None:
        is_stated = case.states(label, candidate, want)
        return linear.UNKNOWN if label == "cap" and not is_stated else int(is_stated)
    return linear.UNKNOWN if could_be and want is not False else 0


def fit(cases: Sequence[Case]) -> LinearModel:
    weights = [_CUAD_WEIGHT if case.writer == CUAD else 1 for case in cases for _ in case.candidates]
    targets = np.vstack([case.targets for case in cases])
    known = np.flatnonzero((targets != linear.UNKNOWN).any(axis=1))
    return linear.fit(
        csr_array(vstack([case.features for case in cases]))[known],
        targets[known],
        list(LABELS),
        c=30,
        min_count=3,
        positive_weight=3,
        row_weights=np.array(weights, dtype=np.float32)[known],
    )


def unseen_readings(cases: Sequence[Case]) -> Iterator[tuple[Case, learned.Findings]]:
    """Each case as read by a model fitted without its writer's examples, or without its share of CUAD."""
    writers = sorted({case.writer for case in cases} - {CUAD})
    folds = [
        i % len(writers) if case.writer == CUAD else writers.index(case.writer)
        for i, case in enumerate(cases)
    ]
    for fold in range(len(writers)):
        model = fit([case for case, own in zip(cases, folds, strict=True) if own != fold])
        yield from (
            (case, case.read_by(model)) for case, own in zip(cases, folds, strict=True) if own == fold
        )
