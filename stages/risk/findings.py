"""Put a breach into words."""

from data.records.assessment import Risk
from data.records.playbook import Rule
from stages.risk.breaches import Breach
from stages.risk.scoring import MEDIUM_FROM, severity_of


def risk_of(rule: Rule, breach: Breach) -> Risk:
    score = min(rule.weight, MEDIUM_FROM - 1) if breach.minor else min(rule.weight + breach.extra, 10)
    if breach.minor:
        finding = [*breach.sentences, "That is worse than we prefer, though short of our limit."]
    else:
        finding = [rule.description, *breach.sentences]
    return Risk(
        rule=rule.id,
        title=rule.title,
        clause_type=rule.clause_type,
        severity=severity_of(score),
        score=score,
        finding=" ".join(finding),
        reasoning=f"Our position: {rule.preferred} {rule.rationale}",
        evidence=breach.quotes,
        approver=rule.approver,
    )
