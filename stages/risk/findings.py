"""Put a breach into words."""

import re

from data.records.assessment import Risk
from data.records.playbook import Rule
from stages.parsing import find_money, find_percentages, find_periods
from stages.risk.case import Breach, Case
from stages.risk.scoring import MEDIUM_FROM, severity_of

# What follows the period in "30 days' prior written notice"
_NOTICE = re.compile(r"['’]?s?(?: (?:of|prior|advance|written)){0,4} notice\b", re.I)


def risk_of(case: Case, rule: Rule, breach: Breach) -> Risk:
    score = min(rule.weight, MEDIUM_FROM - 1) if breach.minor else min(rule.weight + breach.extra, 10)
    spans = dict.fromkeys((sentence.start, sentence.end) for sentence in breach.sentences)
    facts = list(dict.fromkeys(breach.facts))
    if breach.minor:
        finding = [*facts, "That is worse than we prefer, though short of our limit."]
    else:
        finding = [rule.description, *(facts or _sole_figure(case, breach))]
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


def _sole_figure(case: Case, breach: Breach) -> list[str]:
    """The strongest sentence's figure, if it has just one. Several mean little apart from their words."""
    if not breach.sentences:
        return []
    text = " ".join(case.written(breach.sentences[0]).split())
    facts = {
        f"The {'notice period' if _NOTICE.match(text, found.end) else 'period stated'} is {found.value}."
        for found in find_periods(text)
        if found.value
    }
    facts |= {f"The figure stated is {found.value}%." for found in find_percentages(text) if found.value}
    sums = [found.value for found in find_money(text) if found.value]
    facts |= {f"The sum stated is {money.currency} {money.amount:,}." for money in sums}
    return list(facts) if len(facts) == 1 else []
