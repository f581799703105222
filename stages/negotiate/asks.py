"""What we ask of the other side: one ask for each finding that needs a redline."""

from dataclasses import dataclass, field

from data.playbook import Rule
from data.records.assessment import Assessment, Risk
from data.records.base import Quote, Severity
from data.records.brief import Brief
from data.records.compliance import Compliance, Finding
from data.regulations import duties


@dataclass(frozen=True)
class Ask:
    id: str
    clause_type: str
    priority: Severity
    wording: str
    fallback: str
    comment: str
    rationale: str
    offending: list[Quote] = field(default_factory=list)
    """The passages to change, strongest first. Without any, the wording is inserted."""
    near: list[Quote] = field(default_factory=list)
    """Passages that inserted wording belongs with."""
    rule: Rule | None = None


def list_asks(assessment: Assessment, compliance: Compliance, brief: Brief) -> list[Ask]:
    """Risks come first, worst first: where two asks want one sentence, the earlier leads."""
    risks = [_for_risk(risk, brief) for risk in assessment.risks if risk.severity != "LOW"]
    return risks + [_for_gap(finding) for finding in compliance.findings if finding.is_gap]


def _for_risk(risk: Risk, brief: Brief) -> Ask:
    rule = brief.playbook.by_id.get(risk.rule)
    wording = rule.wording if rule else ""
    return Ask(
        id=risk.rule,
        clause_type=risk.clause_type,
        priority=risk.severity,
        wording=wording,
        fallback=(rule and (rule.fallback_wording or rule.fallback)) or "None is approved.",
        comment=(rule and rule.comment) or "We have revised this clause.",
        rationale=risk.reasoning,
        offending=risk.evidence,
        rule=rule,
    )


def _for_gap(finding: Finding) -> Ask:
    duty = duties()[finding.duty]
    return Ask(
        id=finding.duty,
        clause_type=finding.clause_type,
        priority="HIGH" if finding.status == "NON_COMPLIANT" else "MEDIUM",
        wording=duty.wording,
        fallback=duty.fallback_wording,
        comment=duty.comment,
        rationale=f"{finding.regulation}: {finding.detail}",
        near=finding.evidence,
    )
