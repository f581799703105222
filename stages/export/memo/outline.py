"""The memo as a list of blocks of plain text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from textwrap import shorten

from data.errors import UsageError
from data.records.assessment import Risk
from data.records.base import Quote
from data.records.review import Review
from data.regulations import duties
from stages.export.key_terms import NOT_FOUND, key_terms, party_names
from stages.memo.prose import listed, long_date

LEGEND = "Confidential. For our side only."
_MAX_QUOTE_CHARACTERS = 600
_MAX_LEAD_CHARACTERS = 140
_GRADE = r"(?:\w+: )?"  # "High: "
_CITATION = r"(?: \(.{1,200}?\))?"  # " (§ 9.2(b), p. 7)"


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Point:
    text: str
    lead: str = ""
    """The words before `text`, to be stressed."""
    quote: str = ""


@dataclass(frozen=True)
class Points:
    points: list[Point]
    numbered: bool = False


@dataclass(frozen=True)
class Facts:
    """The block under the title: a label and a value a line."""

    rows: list[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    columns: dict[str, float]
    """Each column's heading and its share of the width."""
    rows: list[tuple[str, ...]]


Block = Heading | Prose | Points | Facts | Table


def title(review: Review) -> str:
    return f"Contract review: {(review.terms and review.terms.title.value) or PurePath(review.source).name}"


def outline(review: Review) -> Iterator[Block]:
    memo = review.memo
    if memo is None:
        raise UsageError(f"{review.source} was not reviewed, so it has no memo.")
    yield _facts(review)
    yield Heading("Recommendation")
    yield from map(Prose, _lines(memo.recommendation))
    yield Heading("Executive summary")
    yield from map(Prose, _lines(memo.executive_summary))
    yield Heading("Key terms and dates")
    yield from _terms(review)
    yield Heading("Key risks")
    yield _section(memo.key_risks, review.risks or [])
    yield Heading("Compliance issues")
    yield _section(memo.compliance_issues, [])
    yield Heading("Recommended redlines")
    yield _redlines(memo.recommended_redlines)
    yield Heading("Not seen or not read")
    yield _unseen(review)
    yield Heading("Approvals")
    yield from _approvals(review)
    yield Heading("Next steps")
    yield Points([Point(line) for line in _lines(memo.next_steps)], numbered=True)


def _facts(review: Review) -> Facts:
    assert review.standpoint and review.negotiation_stance
    stance = review.negotiation_stance.replace("_", " ").capitalize()
    partial = " The review is partial." if review.status == "partial" else ""
    reviewed_at = review.audit.reviewed_at
    rows = {
        "File": PurePath(review.source).name,
        "Parties": "; ".join(party_names(review)),
        "Our side": f"{review.standpoint.side.capitalize()}. {review.standpoint.reason}",
        "Position": f"{stance}. Risk {review.overall_risk_score} of 10 ({review.risk_level}).{partial}",
        "Reviewed": long_date(reviewed_at.date()) if reviewed_at else "",
    }
    return Facts([row for row in rows.items() if row[1]])


def _terms(review: Review) -> Iterator[Block]:
    assert review.terms
    rows = list(key_terms(review.terms))
    if found := [row for row in rows if row[1] != NOT_FOUND]:
        yield Table({"Term": 0.32, "What the contract says": 0.48, "Where": 0.2}, list(found))
    if missing := [label[0].lower() + label[1:] for label, words, _ in rows if words == NOT_FOUND]:
        yield Prose(f"{NOT_FOUND}: {'; '.join(missing)}.")


def _section(text: str, risks: list[Risk]) -> Block:
    """What was not seen has a section of its own."""
    lines = [line for line in _lines(text) if not line.startswith("Not seen: ")]
    points = [_point(line, risks) for line in lines]
    is_list = len(points) > 1 or any(point.lead for point in points)
    return Points(points) if is_list else Prose(" ".join(lines))


def _redlines(text: str) -> Block:
    """Each line names its finding before the first colon."""
    parts = [line.partition(": ") for line in _lines(text)]
    if not all(colon for _, colon, _ in parts):
        return _section(text, [])
    return Points([Point(rest, f"{lead}:") for lead, _, rest in parts])


def _point(line: str, risks: list[Risk]) -> Point:
    """A line that opens with a risk's title gets its evidence. In any other, a colon ends the lead."""
    for risk in risks:
        if named := re.match(rf"{_GRADE}{re.escape(risk.title)}{_CITATION}[.:]", line):
            return Point(line[named.end() :], named[0], _evidence(risk))
    lead, colon, rest = line.partition(": ")
    is_name = colon and len(lead) <= _MAX_LEAD_CHARACTERS and ". " not in lead.replace("p. ", "")
    return Point(rest, f"{lead}:") if is_name else Point(line)


def _evidence(risk: Risk) -> str:
    if not risk.evidence:
        return ""
    quote = risk.evidence[0]
    words = shorten(quote.text, _MAX_QUOTE_CHARACTERS, placeholder=" …", break_on_hyphens=False)
    one_of_several = quote.citation and len({each.citation for each in risk.evidence}) > 1
    return f"“{words}” ({quote.citation})" if one_of_several else f"“{words}”"


def _unseen(review: Review) -> Block:
    points = list(review.warnings)
    if references := [_cited(each.name, [each.evidence]) for each in review.references or []]:
        points.append(f"The contract refers to {listed(references)}, which we were not given.")
    points += review.not_seen or []
    findings = review.compliance_findings or []
    if unseen := dict.fromkeys(finding.regulation for finding in findings if finding.status == "NOT_SEEN"):
        points.append(f"Could not be checked without the missing documents: {'; '.join(unseen)}.")
    if not points:
        return Prose("The whole file was read, and no reference to a missing document was found.")
    return Points([Point(point) for point in dict.fromkeys(points)])


def _approvals(review: Review) -> Iterator[Block]:
    points: dict[str, list[str]] = defaultdict(list)
    for risk in review.risks or []:
        if risk.approver and risk.severity != "LOW":
            points[risk.approver].append(_cited(risk.title, risk.evidence))
    for finding in review.compliance_findings or []:
        if finding.is_gap and (duty := duties().get(finding.duty)):
            points[duty.approver].append(_cited(finding.regulation, finding.evidence))
    if not points:
        yield Prose("Nothing found needs an approval under the playbook.")
        return
    yield Prose("If the other side will not move, these points need approval before we sign.")
    yield Table({"Approver": 0.32, "Points": 0.68}, [(name, "; ".join(own)) for name, own in points.items()])


def _cited(name: str, evidence: list[Quote]) -> str:
    return f"{name} ({evidence[0].citation})" if evidence and evidence[0].citation else name


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]
