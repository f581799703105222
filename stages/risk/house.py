"""House policy: rules that compare one extracted term with what our organisation accepts."""

import re
from collections.abc import Callable

from data.records.playbook import Rule
from stages.risk.case import Breach, Case


def _governing_law(case: Case, rule: Rule) -> Breach | None:
    term = case.extraction.terms.governing_law
    if not term.value or not rule.accepted or any(_same_law(term.value, law) for law in rule.accepted):
        return None
    fact = f"It is the law of {term.value}; we accept {', '.join(rule.accepted)}."
    return Breach(case.under(term.evidence[:1]), [fact])


def _same_law(found: str, accepted: str) -> bool:
    """England is the same as England and Wales, but Virginia is not West Virginia."""
    first, second = (
        set(re.split(r" and | & |, ", re.sub(r"^(?:the )?(?:state of )?", "", law.casefold())))
        for law in (found, accepted)
    )
    return first <= second or second <= first


def _data_transfer(case: Case, rule: Rule) -> Breach | None:
    term = case.extraction.terms.data_transfer_outside_uk_eea
    return Breach(case.under(term.evidence)) if term.value else None


def _non_solicit(case: Case, rule: Rule) -> Breach | None:
    term = case.extraction.terms.non_solicit
    return Breach(case.under(term.evidence)) if term.value else None


HOUSE_RULES: dict[str, Callable[[Case, Rule], Breach | None]] = {
    "governing_law": _governing_law,
    "data_transfer": _data_transfer,
    "non_solicit": _non_solicit,
}
