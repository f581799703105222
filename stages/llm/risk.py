"""Risk with a model: it can raise a rule's score or add an unconfirmed risk, and nothing else."""

import re
from typing import Any

from data.records.assessment import Assessment, Risk
from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from stages.llm.added_rules import NO_RULE
from stages.llm.conversation import MOST_ROUND_TRIPS, Answer, Conversation, round_trips
from stages.llm.questions import inert
from stages.llm.scrutiny import Clause, Scrutiny
from stages.llm.support import shared_words, unsupported
from stages.risk.scoring import MEDIUM_FROM, score, severity_of

_ROUND_TRIPS = 3 + 1
"""Ours with a judge, and the one that the redlines and the memo share."""
_LEAST_SHARED = 0.3


def consult(
    document: Document,
    extraction: Extraction,
    assessment: Assessment,
    brief: Brief,
    conversation: Conversation,
) -> Assessment:
    # A rule that the reader is unsure of has not fired, so the model may raise it as its own.
    own = {risk.rule: risk for risk in assessment.risks if not risk.unsure}
    fired = assessment.model_copy(update={"risks": list(own.values())})
    scrutiny = Scrutiny(document, extraction, fired, brief, conversation)
    clauses = scrutiny.triage()
    if not clauses:
        return assessment
    can_debate = round_trips(extraction.calls) + _ROUND_TRIPS <= MOST_ROUND_TRIPS
    answer = scrutiny.assess(clauses, with_challenger=can_debate)
    disputed = [clause for clause in clauses if clause.is_disputed]
    if disputed and can_debate:
        scrutiny.judge(disputed)
    elif disputed:
        for clause in disputed:
            scrutiny.note("judge", clause, "Not heard: extraction used the spare round trip.")

    risks = {risk.rule: risk for risk in assessment.risks}
    for clause in sorted(clauses, key=lambda clause: clause.score):  # so a rule ends with its highest
        if not (risk := _subject(clause, own, extraction, answer)):
            continue
        by_rule = risk.score if risk.confirmed else 0
        merged = merge(by_rule, clause.score)
        sum_shown = f"max({by_rule}, 0.7 × {clause.score} + 0.3 × {by_rule}), rounded"
        scrutiny.note("merge", clause, sum_shown, merged, risk.rule)
        if merged > by_rule:
            raised = f" A language model raised the score from {by_rule}." if risk.confirmed else ""
            change = {"score": merged, "severity": severity_of(merged), "finding": risk.finding + raised}
            risks[risk.rule] = risk.model_copy(update=change)
    ranked, old = sorted(risks.values(), key=lambda risk: (risk.unsure, -risk.score)), assessment.risk_trace
    total, level, trace = score(ranked, brief.playbook.scoring, old.protectors, old.uncertainty)
    trace = trace.model_copy(update={"model_steps": scrutiny.steps})
    return assessment.model_copy(
        update={"risks": ranked, "overall_risk_score": total, "risk_level": level, "risk_trace": trace}
    )


def merge(rule: int, model: int) -> int:
    """max(rule, 0.7 × model + 0.3 × rule), halves rounded up: a violation can't be reasoned down."""
    return max(rule, (7 * model + 3 * rule + 5) // 10)


def _subject(
    clause: Clause, own: dict[str, Risk], extraction: Extraction, answer: Answer[Any]
) -> Risk | None:
    """The embedded risk that the opinion is about, or a new one that has yet to be scored."""
    opinion = clause.opinion
    if not opinion:
        return None
    if clause.fired:
        return next((risk for risk in clause.fired if risk.rule == opinion.rule), clause.fired[0])
    if clause.score < MEDIUM_FROM:
        return None
    if not clause.judged and not (clause.harmful == "yes" and opinion.sure):
        answer.drop(opinion.title[:60], "the model was unsure, and no judge upheld it")
        return None
    rule = next((rule for rule in clause.rules if rule.id == opinion.rule), None)
    if rule and rule.id in own:
        answer.drop(rule.id, "the rule has fired already, on another passage")
        return None
    title, finding = inert(opinion.title)[:60].rstrip("."), inert(opinion.finding)[:480]
    slug = "_".join(re.findall(r"[a-z0-9]+", title.lower()))
    if invented := unsupported(f"{title}. {finding}", clause.passage.text):
        answer.drop(title, f"its passage does not have {invented}")
        return None
    if not (slug or rule) or shared_words(finding, clause.passage.text) < _LEAST_SHARED:
        answer.drop(title, "it does not describe its passage")
        return None
    categories = [span.category for span in extraction.spans if clause.passage.overlaps([span])]
    return Risk(
        rule=rule.id if rule else f"unlisted_{slug}",
        title=rule.title if rule else title[0].upper() + title[1:],
        clause_type=rule.clause_type if rule else next(iter(categories), "other"),
        severity="LOW",
        score=1,
        finding=finding,
        reasoning=f"Our position: {rule.preferred} {rule.rationale}" if rule else NO_RULE,
        evidence=[clause.quote],
        approver=rule.approver if rule else None,
        confirmed=False,
    )
