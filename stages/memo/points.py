"""The memo's three lists: risks, compliance and redlines. Each point is a line, with its citation."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from textwrap import shorten

from data.records.assessment import Risk
from data.records.negotiation import Redline
from stages.memo.matter import Matter
from stages.memo.prose import cited, counted, in_passing, listed, stopped

SHORT_EDIT = 12
"""Words. An edit that changes no more is quoted, and a longer one is described."""


def key_risks(matter: Matter) -> Iterator[str]:
    if not matter.serious:
        yield "No medium or high risk was found" + (" in what we could read" if matter.unread else "")
    for risk in matter.assessment.risks:
        yield _risk(risk, matter)
    if not_seen := matter.assessment.not_seen:
        yield "Not seen: " + " ".join(map(stopped, not_seen))
    if references := matter.extraction.references:
        names = listed((f"{reference.name}{cited([reference.evidence])}" for reference in references), 6)
        yield f"Not seen: the contract refers to {names}, which we were not given"
    for reason in matter.unread:
        yield f"Not reviewed: {reason}"


def _risk(risk: Risk, matter: Matter) -> str:
    point = f"{risk.severity.title()}: {risk.title}{cited(risk.evidence)}. {stopped(risk.finding)}"
    rule = matter.playbook.by_id.get(risk.rule)
    if rule and risk.severity != "LOW":
        point += f" {rule.rationale}"
    return point if risk.confirmed else f"{point} Only a language model saw this, so it is unconfirmed."


def compliance_issues(matter: Matter) -> Iterator[str]:
    findings = matter.compliance.findings
    for gap in matter.gaps:
        status = "Not met" if gap.status == "NON_COMPLIANT" else "At risk"
        yield f"{status}: {gap.regulation}, {in_passing(gap.title)}{cited(gap.evidence)}. {gap.detail}"
    if unseen := [finding.regulation for finding in findings if finding.status == "NOT_SEEN"]:
        yield f"Not seen: {listed(unseen, 4)} may be met in a document that we were not given"
    if met := [finding.regulation for finding in findings if finding.status == "COMPLIANT"]:
        yield f"Met: {listed(met, 4)}"
    if not findings:
        yield "No duty was checked, as none of the laws that we cover was shown to apply"
    regimes = matter.compliance.regimes
    for name, regime in regimes.items():
        if regime.applies != "no":
            verdict = "applies" if regime.applies == "yes" else "may apply"
            yield f"{name} {verdict}{cited(regime.evidence[:1])}. {regime.why}"
    if others := [name for name, regime in regimes.items() if regime.applies == "no"]:
        yield f"Not applicable: {listed(others)}"


def recommended_redlines(matter: Matter) -> Iterator[str]:
    """One line a finding, however many passages it changes."""
    redlines = matter.negotiation.redlines
    if not redlines:
        yield "No redline is needed" + (" in what we could read" if matter.unread else "")
    for risk in matter.serious:
        if own := _answering(risk.rule, redlines):
            rule = matter.playbook.by_id[risk.rule]
            parts = [
                f"{risk.title}{_places(own, matter)}: {_quoted_edit(own) or in_passing(rule.preferred)}",
                rule.fallback and f"Fallback: {in_passing(rule.fallback)}",
                rule.walk_away and f"Walk away from: {in_passing(rule.walk_away)}",
                risk.approver and f"Approver: {risk.approver}",
                *dict.fromkeys(redline.caution for redline in own),
            ]
            yield " ".join(stopped(part) for part in parts if part)
    for_gaps = [redline for gap in matter.gaps for redline in _answering(gap.duty, redlines)]
    if for_gaps:
        topics = listed((in_passing(gap.title) for gap in matter.gaps), 6)
        wording = f"add wording for {counted(len(matter.gaps), 'duty').replace('dutys', 'duties')}"
        yield f"Compliance{_places(for_gaps, matter)}: {wording}: {topics}"


def _answering(finding: str, redlines: list[Redline]) -> list[Redline]:
    return [redline for redline in redlines if finding in (redline.rule, *redline.also)]


def _places(redlines: list[Redline], matter: Matter) -> str:
    places = cited([matter.document.quote(r.start - (not r.original), r.end) for r in redlines if r.end])
    is_new = not any(redline.original for redline in redlines)
    return f" (new, after {places[2:]}" if is_new and places else " (new)" if is_new else places


def _quoted_edit(redlines: list[Redline]) -> str:
    """Such as `change "ten (10)" to "thirty (30)"`, if that is all that the redlines do."""
    changes = []
    for redline in redlines:
        old, new = redline.original.split(), redline.suggested.split()
        if redline.also or abs(len(old) - len(new)) > SHORT_EDIT:
            return ""
        for action, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if action in ("insert", "delete") or (action == "replace" and max(b - a, d - c) > SHORT_EDIT):
                return ""
            if action == "replace":  # with the next word, which is often the unit
                changes.append(f'"{_words(old[a : b + 1])}" to "{_words(new[c : d + 1])}"')
    return f"change {listed(changes)}" if 0 < len(changes) <= 2 else ""


def _words(words: list[str]) -> str:
    return shorten(" ".join(words), 90, placeholder="…").rstrip(".,;")
