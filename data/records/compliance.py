"""Which laws apply and how the contract meets them: the output of `compliance`."""

from typing import Literal

from data.records.base import Quote, Record, StageOutput

ComplianceStatus = Literal["NON_COMPLIANT", "AT_RISK", "COMPLIANT", "NOT_SEEN"]


class Regime(Record):
    applies: Literal["yes", "no", "can't tell"]
    why: str
    evidence: list[Quote] = []


class Finding(Record):
    duty: str
    """The duty's id in the regulation files. A duty appears once in a review."""
    title: str
    clause_type: str
    regulation: str
    status: ComplianceStatus
    detail: str
    evidence: list[Quote] = []
    at_fault: bool = False
    """The quoted passages are the gap, so the duty's wording replaces them, and is not just added."""

    @property
    def is_gap(self) -> bool:
        return self.status in ("NON_COMPLIANT", "AT_RISK")


class Compliance(StageOutput):
    regimes: dict[str, Regime]
    findings: list[Finding]

    @property
    def non_compliant_count(self) -> int:
        return sum(finding.status == "NON_COMPLIANT" for finding in self.findings)
