"""The `memo` stage: the note for our own side."""

from data.records.assessment import Assessment
from data.records.compliance import Compliance
from data.records.extraction import Extraction
from data.records.memo import Advice, Memo
from data.records.negotiation import Negotiation

ADVICE = {
    "REJECT": "Do not sign this as drafted.",
    "NEGOTIATE": "Negotiate before signing.",
    "ACCEPT_WITH_CHANGES": "Sign once the open points are settled.",
    "ACCEPT": "This can be signed as it stands.",
}


def write_memo(
    extraction: Extraction, assessment: Assessment, compliance: Compliance, negotiation: Negotiation
) -> Advice:
    advice = ADVICE[negotiation.stance]
    risks = [f"{risk.title}: {risk.finding}" for risk in assessment.risks]
    gaps = [f"{gap.regulation}: {gap.detail}" for gap in compliance.findings if gap.is_gap]
    redlines = [" ".join(redline.suggested.split()) for redline in negotiation.redlines]
    score = f"For us as the {extraction.standpoint.side}, the risk is {assessment.overall_risk_score} of 10."
    memo = Memo(
        executive_summary=f"{advice} {score}",
        key_risks="\n".join(risks) or "No risk was found.",
        compliance_issues="\n".join(gaps) or "No gap was found.",
        recommended_redlines="\n".join(redlines) or "No change is needed.",
        recommendation=f"{advice} This is a first pass for a lawyer to confirm.",
        next_steps="Check the findings.\nSettle any changes.\nRecord the renewal dates.",
    )
    return Advice(memo=memo)
