"""Reviewers' decisions: a history that is only appended to."""

from data.errors import Conflict
from data.records.decision import ContractStatus, Decision
from data.warehouse.connection import Transaction, now


def record_decision(db: Transaction, decision: Decision, replaces: int | None) -> None:
    """`replaces` is the id of the decision that the reviewer saw in force on this subject, if any.

    If someone else has decided since, nothing is recorded, so one reviewer never overwrites another unseen.
    """
    current = decisions_in_force(db, decision.contract_id).get(decision.subject)
    if current and current.decision_id != replaces:
        raise Conflict(f"{current.reviewer} decided this while you were looking at it.")
    _append(db, decision)


def decisions_in_force(db: Transaction, contract_id: str) -> dict[str, Decision]:
    """The newest decision on each subject."""
    return {decision.subject: decision for decision in history(db, contract_id)}


def history(db: Transaction, contract_id: str) -> list[Decision]:
    rows = db.rows("FROM decisions WHERE contract_id = ? ORDER BY decision_id", contract_id)
    return [Decision.model_validate(row) for row in rows]


def set_contract_status(db: Transaction, contract_id: str, status: ContractStatus | None, by: str) -> None:
    """None goes back to what the inbox folder and the signature marks say."""
    db.execute("UPDATE contracts SET set_status = ? WHERE contract_id = ?", status, contract_id)
    _append(db, Decision(contract_id=contract_id, subject="status", action="set", reviewer=by, value=status))


def _append(db: Transaction, decision: Decision) -> None:
    [decision_id] = db.column("SELECT coalesce(max(decision_id), 0) + 1 FROM decisions")
    db.insert("decisions", [decision.model_dump() | {"decision_id": decision_id, "decided_at": now()}])
