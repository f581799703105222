"""Whether to sign, bargain or walk away."""

from data.records.assessment import Assessment
from data.records.negotiation import Redline, Stance

REJECT_FROM_SCORE = 9
REJECT_FROM_HIGH_RISKS = 2


def choose_stance(assessment: Assessment, redlines: list[Redline], all_read: bool) -> Stance:
    """REJECT rests on confirmed risks alone, and ACCEPT on having read everything."""
    high = [risk for risk in assessment.risks if risk.severity == "HIGH" and risk.confirmed]
    if assessment.overall_risk_score >= REJECT_FROM_SCORE and len(high) >= REJECT_FROM_HIGH_RISKS:
        return "REJECT"
    if assessment.risk_level == "high" or any(redline.priority == "HIGH" for redline in redlines):
        return "NEGOTIATE"
    return "ACCEPT" if all_read and not redlines else "ACCEPT_WITH_CHANGES"
