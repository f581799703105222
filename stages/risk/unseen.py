"""Where a protection that the text lacks may still be. Absent and unseen are different answers."""

from data.records.document import Document
from data.records.extraction import Extraction
from data.records.playbook import Rule

WHOLE_CONTRACT = 1500
"""Characters. A shorter text is a note or an excerpt, whose silence says nothing of the contract."""
_MAIN_TERMS = ("standard terms", "terms of service", "terms of use")
"""Documents that may hold any protection."""


def where_else(document: Document, extraction: Extraction, rule: Rule) -> str | None:
    for reference in extraction.references:
        if reference.kind in rule.elsewhere or reference.name.lower() in _MAIN_TERMS:
            return f"the {reference.name}"
    if document.incomplete:
        return "the pages that could not be read"
    is_excerpt = len(document.text) < WHOLE_CONTRACT and extraction.terms.doc_type.value != "nda"
    return "the full contract" if is_excerpt else None
