"""One contract's results, and the questions that several sections of the memo ask of them."""

from dataclasses import dataclass
from functools import cached_property

from data.playbook import Playbook
from data.records.assessment import Assessment, Risk
from data.records.compliance import Compliance, Finding
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.negotiation import Negotiation
from data.regulations import duties


@dataclass(frozen=True)
class Matter:
    document: Document
    extraction: Extraction
    assessment: Assessment
    compliance: Compliance
    negotiation: Negotiation
    playbook: Playbook

    @cached_property
    def serious(self) -> list[Risk]:
        return [risk for risk in self.assessment.risks if risk.severity != "LOW"]

    @cached_property
    def gaps(self) -> list[Finding]:
        """Breaches before doubts."""
        gaps = [finding for finding in self.compliance.findings if finding.is_gap]
        return sorted(gaps, key=lambda gap: gap.status != "NON_COMPLIANT")

    @cached_property
    def unread(self) -> list[str]:
        outputs = (self.document, self.extraction, self.assessment, self.compliance, self.negotiation)
        return list(dict.fromkeys(reason for output in outputs for reason in output.incomplete))

    @cached_property
    def has_unseen(self) -> bool:
        return bool(self.assessment.not_seen) or any(f.status == "NOT_SEEN" for f in self.compliance.findings)

    @cached_property
    def approvers(self) -> dict[str, list[str]]:
        """Who must approve a concession, with the points that are theirs."""
        points = [(risk.approver, risk.title) for risk in self.serious]
        points += [(duties()[gap.duty].approver, "the compliance gaps") for gap in self.gaps]
        approvers: dict[str, list[str]] = {}
        for approver, point in points:
            if approver:
                approvers.setdefault(approver, []).append(point)
        return approvers

    @property
    def other_side(self) -> str:
        standpoint = self.extraction.standpoint
        role = "the vendor" if standpoint.side == "customer" else "the customer"
        name = standpoint.counterparty or ""
        if name.lower() in ("", "we", "you", "vendor", "customer", "provider", "supplier", "company"):
            return "the other party" if self.extraction.terms.doc_type.value == "nda" else role
        return " ".join(name.split())
