"""Every term's name and value in words: the memo's key terms, and the three that identify a contract."""

from collections.abc import Callable
from datetime import date
from typing import Any

from dashboard.parts.wording import words
from data.records.terms import Party, Term
from stages.export.key_terms import KEY_TERMS


def _parties(parties: list[Party]) -> str:
    return "; ".join(f"{party.name} ({party.role})" if party.role else party.name for party in parties)


_TERMS: dict[str, tuple[str, Callable[[Any], str]]] = {
    "title": ("Title", str),
    "doc_type": ("Kind of contract", words),
    "parties": ("Parties", _parties),
    **KEY_TERMS,
}
KEY_TERM_NAMES = list(KEY_TERMS)
LABELS = {name: label for name, (label, _) in _TERMS.items()}


def value_in_words(name: str, term: Term[Any]) -> str | None:
    """A length of time is given in the contract's own unit."""
    if term.value is None:
        return None
    return (
        str(term.period) if term.period and not isinstance(term.value, date) else _TERMS[name][1](term.value)
    )
