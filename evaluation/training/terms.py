"""Rebuild the confidences of terms: how often each way of finding one is right."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean

from evaluation.accuracy_terms import grade_term
from evaluation.labels import Label, load_labels
from stages.extract.clauses import find_clauses
from stages.extract.confidence import Confidences
from stages.extract.passages import Contract
from stages.extract.terms import as_terms, find_terms
from stages.read.structure import structure

PRIOR_CASES = 5
"""A way that was seldom used is drawn towards the same way in other terms, as if by this many cases."""

Key = tuple[str, str, bool]
"""A term, a way of finding it and whether that gave a null."""


def train(corpus: Path, out: Path) -> None:
    """Write terms.json to `out`, from the `train` split of a corpus laid out as in docs/training.md."""
    results: dict[Key, list[bool]] = defaultdict(list)
    for label in load_labels(corpus / "cuad", "train"):
        for key, is_right in _results(label):
            results[key].append(is_right)
    found = _smoothed([r for (_, _, is_null), group in results.items() if not is_null for r in group], 0.5)
    absent = _smoothed([r for (_, way, _), group in results.items() if way == "absent" for r in group], 0.5)
    by_way: dict[str, list[bool]] = defaultdict(list)
    for (_, way, _), group in results.items():
        by_way[way] += group
    shared = {way: _smoothed(by_way[way], 0.5) for way in ("contested", "unreadable")}
    ways: dict[str, dict[str, float]] = defaultdict(dict)
    for (term, way, is_null), group in sorted(results.items()):
        ways[term][way] = _smoothed(group, shared.get(way, absent if is_null else found))
    confidences = Confidences(ways=ways, shared=shared, found=found, absent=absent)
    out.mkdir(parents=True, exist_ok=True)
    (out / "terms.json").write_text(confidences.model_dump_json(indent=1) + "\n", encoding="utf-8")


def _results(label: Label) -> list[tuple[Key, bool]]:
    """CUAD types no null for a date, so a null is right when its experts marked no passage either."""
    document = structure(label.file.read_text(encoding="utf-8"))
    contract = Contract(document, find_clauses(document).spans)
    findings = find_terms(contract, {})
    results = []
    for name, term in as_terms(contract, findings).model_dump(mode="json").items():
        key = name, findings[name].way, term["value"] is None
        if name in label.terms:
            results.append((key, grade_term(name, label.terms[name], term["value"]) == "exact"))
        elif term["value"] is None and label.spans.get(name) == []:
            results.append((key, True))
    return results


def _smoothed(results: list[bool], prior: float) -> float:
    return round(fmean([*results, prior], [*[1] * len(results), PRIOR_CASES]), 3)
