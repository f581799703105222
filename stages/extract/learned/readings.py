"""The value that a candidate would give a term. The model chooses the words; code reads the figure."""

from collections.abc import Sequence
from typing import Any, Literal

from data.records.terms import LiabilityCap, Party, tidy
from stages.extract.caps import read_cap_around
from stages.extract.findings import Finding, measured
from stages.extract.learned.candidates import Candidate
from stages.extract.renewal import is_off_topic
from stages.extract.service import LOWEST_UPTIME, is_customers_duty

_PERIODS: dict[str, tuple[Literal["hours", "days", "months"], float, float]] = {
    "renewal_term": ("months", 28, 3650),
    "renewal_notice": ("days", 1, 730),
    "termination_notice": ("days", 1, 730),
    "payment": ("days", 0, 299),
    "breach_notice": ("hours", 0.01, 180),
}
"""The term's unit, and the fewest and most days that are believable."""


def read(label: str, candidate: Candidate, parties: Sequence[Party]) -> Finding[Any] | None:
    """None if the figure can't be that term, whatever the model says."""
    passages = (candidate.passage,)
    if label.startswith("renew") and is_off_topic(candidate.passage):
        return None
    if label in _PERIODS:
        unit, fewest, most = _PERIODS[label]
        period = candidate.found.readings[0]
        is_frequency = candidate.is_implied and period.unit != "days" and label != "renewal_term"
        if label == "breach_notice" and is_customers_duty(candidate.passage, parties):
            return None
        if is_frequency or not fewest <= period.days <= most:
            return None
        return measured(Finding(period, passages=passages), unit)
    value = _value(label, candidate, parties)
    return None if value is None else Finding(value, passages=passages)


def _value(label: str, candidate: Candidate, parties: Sequence[Party]) -> object:
    if label == "renews":
        return True
    if label == "uncapped":
        return LiabilityCap(kind="uncapped")
    if label == "cap":
        return read_cap_around(candidate.passage.text, candidate.found, parties)
    percent = candidate.found.readings[0]
    if label == "uptime":  # a small figure is the downtime allowed
        uptime = tidy(round(max(percent, 100 - percent), 6))
        return uptime if LOWEST_UPTIME <= uptime <= 100 else None
    return tidy(round(percent - 100, 6)) if percent > 100 else percent  # "110% of last year's fees"
