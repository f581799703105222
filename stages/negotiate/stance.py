"""Whether to sign, bargain or walk away."""

from data.records.assessment import Assessment
from data.records.negotiation import Redline, Stance
from data.records.playbook import Scoring
from stages.risk.scoring import score

REJECT_FROM_SCORE = 9
REJECT_FROM_HIGH_RISKS = 2
NEGOTIATE_FROM_RISKS = 3
"""Medium risks. Fewer are a short list of changes, not a negotiation."""


def choose_stance(assessment: Assessment, redlines: list[Redline], all_read: bool, policy: Scoring) -> Stance:
    if assessment.risk_level == "high":
        return "REJECT" if _is_beyond_repair(assessment, policy) else "NEGOTIATE"
    serious = sum(risk.severity != "LOW" for risk in assessment.risks)
    if serious >= NEGOTIATE_FROM_RISKS or any(redline.priority == "HIGH" for redline in redlines):
        return "NEGOTIATE"
    clean = all_read and not redlines and assessment.risk_level == "low"
    return "ACCEPT" if clean else "ACCEPT_WITH_CHANGES"


def _is_beyond_repair(assessment: Assessment, policy: Scoring) -> bool:
    """Judged on confirmed risks alone: neither a language model's word nor our own doubt sinks a deal."""
    confirmed = [risk for risk in assessment.risks if risk.confirmed]
    total, _, _ = score(confirmed, policy, assessment.risk_trace.protectors)
    high = sum(risk.severity == "HIGH" for risk in confirmed)
    return min(total, assessment.overall_risk_score) >= REJECT_FROM_SCORE and high >= REJECT_FROM_HIGH_RISKS
