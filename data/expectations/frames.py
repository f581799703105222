"""The tables that the suites check: a stage's output, set beside what it must agree with."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from data.records.assessment import Assessment
from data.records.base import Quote, StageName
from data.records.brief import Brief
from data.records.compliance import Compliance
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.memo import Advice
from data.records.negotiation import Negotiation
from data.records.review import Results

Frames = dict[str, list[dict[str, Any]]]
HIGH_SCORE = 7


def frame_rows(stage: StageName, results: Results, brief: Brief) -> Frames:
    """The rows for the stage that has just added its output to `results`."""
    return results.call(_BUILDERS[stage], brief=brief)


def _read(document: Document) -> Frames:
    size = len(document.text)
    ranges = [
        *document.sentences,
        *((section.start, section.end) for section in document.sections),
        *pairwise([*document.page_starts, size]),
        *pairwise(start for start, _ in document.sentences),
        *pairwise(section.start for section in document.sections),
    ]
    misplaced = sum(not 0 <= start <= end <= size for start, end in ranges)
    sentences = len(document.sentences)
    return {"document": [{"characters": size, "sentences": sentences, "misplaced_ranges": misplaced}]}


def _extract(document: Document, extraction: Extraction, brief: Brief) -> Frames:
    evidence = [quote for _, term in extraction.terms for quote in term.evidence]
    evidence += [reference.evidence for reference in extraction.references]
    evidence += [quote for fact in extraction.facts or [] for quote in fact.evidence]
    return {
        "quotes": _quotes(document, [*extraction.spans, *(extraction.candidates or []), *evidence]),
        "spans": [{"category": span.category, "confidence": span.confidence} for span in extraction.spans],
        "facts": [{"fact": fact.fact, "confidence": fact.confidence} for fact in extraction.facts or []],
        "terms": [
            {
                "confidence": term.confidence,
                "number": float(term.value) if isinstance(term.value, int | float) else 0.0,
                "quotes": len(term.evidence),
                # A document's type is judged from all of it, and false may mean that nothing was said.
                "quotes_needed": int(bool(term.value) and name not in {"doc_type", *brief.corrections}),
            }
            for name, term in extraction.terms
        ],
    }


def _risk(document: Document, assessment: Assessment, brief: Brief) -> Frames:
    risks = assessment.risks
    missing = {rule.id for rule in brief.playbook.rules if rule.kind == "missing"}
    return {
        "quotes": _quotes(document, (quote for risk in risks for quote in risk.evidence)),
        "risks": [
            {
                "rule": risk.rule,
                "score": risk.score,
                "quotes": len(risk.evidence),
                "quotes_needed": int(risk.rule not in missing and not brief.corrections),
            }
            for risk in risks
        ],
        "score": [
            {
                "overall_risk_score": assessment.overall_risk_score,
                "high_risk_count": assessment.high_risk_count,
                "high_scores": sum(risk.score >= HIGH_SCORE for risk in risks),
            }
        ],
    }


def _compliance(document: Document, compliance: Compliance) -> Frames:
    evidence = [quote for finding in compliance.findings for quote in finding.evidence]
    evidence += [quote for regime in compliance.regimes.values() for quote in regime.evidence]
    return {
        "quotes": _quotes(document, evidence),
        "findings": [
            {
                "duty": finding.duty,
                "regulation": finding.regulation,
                "quotes": len(finding.evidence),
                "quotes_needed": int(finding.status == "COMPLIANT"),
            }
            for finding in compliance.findings
        ],
    }


def _negotiate(
    document: Document,
    extraction: Extraction,
    assessment: Assessment,
    compliance: Compliance,
    negotiation: Negotiation,
) -> Frames:
    gaps = {finding.duty for finding in compliance.findings if finding.is_gap}
    findings = gaps | {risk.rule for risk in assessment.risks}
    serious = gaps | {risk.rule for risk in assessment.risks if risk.severity != "LOW" and risk.confirmed}
    redlines = sorted(negotiation.redlines, key=lambda redline: (redline.start, redline.end))
    answered = {rule for redline in redlines for rule in (redline.rule, *redline.also)}
    incomplete = any(output.incomplete for output in (document, extraction, assessment, compliance))
    return {
        "redlines": [
            {
                "original": redline.original,
                "slice": document.text[redline.start : redline.end],
                "answers_a_finding": {redline.rule, *redline.also} <= findings,
                "start": redline.start,
                "previous_end": redlines[position - 1].end if position else 0,
            }
            for position, redline in enumerate(redlines)
        ],
        "stance": [
            {
                "unanswered": len(serious - answered),
                "accepted_too_soon": negotiation.stance == "ACCEPT" and (incomplete or bool(redlines)),
            }
        ],
    }


def _memo(advice: Advice) -> Frames:
    shortest = min(len(text.strip()) for _, text in advice.memo)
    return {"memo": [{"shortest_section": shortest, "next_steps": len(advice.memo.next_steps.splitlines())}]}


_BUILDERS: dict[StageName, Callable[..., Frames]] = {
    "read": _read,
    "extract": _extract,
    "risk": _risk,
    "compliance": _compliance,
    "negotiate": _negotiate,
    "memo": _memo,
}


def _quotes(document: Document, quotes: Iterable[Quote]) -> list[dict[str, Any]]:
    distinct = {(quote.text, quote.start, quote.end) for quote in quotes}
    return [{"text": text, "slice": document.text[start:end]} for text, start, end in distinct]
