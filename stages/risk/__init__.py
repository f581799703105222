"""The `risk` stage: the contract's facts against the playbook, and the overall score."""

from data.records.assessment import Assessment, Factor
from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from stages.judge import Judge
from stages.risk.breaches import find_breach, find_doubtful_breach
from stages.risk.examples import Likeness
from stages.risk.findings import risk_of
from stages.risk.scoring import recompute, score, severity_of
from stages.risk.unseen import WHOLE_CONTRACT, where_else

__all__ = ["assess", "recompute", "score", "severity_of"]

ANSWERING = 0.65
"""The confidence that a fact needs to answer an objection: a missed trap is worse than a false alarm."""
SIDES_UNKNOWN = "We can't tell which party is the vendor, so risks that turn on who benefits may be missed."


def assess(document: Document, extraction: Extraction, brief: Brief) -> Assessment:
    playbook, likeness = brief.playbook, Likeness(document, extraction)
    judges = {"clause": Judge(extraction, to_answer=ANSWERING), "missing": Judge(extraction)}
    wary = Judge(extraction, least=0)
    risks, not_seen, protectors = [], [], []
    for rule in playbook.rules:
        if not rule.applies(extraction.standpoint.side, extraction.terms.doc_type.value):
            continue
        judge = judges[rule.kind]
        if judge.holds(rule.unless):
            continue
        breach = find_breach(judge, rule, likeness.resembling(rule)) or find_doubtful_breach(wary, rule)
        subject = rule.protection or f'The clause for "{rule.title}"'
        if not breach:
            if rule.kind == "missing":
                points = -playbook.scoring.protection
                protectors.append(Factor(name=rule.id, detail=f"{subject} is there", points=points))
        elif rule.kind == "missing" and (place := where_else(document, extraction, rule)):
            not_seen.append(f"{subject} may be in {place}, which we have not seen.")
        else:
            risks.append(risk_of(rule, breach))
    risks.sort(key=lambda risk: (risk.unsure, -risk.score))

    warnings = [] if _shows_sides(document, extraction) else [SIDES_UNKNOWN]
    total, level, trace = score(risks, playbook.scoring, protectors, _doubts(document, extraction, warnings))
    return Assessment(
        risks=risks,
        not_seen=not_seen,
        overall_risk_score=total,
        risk_level=level,
        risk_trace=trace,
        warnings=warnings,
    )


def _shows_sides(document: Document, extraction: Extraction) -> bool:
    """An NDA or a short note needs none."""
    terms = extraction.terms
    if terms.doc_type.value == "nda" or len(document.text) < WHOLE_CONTRACT:
        return True
    return any(party.role for party in terms.parties.value or [])


def _doubts(document: Document, extraction: Extraction, warnings: list[str]) -> list[Factor]:
    """What we could not read or tell. `score` gives each its points."""
    doubts = [("Not read", reason) for reason in document.incomplete]
    doubts += [("Not known", reason) for reason in extraction.incomplete or warnings]
    doubts += [
        ("Not seen", reference.name) for reference in extraction.references if reference.kind != "other"
    ]
    return [Factor(name=name, detail=detail, points=0) for name, detail in doubts]
