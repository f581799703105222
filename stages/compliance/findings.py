"""Judge one duty by the passages that give its term or defeat it."""

from itertools import zip_longest

from data.records.base import Quote
from data.records.compliance import ComplianceStatus, Finding
from data.regulations import Duty, terms
from stages.compliance.evidence import Evidence

MOST_QUOTES = 4
"""For a term given in part. A term that is met quotes every passage that gives it."""


def finding(
    duty: Duty, status: ComplianceStatus, says: str, evidence: list[Quote], at_fault: bool = False
) -> Finding:
    also = f" See also {' and '.join(duty.also)}." if duty.also else ""
    return Finding(
        duty=duty.id,
        title=duty.title,
        clause_type=duty.clause_type,
        regulation=duty.regulation,
        status=status,
        detail=f"{says} {duty.requires}{also}",
        evidence=evidence,
        at_fault=at_fault,
    )


def judge(evidence: Evidence, duty: Duty, partly_unseen: bool = False) -> Finding | None:
    """None when the contract is silent and the law lets it be.

    With `partly_unseen`, what is missing may be in terms that we lack, so only a fault is a finding.
    """
    term = terms()[duty.term]
    elsewhere = evidence.find(term.elsewhere)
    found = {
        name: [passage for passage in evidence.find(term.parts[name].when) if passage not in elsewhere]
        for name in duty.parts
    }
    fault = _fault(evidence, duty, found, partly_unseen)
    if fault or partly_unseen:
        return fault

    quotes = _ranked(list(found.values()))
    stated = _listed([term.parts[name].says for name in found if found[name]], "and")
    missing = _listed([term.parts[name].says for name in found if not found[name]], "or")
    if not missing:
        return finding(duty, "COMPLIANT", f"The contract states {stated}.", quotes)
    if elsewhere:
        says = f"The contract leaves {missing} to a document that we were not given."
        return finding(duty, "NOT_SEEN", says, elsewhere[:1])
    if stated:
        says = f"The contract states {stated}, but not {missing}."
        return finding(duty, "AT_RISK", says, quotes[:MOST_QUOTES])
    if duty.if_silent:
        return finding(duty, duty.if_silent, f"The contract does not state {missing}.", [])
    return None


def _fault(
    evidence: Evidence, duty: Duty, found: dict[str, list[Quote]], partly_unseen: bool
) -> Finding | None:
    """The gravest fault, and of equals the first. A passage that is at fault can't also give the term."""
    findings = []
    for fault in terms()[duty.term].faults:
        parts = [name for name in fault.parts or duty.parts if name in found]
        faulty = evidence.find(fault.when) if parts else []
        if not faulty:
            continue
        giving = [evidence.find(fault.also_met_by)] if fault.also_met_by else [found[name] for name in parts]
        also_met = partly_unseen or all(set(passages) - set(faulty) for passages in giving)
        status = fault.if_also_met if also_met else fault.status
        if status != "COMPLIANT":
            says = f"The contract {fault.says.format(period=evidence.longest_period(faulty[0]))}."
            findings.append(finding(duty, status, says, faulty, at_fault=fault.replace))
    return min(findings, key=lambda gap: gap.status != "NON_COMPLIANT", default=None)


def _ranked(parts: list[list[Quote]]) -> list[Quote]:
    """The surest passage for each part, then the runners-up."""
    return list(dict.fromkeys(passage for rank in zip_longest(*parts) for passage in rank if passage))


def _listed(items: list[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
