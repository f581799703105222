"""The `risk` stage: the contract against the playbook, and the overall score."""

from data.records.assessment import Assessment, Factor
from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.playbook import Rule
from stages.risk import model
from stages.risk.case import Breach, Case
from stages.risk.clauses import judge
from stages.risk.examples import resembling
from stages.risk.findings import risk_of
from stages.risk.house import HOUSE_RULES
from stages.risk.missing import WHOLE_CONTRACT, Presence, look_for, unmatched
from stages.risk.parties import Cast
from stages.risk.scoring import recompute, score, severity_of
from stages.risk.sentences import sentences_of
from stages.risk.signs import guide

__all__ = ["assess", "assess_with", "recompute", "score", "severity_of"]

SIDES_UNKNOWN = "We can't tell which party is the vendor, so risks that turn on who benefits may be missed."


def assess(document: Document, extraction: Extraction, brief: Brief) -> Assessment:
    return assess_with(model.load(), document, extraction, brief)


def assess_with(
    reader: model.SentenceModel, document: Document, extraction: Extraction, brief: Brief
) -> Assessment:
    """With a given sentence model, as cross-validation needs."""
    playbook, terms = brief.playbook, extraction.terms
    cast = Cast(terms.parties.value or [])
    case = Case(document, extraction, cast, sentences_of(document, cast))
    rules = [
        rule for rule in playbook.rules if rule.applies(extraction.standpoint.side, terms.doc_type.value)
    ]

    margins = reader.margins(case.sentences, [rule.id for rule in rules])
    breaches = {rule.id: _breach(case, rule, margins) for rule in rules if rule.kind == "clause"}
    broken = [name for name, breach in breaches.items() if breach]
    presences = {rule.id: _presence(case, rule, broken) for rule in rules if rule.kind == "missing"}
    for name, presence in presences.items():
        if presence.state == "absent":
            breaches[name] = Breach(facts=[f"There is none for {part}." for part in presence.lacking])

    risks = [risk_of(case, playbook.by_id[name], breach) for name, breach in breaches.items() if breach]
    risks.sort(key=lambda risk: -risk.score)
    not_seen = [
        f"{_subject(playbook.by_id[name])} may be in {presence.elsewhere}, which we have not seen."
        for name, presence in presences.items()
        if presence.state == "unseen"
    ]
    protectors = [
        Factor(
            name=name,
            detail=f"{_subject(playbook.by_id[name])} is there",
            points=-playbook.scoring.protection,
        )
        for name, presence in presences.items()
        if presence.state == "present"
    ]
    warnings = [] if _shows_sides(case) else [SIDES_UNKNOWN]
    total, level, trace = score(risks, playbook.scoring, protectors, _doubts(case, warnings))
    return Assessment(
        risks=risks,
        not_seen=not_seen,
        overall_risk_score=total,
        risk_level=level,
        risk_trace=trace,
        warnings=warnings,
    )


def _breach(case: Case, rule: Rule, margins: model.Margins) -> Breach | None:
    """A rule's own examples add to whatever is built in."""
    breach = None
    if rule.id in HOUSE_RULES:
        breach = HOUSE_RULES[rule.id](case, rule)
    elif rule.id in guide().rules:
        breach = judge(case, rule, margins.get(rule.id, {}))
    alike = resembling(case, rule)
    if alike and breach and not breach.minor:
        return Breach(breach.sentences + alike, breach.facts, breach.extra)
    return Breach(alike) if alike else breach


def _presence(case: Case, rule: Rule, broken: list[str]) -> Presence:
    if resembling(case, rule):
        return Presence("present")
    return look_for(case, rule, broken) if rule.id in guide().protections else unmatched(case)


def _subject(rule: Rule) -> str:
    protection = guide().protections.get(rule.id)
    return protection.name if protection else f'The clause for "{rule.title}"'


def _shows_sides(case: Case) -> bool:
    """An NDA or a short note needs none."""
    if case.extraction.terms.doc_type.value == "nda" or len(case.document.text) < WHOLE_CONTRACT:
        return True
    return any(not s.gist.tags.isdisjoint(("names:vendor", "names:customer")) for s in case.sentences)


def _doubts(case: Case, warnings: list[str]) -> list[Factor]:
    """What we could not read or tell. `score` gives each its points."""
    extraction = case.extraction
    doubts = [("Not read", reason) for reason in case.document.incomplete]
    doubts += [("Not known", reason) for reason in extraction.incomplete or warnings]
    doubts += [
        ("Not seen", reference.name) for reference in extraction.references if reference.kind != "other"
    ]
    return [Factor(name=name, detail=detail, points=0) for name, detail in doubts]
