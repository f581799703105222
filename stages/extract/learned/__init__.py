"""A second reader of terms: a linear model that judges each figure by its context.

The phrase patterns are exact but know only the wording that they list. This model fills their gaps. It never
changes what they found: in cross-validation that did as much harm as good.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from data.knowledge import WEIGHTS
from data.records.terms import Party
from stages.extract.findings import Finding
from stages.extract.learned.candidates import LABELS, TERMS, Candidate, find_candidates
from stages.extract.learned.doubts import is_doubtful, is_initial_term
from stages.extract.learned.features import features
from stages.extract.learned.readings import read
from stages.extract.passages import Contract
from stages.linear import Floats, load

Findings = Mapping[str, Finding[Any]]

WEIGHTS_FILE = "terms_context.npz"
WAYS = {"learned": 0.5, "likely": 0.2, "guessed": 0.0}
"""How far above the threshold a probability must be for each way. The way decides the confidence."""
UNSURE = "The wording is unusual, so this reading needs checking."

_THRESHOLDS = {1_000: 0.15, 20_000: 0.9}
"""By characters of text, since a longer text has more figures that could mislead. See docs/terms.md."""


def fill_gaps(contract: Contract, found: Findings, parties: Sequence[Party]) -> Findings:
    """The terms that the model finds and the patterns did not."""
    candidates = find_candidates(contract, [term for term in TERMS if found[term].way == "absent"])
    if not candidates:
        return {}
    probabilities = load(WEIGHTS / WEIGHTS_FILE).probabilities(features(contract, candidates, parties))
    return choose(candidates, probabilities, threshold(contract), found, parties)


def threshold(contract: Contract) -> float:
    size = math.log(len(contract.plain) + 1)
    return float(np.interp(size, np.log(list(_THRESHOLDS)), list(_THRESHOLDS.values())))


def choose(
    candidates: Sequence[Candidate],
    probabilities: Floats,
    least: float,
    found: Findings,
    parties: Sequence[Party],
) -> Findings:
    """The likeliest reading of each missing term. One figure states one term at most."""
    labels = list(LABELS)
    rows, columns = np.nonzero(probabilities >= least)
    ranked = sorted(
        zip(probabilities[rows, columns], rows.tolist(), columns.tolist(), strict=True), reverse=True
    )
    chosen: dict[str, Finding[Any]] = {}
    used = set()
    term_clauses = [*found["term_months"].passages, *found["expiration_date"].passages]
    for probability, row, column in ranked:
        label, candidate = labels[column], candidates[row]
        term, kinds = LABELS[label]
        if row in used or candidate.kind not in kinds:
            continue
        if label.startswith("renew") and is_initial_term(candidate, term_clauses):
            continue
        way = next((way for way, margin in WAYS.items() if probability - least >= margin), "guessed")
        if way == "guessed" and candidate.kind == "sentence":  # with no figure to show, most were wrong
            continue
        if way != "learned" and is_doubtful(label, candidate):
            continue
        if finding := read(label, candidate, parties):
            used.add(row)
            if found[term].way == "absent" and term not in chosen:
                chosen[term] = replace(finding, way=way, issues=() if way == "learned" else (UNSURE,))
    return _consistent(chosen, found["auto_renewal"])


def _consistent(chosen: dict[str, Finding[Any]], renews: Finding[Any]) -> Findings:
    """A clear length or deadline implies a renewal. A doubtful one can't stand without it."""
    signs = [chosen[term] for term in ("renewal_notice_days", "renewal_term_months") if term in chosen]
    clear = [sign for sign in signs if sign.way != "guessed"]
    if clear and renews.value is None:
        chosen.setdefault("auto_renewal", replace(clear[0], value=True, period=None))
    is_automatic = chosen.get("auto_renewal", renews).value
    if not is_automatic:
        chosen.pop("renewal_notice_days", None)
    if is_automatic is None:  # an optional renewal has a length too
        chosen.pop("renewal_term_months", None)
    return chosen
