"""Rebuild the terms' confidences: how often each way of finding one is right."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from pydantic_core import to_jsonable_python

from evaluation.accuracy_terms import grade_term
from evaluation.labels import Label, load_labels
from stages.extract.clauses import find_clauses
from stages.extract.confidence import Confidences
from stages.extract.passages import Contract
from stages.extract.terms import read_contract
from stages.read.structure import structure

PRIOR_CASES = 5
"""A way that was seldom used is drawn towards the average, as if by this many cases."""
SHARED_WAYS = ("cued", "only", "contested", "unreadable")
"""These mean the same for every term, so the terms that are labelled can speak for the others."""

Key = tuple[str, str, bool]
"""A term, a way of finding it and whether that gave a null."""


def train(corpus: Path, folder: Path) -> None:
    """Write terms.json, from CUAD's `train` split as the installed weights read it."""
    confidences = measure(
        result for label in load_labels(corpus / "cuad", "train") for result in _graded(label)
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "terms.json").write_text(confidences.model_dump_json(indent=1) + "\n", encoding="utf-8")


def _graded(label: Label) -> Iterator[tuple[Key, bool]]:
    document = structure(label.file.read_text(encoding="utf-8"))
    _, findings = read_contract(Contract(document, find_clauses(document).spans), {})
    # CUAD types no null for a date, so a null is right when its experts marked no passage either.
    silent = [name for name, f in findings.items() if f.value is None and label.spans.get(name) == []]
    for name, want in (dict.fromkeys(silent) | label.terms).items():
        finding = findings[name]
        is_right = grade_term(name, want, to_jsonable_python(finding.value)) == "exact"
        yield (name, finding.way, finding.value is None), is_right


def measure(graded: Iterable[tuple[Key, bool]]) -> Confidences:
    results: dict[Key, list[bool]] = defaultdict(list)
    by_way: dict[str, list[bool]] = defaultdict(list)
    for key, is_right in graded:
        results[key].append(is_right)
        by_way[key[1]].append(is_right)
    found = _smoothed([r for (_, _, is_null), group in results.items() if not is_null for r in group], 0.5)
    absent = _smoothed(by_way["absent"], 0.5)
    shared = {way: _smoothed(by_way[way], 0.5) for way in SHARED_WAYS}
    ways: dict[str, dict[str, float]] = defaultdict(dict)
    for (term, way, is_null), group in sorted(results.items()):
        ways[term][way] = _smoothed(group, shared.get(way, absent if is_null else found))
    return Confidences(ways=ways, shared=shared, found=found, absent=absent)


def _smoothed(results: list[bool], prior: float) -> float:
    return round(fmean([*results, prior], [*[1] * len(results), PRIOR_CASES]), 3)
