"""Put a breach into words."""

from data.playbook import Rule
from data.records.assessment import Risk
from stages.parsing import find_money, find_percentages, find_periods
from stages.risk.case import Breach, Case
from stages.risk.scoring import MEDIUM_FROM, severity_of

MOST_FIGURES = 3


def risk_of(case: Case, rule: Rule, breach: Breach) -> Risk:
    score = min(rule.weight, MEDIUM_FROM - 1) if breach.minor else min(rule.weight + breach.extra, 10)
    spans = dict.fromkeys((sentence.start, sentence.end) for sentence in breach.sentences)
    facts = list(dict.fromkeys(breach.facts))
    if breach.minor:
        finding = [*facts, "That is worse than we prefer, though short of our limit."]
    else:
        finding = [rule.description, *(facts or _figures(case, breach))]
    return Risk(
        rule=rule.id,
        title=rule.title,
        clause_type=rule.clause_type,
        severity=severity_of(score),
        score=score,
        finding=" ".join(finding),
        reasoning=f"Our position: {rule.preferred} {rule.rationale}",
        evidence=[case.document.quote(start, end) for start, end in spans],
        approver=rule.approver,
    )


def _figures(case: Case, breach: Breach) -> list[str]:
    """The strongest sentence's own figures, where no bright line has put one into words."""
    if not breach.sentences:
        return []
    text = " ".join(case.written(breach.sentences[0]).split())
    periods = [str(found.value) for found in find_periods(text) if found.value]
    shares = [f"{found.value}%" for found in find_percentages(text) if found.value]
    sums = [f"{found.value.currency} {found.value.amount:,}" for found in find_money(text) if found.value]
    figures = list(dict.fromkeys(sums + shares + periods))[:MOST_FIGURES]
    return [f"The clause speaks of {' and '.join(figures)}."] if figures else []
