"""Terms that a reviewer puts right. They stay with the document, so every later review heeds them."""

import json

from pydantic import JsonValue

from data.records.decision import Decision
from data.warehouse.connection import Transaction
from data.warehouse.decisions import record_decision

TERM = "term:"
"""With a term's name after it, the subject of a correction."""


def correct_term(
    db: Transaction, document_id: str, value: JsonValue, decision: Decision, replaces: int | None
) -> None:
    """Set the term that the decision is about. The action `reopen` takes a correction back."""
    record_decision(db, decision, replaces)
    [stored] = db.column("SELECT corrections FROM documents WHERE document_id = ?", document_id)
    name = decision.subject.removeprefix(TERM)
    corrections = json.loads(stored) | {name: value}
    if decision.action == "reopen":
        del corrections[name]
    text = json.dumps(corrections, sort_keys=True)
    db.execute("UPDATE documents SET corrections = ? WHERE document_id = ?", text, document_id)
