"""Statutes that enable a contract of some value to choose its law and its time limit for claims."""

from data.records.compliance import Finding
from data.records.terms import Terms
from data.regulations import Duty, terms
from stages.compliance.contract import Contract
from stages.compliance.findings import finding


def judge_enabling(contract: Contract, deal: Terms, duty: Duty) -> Finding | None:
    """Never `NON_COMPLIANT`: such a statute can fail to help, but can't be broken."""
    return {"choice_of_law": _choice_of_law, "claims_period": _claims_period}[duty.term](contract, deal, duty)


def _choice_of_law(contract: Contract, deal: Terms, duty: Duty) -> Finding | None:
    evidence = deal.governing_law.evidence
    if not evidence:
        return None
    says = f"The contract chooses {deal.governing_law.value} law"
    value = _dollars(deal)
    if value is None:
        return finding(duty, "COMPLIANT", f"{says}. Its whole value in dollars is not stated.", evidence)
    says += f" and is worth about ${value:,.0f}"
    if value >= duty.figures["least_dollars"]:
        return finding(duty, "COMPLIANT", f"{says}.", evidence)
    if reliance := contract.find(terms()[duty.term].parts["reliance"].cues):
        says += ", which is too little for the statute that it relies on."
        return finding(duty, "AT_RISK", says, contract.quotes(reliance[:1]), at_fault=True)
    return None  # the statute has nothing to say, and courts ordinarily honour the choice anyway


def _claims_period(contract: Contract, deal: Terms, duty: Duty) -> Finding | None:
    cues = terms()[duty.term].parts["period"].cues
    if not contract.may_mention(*cues[0].has):
        return None
    contract = contract.around(*cues[0].has)
    periods = [(period, passage) for passage in contract.find(cues) if (period := contract.period(passage))]
    if not periods:
        return None
    period, passage = max(periods, key=lambda pair: pair[0].days)
    value = _dollars(deal)
    too_small = value is not None and value < duty.figures["least_dollars"]
    most_years = duty.figures["usual_years" if too_small else "most_years"]
    says, evidence = f"The contract allows {period} to bring a claim", contract.quotes([passage])
    if period.months <= 12 * most_years:
        return finding(duty, "COMPLIANT", f"{says}.", evidence)
    says += f", but a court may not allow more than {most_years} years."
    return finding(duty, "AT_RISK", says, evidence, at_fault=True)


def _dollars(deal: Terms) -> float | None:
    """The fees over the initial term, or over one year if that is not stated."""
    money = deal.annual_value.value
    if not money or money.currency != "USD":
        return None
    return money.amount * (deal.term_months.value or 12) / 12
