"""The summary and the recommendation: all that a busy reader will see."""

from data.records.negotiation import Stance
from stages.memo.matter import Matter
from stages.memo.prose import cited, counted, in_passing, listed, stopped

FIRST_PASS = "This is a first pass for a lawyer to confirm."
_KINDS = {
    "nda": "non-disclosure agreement",
    "msa": "services agreement",
    "saas": "subscription agreement",
    "dpa": "data processing agreement",
    "license": "licence",
    "order_form": "order form",
    "amendment": "amendment",
}
_ADVICE: dict[Stance, str] = {
    "REJECT": "Reject it as drafted",
    "NEGOTIATE": "Negotiate before signing",
    "ACCEPT_WITH_CHANGES": "Accept it with changes",
    "ACCEPT": "Accept it as it stands",
}


def executive_summary(matter: Matter) -> str:
    """Three sentences: the deal and its score, what drives the score, and what to do."""
    assessment = matter.assessment
    scores = f"scores {assessment.overall_risk_score} out of 10 for risk ({assessment.risk_level})"
    extent = ", on an incomplete review" if matter.unread else ""
    return " ".join(map(stopped, [f"{_deal(matter)} {scores}{extent}", _drivers(matter), _advice(matter)]))


def _deal(matter: Matter) -> str:
    terms = matter.extraction.terms
    deal = f"This {_KINDS.get(terms.doc_type.value or '', 'contract')}"
    if not matter.other_side.startswith("the "):
        deal += f" with {matter.other_side.replace('.', '')}"  # "Inc." would read as the end of a sentence
    facts = []
    if value := terms.annual_value.value:
        facts.append(f"{value.currency} {value.amount:,.0f} a year")
    if months := terms.term_months.value:
        facts.append(f"for {terms.term_months.period or f'{months} months'}")
    return f"{deal} ({' '.join(facts)})" if facts else deal


def _drivers(matter: Matter) -> str:
    serious, gaps = matter.serious, matter.gaps
    also = f"{counted(len(gaps), 'compliance gap')}, which the score does not count" if gaps else ""
    if not serious:
        minor = len(matter.assessment.risks)
        found = "We found no medium or high risk" + (" in what we could read" if matter.unread else "")
        return (
            f"{found}, but {also}"
            if gaps
            else f"{found}, and {counted(minor, 'minor point')}"
            if minor
            else found
        )
    worst = "; ".join(
        f"{in_passing(risk.title)}{cited(risk.evidence[:1]).replace('p. ', 'page ')}" for risk in serious[:3]
    )
    if len(serious) <= 3:
        opening = (
            "There is one serious risk" if len(serious) == 1 else f"There are {len(serious)} serious risks"
        )
    else:
        opening = f"There are {len(serious)} serious risks"
    return f"{opening}{f' and {also}' if gaps else ''}{', and the worst are' if len(serious) > 3 else ''}: {worst}"


def _advice(matter: Matter) -> str:
    negotiation = matter.negotiation
    if negotiation.stance == "ACCEPT_WITH_CHANGES" and not negotiation.redlines:
        return "We propose no redline, but it can be accepted only once the open points are cleared"
    if negotiation.stance == "NEGOTIATE" and matter.extraction.signed:
        return "Negotiate an amendment, as this copy appears to be signed"
    return _ADVICE[negotiation.stance]


def recommendation(matter: Matter) -> str:
    standpoint = matter.extraction.standpoint
    parts = [
        _advice(matter),
        _conditions(matter),
        _signed(matter),
        _approval(matter),
        f"Side taken: the {standpoint.side}. {standpoint.reason}",
        FIRST_PASS,
    ]
    return " ".join(stopped(part) for part in parts if part)


def _conditions(matter: Matter) -> str:
    stance, redlines = matter.negotiation.stance, matter.negotiation.redlines
    high = [
        f"{in_passing(r.title)}{cited(r.evidence[:1])}"
        for r in matter.serious
        if r.severity == "HIGH" and r.confirmed
    ]
    breaches = [gap.regulation for gap in matter.gaps if gap.status == "NON_COMPLIANT"]
    parts = []
    if high:
        verb = (
            "Go ahead only if these are put right" if stance == "REJECT" else "Insist on putting these right"
        )
        parts.append(f"{verb}: {'; '.join(high[:5])}{f'; and {len(high) - 5} more' if high[5:] else ''}.")
    if breaches:
        parts.append(f"The law requires the terms that are lacking under {listed(breaches, 2)}.")
    if redlines and not parts:
        points = [in_passing(risk.title) for risk in matter.serious] + [gap.regulation for gap in matter.gaps]
        parts.append(f"Ask for {counted(len(redlines), 'change')}, on these points: {'; '.join(points[:4])}.")
    if matter.unread:
        parts.append("The review is incomplete, so do not rely on the score until the rest has been checked.")
    if matter.has_unseen:
        parts.append("Some terms are in documents that we were not given, which must be read first.")
    if not parts and stance != "ACCEPT":
        parts.append("No single point is serious, but together they raise the score and need a second look.")
    return " ".join(parts) or "Nothing in it needs changing under our playbook."


def _signed(matter: Matter) -> str:
    if matter.extraction.signed and matter.negotiation.redlines and matter.negotiation.stance != "NEGOTIATE":
        return "This copy appears to be signed, so any change needs an amendment or must wait for renewal"
    return ""


def _approval(matter: Matter) -> str:
    if not matter.approvers:
        return ""
    return f"Conceding a point needs approval from: {listed(matter.approvers)}"
