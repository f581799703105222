"""The memo's three lists: risks, compliance and redlines. Each point is a line, with its citation."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from textwrap import shorten

from data.records.assessment import Risk
from data.records.compliance import Finding
from data.records.negotiation import Redline
from data.regulations import duties
from stages.memo.matter import Matter
from stages.memo.prose import in_passing, listed, stopped

SHORT_EDIT_WORDS = 8
"""An edit that changes no more is quoted, and a longer one is described."""
_SENTENCE_BREAK = r"(?<=[a-z)]\.) (?=[A-Z])"
_UNIT = re.compile(r"(?i)(?:hour|day|week|month|year|business|calendar|per ?cent|notice)")


def key_risks(matter: Matter) -> Iterator[str]:
    if not matter.serious:
        yield "No medium or high risk was found" + (" in what we could read" if matter.unread else "")
    risks = matter.assessment.risks
    yield from (_risk(risk, matter) for risk in risks if not risk.unsure)
    if unsure := [f"{in_passing(risk.title)}{_place(risk, matter)}" for risk in risks if risk.unsure]:
        yield f"Unsure, so read these passages: {'; '.join(unsure)}"
    if not_seen := matter.assessment.not_seen:
        yield "Not seen: " + " ".join(map(stopped, not_seen))
    if references := matter.extraction.references:
        names = listed((f"{each.name}{matter.cite([each.evidence])}" for each in references), 6)
        yield f"Not seen: the contract refers to {names}, which we were not given"
    for reason in matter.unread:
        yield f"Not reviewed: {reason}"
    if matter.is_side_unknown:
        yield f"Our side is unconfirmed: {matter.extraction.standpoint.reason}"


def _place(risk: Risk, matter: Matter) -> str:
    """A text without sections or pages is cited by its own words."""
    where = matter.cite(risk.evidence)
    if risk.evidence and not where:
        return f' ("{shorten(risk.evidence[0].text, 80, placeholder="…")}")'
    return where


def _risk(risk: Risk, matter: Matter) -> str:
    point = f"{risk.severity.title()}: {risk.title}{_place(risk, matter)}. {stopped(risk.finding)}"
    if risk.severity != "LOW":
        point += f" {matter.playbook.by_id[risk.rule].rationale}"
    return point if risk.confirmed else f"{point} Only a language model saw this, so it is unconfirmed."


def compliance_issues(matter: Matter) -> Iterator[str]:
    findings = matter.compliance.findings
    for gap in matter.gaps:
        status = "Not met" if gap.status == "NON_COMPLIANT" else "At risk"
        yield f"{status}: {gap.regulation}{matter.cite(gap.evidence)}. {stopped(gap.title)} {gap.detail}"
    if unseen := [finding.regulation for finding in findings if finding.status == "NOT_SEEN"]:
        yield f"Not seen: {listed(unseen, 4)} may be met in a document that we were not given"
    if met := [finding.regulation for finding in findings if finding.status == "COMPLIANT"]:
        yield f"Met: {listed(met, 4)}"
    if not findings:
        yield "No duty was checked, as none was shown to apply"
    yield from _laws(matter)


def _laws(matter: Matter) -> Iterator[str]:
    """Each with the first sentence of its reason. Laws with one verdict and one reason share a line."""
    verdicts = {"yes": "Applies", "can't tell": "May apply", "no": "Does not apply"}
    groups: dict[tuple[str, str], list[str]] = {}
    for applies, verdict in verdicts.items():
        for name, regime in matter.compliance.regimes.items():
            if regime.applies == applies:
                where = matter.cite(regime.evidence[:1]) if applies == "yes" else ""
                reason = re.split(_SENTENCE_BREAK, regime.why)[0]
                groups.setdefault((verdict, reason), []).append(name + where)
    for (verdict, reason), names in groups.items():
        yield f"{verdict}: {listed(names)}. {reason}"


def recommended_redlines(matter: Matter) -> Iterator[str]:
    """One line a finding, however many passages it changes."""
    redlines = matter.negotiation.redlines
    if not redlines:
        yield "No redline is needed" + (" in what we could read" if matter.unread else "")
    for risk in matter.serious:
        rule, own = matter.playbook.by_id[risk.rule], _answering(risk.rule, redlines)
        yield f"{risk.title}{_places(own, matter)}: " + _joined(
            _quoted_edit(own) or rule.comment,
            f"Preferred: {in_passing(rule.preferred)}",
            rule.fallback and f"Fallback: {in_passing(rule.fallback)}",
            rule.walk_away and f"Walk away from: {in_passing(rule.walk_away)}",
            risk.approver and f"Approver: {risk.approver}",
            *_cautions(own),
        )
    by_term: dict[str, list[Finding]] = {}
    for gap in matter.gaps:
        by_term.setdefault(duties()[gap.duty].term, []).append(gap)
    for gaps in by_term.values():
        duty, own = duties()[gaps[0].duty], _answering(gaps[0].duty, redlines)
        yield f"{listed(gap.regulation for gap in gaps)}{_places(own, matter)}: " + _joined(
            duty.comment,
            f"Approver: {duty.approver}",
            *_cautions(own),
        )


def _cautions(redlines: list[Redline]) -> list[str]:
    """By sentence, so that one that several redlines share is said once."""
    return [said for redline in redlines for said in re.split(_SENTENCE_BREAK, redline.caution)]


def _joined(*parts: str | None) -> str:
    return " ".join(stopped(part) for part in dict.fromkeys(parts) if part)


def _answering(finding: str, redlines: list[Redline]) -> list[Redline]:
    return [redline for redline in redlines if finding in (redline.rule, *redline.also)]


def _places(redlines: list[Redline], matter: Matter) -> str:
    quotes = [matter.document.quote(max(r.start - (not r.original), 0), r.end) for r in redlines]
    places = matter.cite(quotes)
    if any(redline.original for redline in redlines):
        return places
    return f" (a new clause after {places.removeprefix(' (')}" if places else " (a new clause)"


def _quoted_edit(redlines: list[Redline]) -> str:
    """Such as `Change "ten (10) days" to "thirty (30) days"`, if that is all that the redlines do."""
    changes = []
    for redline in redlines:
        old, new = redline.original.split(), redline.suggested.split()
        if abs(len(old) - len(new)) > SHORT_EDIT_WORDS or redline.also:
            return ""
        for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1):
            changed = [step for step in group if step[0] != "equal"]
            first, last = changed[0], group[-1] if _UNIT.match(" ".join(old[group[-1][1] :])) else changed[-1]
            before, after = old[first[1] : last[2]], new[first[3] : last[4]]
            if (
                any(step[0] in ("insert", "delete") for step in group)
                or len(before + after) > 2 * SHORT_EDIT_WORDS
            ):
                return ""
            changes.append(" to ".join(f'"{" ".join(words).rstrip(".,;")}"' for words in (before, after)))
    return f"Change {listed(changes)}" if 0 < len(changes) <= 2 else ""
