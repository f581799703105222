"""What reviewers decide, and what a decision is about."""

import hashlib
from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from data.records.assessment import Risk
from data.records.base import Record
from data.records.compliance import Finding
from data.records.negotiation import Redline
from data.records.review import Review

Action = Literal["submit", "approve", "edit", "reject", "dismiss", "reopen", "correct", "set"]
ContractStatus = Literal["draft", "signed", "terminated", "unknown"]

SUBMISSION = "submission"
"""The subject of `submit`."""


class Decision(Record):
    """An entry in a contract's history. The newest entry on a subject is the one in force."""

    contract_id: str
    subject: str
    """From `subject_of`; or `SUBMISSION`, "status", "side", or "term:" and a term's name."""
    action: Action
    reviewer: str
    rule: str | None = None
    value: str | None = None
    """The wording of an edited redline, or what a term, status or side was set to."""
    note: str = ""
    decision_id: int | None = None
    decided_at: datetime | None = None


def subject_of(item: Risk | Finding | Redline) -> str:
    """A key from the item's rule and words but not their place, so that a decision outlives a new review."""
    match item:
        case Risk():
            kind, parts = "risk", [item.rule, item.severity, *sorted(q.text for q in item.evidence)]
        case Finding():
            kind, parts = "finding", [item.duty, item.status, *sorted(q.text for q in item.evidence)]
        case Redline():
            kind, parts = "redline", [item.rule, item.original, item.suggested]
    words = "\0".join(" ".join(part.split()) for part in parts)
    return f"{kind}:{hashlib.sha256(words.encode()).hexdigest()[:16]}"


def open_redlines(review: Review, in_force: Mapping[str, Decision]) -> list[Redline]:
    """The redlines that still answer something: not those whose findings were all dismissed."""
    findings: dict[str, Risk | Finding] = {risk.rule: risk for risk in review.risks or []}
    findings |= {finding.duty: finding for finding in review.compliance_findings or []}
    dismissed = {name for name, item in findings.items() if _action(item, in_force) == "dismiss"}
    return [redline for redline in review.redlines or [] if not {redline.rule, *redline.also} <= dismissed]


def outbound_redlines(
    review: Review, in_force: Mapping[str, Decision], *, signed: bool = False
) -> tuple[list[Redline], int]:
    """The redlines for the other side, and how many are held back because nobody has decided them yet.

    All go until the contract is signed or submitted, or a redline of any of its reviews is decided. From then
    on only those approved or edited go, so a rejected redline can't slip out reworded. One for a risk that
    only a language model saw always needs approval.
    """
    begun = signed or any(subject == SUBMISSION or subject.startswith("redline:") for subject in in_force)
    unconfirmed = {risk.rule for risk in review.risks or [] if not risk.confirmed}
    chosen, undecided = [], 0
    for redline in open_redlines(review, in_force):
        action = _action(redline, in_force)
        if action == "edit":
            chosen.append(redline.model_copy(update={"suggested": in_force[subject_of(redline)].value or ""}))
        elif action == "approve" or not (begun or {redline.rule, *redline.also} <= unconfirmed):
            chosen.append(redline)
        elif action != "reject":
            undecided += 1
    return chosen, undecided


def _action(item: Risk | Finding | Redline, in_force: Mapping[str, Decision]) -> Action | None:
    decision = in_force.get(subject_of(item))
    return decision.action if decision else None
