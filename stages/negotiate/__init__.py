"""The `negotiate` stage: a redline for each serious finding, and our stance."""

from data.records.assessment import Assessment
from data.records.brief import Brief
from data.records.compliance import Compliance
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.negotiation import Negotiation, Redline
from stages.negotiate.apply import apply_redlines
from stages.negotiate.asks import list_asks
from stages.negotiate.stance import choose_stance

__all__ = ["apply_redlines", "negotiate"]


def negotiate(
    document: Document, extraction: Extraction, assessment: Assessment, compliance: Compliance, brief: Brief
) -> Negotiation:
    names = {"vendor": "Vendor", "customer": "Customer"}
    for party in extraction.terms.parties.value or []:
        if party.role:
            names[party.role] = (party.aliases or [party.name])[0]
    side = extraction.standpoint.side
    names |= {"us": names[side], "them": names["vendor" if side == "customer" else "customer"]}
    redlines: list[Redline] = []
    for ask in list_asks(assessment, compliance, brief):
        free = [q for q in ask.offending if not any(q.start < r.end and r.start < q.end for r in redlines)]
        quote = free[0] if free else document.quote(len(document.text), len(document.text))
        redlines.append(
            Redline(
                rule=ask.id,
                clause_type=ask.clause_type,
                priority=ask.priority,
                original=quote.text,
                **quote.model_dump(include={"start", "end", "page", "section"}),
                suggested=("" if free else "\n") + ask.wording.format_map(names),
                comment=ask.comment,
                fallback=ask.fallback.format_map(names),
                rationale=ask.rationale,
            )
        )
    all_read = not any(output.incomplete for output in (document, extraction, assessment, compliance))
    return Negotiation(redlines=redlines, stance=choose_stance(assessment, redlines, all_read))
