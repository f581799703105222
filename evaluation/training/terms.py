"""Rebuild the model of terms, and their confidences: how often each way of finding one is right."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from evaluation.labels import load_labels
from evaluation.training import linear, terms_model
from evaluation.training.terms_examples import (
    clauses_without_terms,
    labelled_clauses,
    real_clauses_without_terms,
)
from evaluation.training.terms_model import CUAD, Case, is_right
from stages.extract import learned
from stages.extract.confidence import Confidences

PRIOR_CASES = 5
"""A way that was seldom used is drawn towards the same way in other terms, as if by this many cases."""

Key = tuple[str, str, bool]
"""A term, a way of finding it and whether that gave a null."""
Results = dict[Key, list[bool]]


def train(corpus: Path, out: Path) -> None:
    """Write both to `out`, from our examples and CUAD's `train` split, laid out as in docs/training.md."""
    labels = load_labels(corpus / "cuad", "train")
    contracts = [terms_model.from_cuad(label) for label in labels]
    for case, label in zip(contracts, labels, strict=True):
        # CUAD types no null for a date, so a null is right when its experts marked no passage either.
        silent = [name for name, f in case.found.items() if f.value is None and label.spans.get(name) == []]
        case.wanted = dict.fromkeys(silent) | case.wanted
    examples = labelled_clauses() + clauses_without_terms() + real_clauses_without_terms(corpus, labels)
    cases = [*contracts, *map(terms_model.from_example, examples)]
    linear.save(terms_model.fit(cases), out / learned.WEIGHTS_FILE, smallest=0.02)
    confidences = measure(terms_model.unseen_readings(cases))
    (out / "terms.json").write_text(confidences.model_dump_json(indent=1) + "\n", encoding="utf-8")


def measure(readings: Iterable[tuple[Case, learned.Findings]]) -> Confidences:
    """Real contracts decide where they can. Our short examples count for no null, which is easy there."""
    real: Results = defaultdict(list)
    written: Results = defaultdict(list)
    for case, findings in readings:
        for key, result in _results(case, findings):
            (real if case.writer == CUAD else written)[key].append(result)
    found = _smoothed([r for (_, _, is_null), group in real.items() if not is_null for r in group], 0.5)
    absent = _smoothed([r for (_, way, _), group in real.items() if way == "absent" for r in group], 0.5)
    shared = {way: _of_way(way, real) for way in ("contested", "unreadable")}
    shared |= {way: _of_way(way, real, written) for way in learned.WAYS}
    labelled = {term for term, _, _ in real}
    results = real | {key: group for key, group in written.items() if not (key[0] in labelled or key[2])}
    ways: dict[str, dict[str, float]] = defaultdict(dict)
    for (term, way, is_null), group in sorted(results.items()):
        if way not in learned.WAYS:
            ways[term][way] = _smoothed(group, shared.get(way, absent if is_null else found))
    return Confidences(ways=ways, shared=shared, found=found, absent=absent)


def _results(case: Case, findings: learned.Findings) -> Iterator[tuple[Key, bool]]:
    for name, want in case.wanted.items():
        finding = findings[name]
        yield (name, finding.way, finding.value is None), is_right(name, want, finding.value)


def _of_way(way: str, *sets: Results) -> float:
    groups = [group for results in sets for key, group in results.items() if key[1] == way]
    return _smoothed([result for group in groups for result in group], 0.5)


def _smoothed(results: list[bool], prior: float) -> float:
    return round(fmean([*results, prior], [*[1] * len(results), PRIOR_CASES]), 3)
