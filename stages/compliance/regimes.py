"""Decide whether each law applies, and say why."""

from dataclasses import dataclass, field
from typing import Literal

from data.records.base import Quote
from data.records.brief import Organisation
from data.records.compliance import Regime
from data.records.extraction import Extraction
from data.regulations import laws, scope, terms
from data.regulations.schema import Law
from stages.compliance.contract import Contract
from stages.compliance.giving import by_opinion

Kind = Literal["none", "unknown", "passing", "controllers", "processor"]
_NO_PROCESSOR: dict[Kind, tuple[Literal["no", "can't tell"], str]] = {
    "none": ("no", "Nothing in the contract suggests that personal data is processed under it."),
    "unknown": ("can't tell", "This is a hosted service, but nothing says that it holds personal data."),
    "passing": (
        "can't tell",
        "Personal data is mentioned, but nothing shows that one party processes it for the other.",
    ),
    "controllers": (
        "can't tell",
        "Each party is a controller in its own right, so the duties of a processor were not checked.",
    ),
}


@dataclass(frozen=True)
class Dealing:
    """What the parties do with personal data."""

    kind: Kind
    evidence: list[Quote] = field(default_factory=list)
    unseen: list[Quote] = field(default_factory=list)
    """Where the contract leaves its processing terms to a document that we were not given."""


@dataclass(frozen=True)
class Reach:
    """Whether a law's rules on personal data reach the contract."""

    regime: Regime
    ask: bool = False
    """It can't be told, and is worth a question."""


def find_dealing(contract: Contract, extraction: Extraction) -> Dealing:
    """Most contracts that mention personal data do so in a few places, so the rest is read only at need."""
    doc_type, cues = extraction.terms.doc_type.value, scope()
    linked = [reference.evidence for reference in extraction.references if reference.kind == "dpa"]
    if doc_type != "dpa" and not linked:
        if not contract.may_mention(*cues.signs, *(cues.faint_signs if contract.is_short else ())):
            return Dealing("unknown" if doc_type == "saas" else "none")
        glance = _dealing(contract.around(*cues.signs, *cues.faint_signs), doc_type, linked)
        if glance.kind != "processor":
            return glance
    return _dealing(contract, doc_type, linked)


def _dealing(contract: Contract, doc_type: str | None, linked: list[Quote]) -> Dealing:
    hosted = doc_type in ("saas", "dpa")
    cues = scope()
    mentions = contract.find(cues.personal_data)
    if not mentions and not linked:
        if _has_own_terms(contract):  # the data goes by another name, such as "Tenant Information"
            return Dealing("processor")
        return Dealing("unknown" if hosted else "none")

    on_behalf, handling = contract.find(cues.on_behalf), contract.find(cues.handling)
    denials = contract.find(cues.no_personal_data)
    if not linked and set(mentions) <= set(contract.find(cues.kept_out)):
        return Dealing("none", contract.quotes(mentions[:1]))
    if not linked and denials and set(on_behalf + handling) <= set(denials):
        return Dealing("none", contract.quotes(denials[:1]))

    controllers = contract.find(cues.separate_controllers)
    if controllers and not (on_behalf or linked or _is_cued(contract, "instructions")):
        return Dealing("controllers", contract.quotes(controllers[:1]))
    evidence = contract.quotes((on_behalf + handling + mentions)[:1]) or linked[:1]
    if not linked and _has_own_terms(contract):  # what its own terms lack may be in the linked ones
        return Dealing("processor", evidence)
    if not (hosted or linked or on_behalf or (handling and doc_type != "nda")):
        return Dealing("passing", contract.quotes(mentions[:1]))
    if doc_type == "dpa" or contract.attaches("dpa"):
        return Dealing("processor", evidence)
    return Dealing("processor", evidence, (linked or contract.quotes(contract.find(cues.separate_terms)))[:2])


def _has_own_terms(contract: Contract) -> bool:
    cues = scope()
    cued = {name for name in cues.core_terms if _is_cued(contract, name)}
    if len(cued) >= cues.core_terms_needed:
        return True
    if len(cued) < (cues.core_terms_cued_short if contract.is_short else cues.core_terms_cued_long):
        return False
    found = sum(
        name in cued or any(by_opinion(contract, name, part) for part in terms()[name].parts)
        for name in cues.core_terms
    )
    return found >= cues.core_terms_needed


def _is_cued(contract: Contract, term: str) -> bool:
    return any(contract.find(part.cues) for part in terms()[term].parts.values())


def find_reaches(
    contract: Contract, dealing: Dealing, organisation: Organisation, we_are_customer: bool
) -> dict[str, Reach]:
    if dealing.kind != "processor":
        applies, why = _NO_PROCESSOR[dealing.kind]
        return dict.fromkeys(laws(), Reach(Regime(applies=applies, why=why, evidence=dealing.evidence)))

    def decide(alone: bool) -> dict[str, Reach]:
        return {
            name: _reach(contract, law, getattr(organisation, law.setting), we_are_customer, alone)
            for name, law in laws().items()
        }

    reaches = decide(alone=False)
    return reaches if any(r.regime.applies == "yes" for r in reaches.values()) else decide(alone=True)


def _reach(contract: Contract, law: Law, setting: bool | None, we_are_customer: bool, alone: bool) -> Reach:
    """`alone` means that no privacy law is plainly shown to apply."""

    def linked(strength: str, applies: Literal["yes", "no", "can't tell"]) -> Regime | None:
        for link in law.links:
            if link.strength == strength and (found := contract.find(link.cues)):
                return Regime(applies=applies, why=link.why, evidence=contract.quotes(found[:1]))
        return None

    ruled_out = Regime(applies="no", why=f'Our settings answer no to "{law.setting_says}".')
    if setting:
        why = f"The vendor handles personal data, and our settings say that {law.setting_says}."
        return Reach(Regime(applies="yes", why=why))
    if setting is False and law.setting_decides and we_are_customer:
        return Reach(ruled_out)
    if regime := linked("shows", "yes") or linked("denies", "no"):
        return Reach(regime)
    if setting is False and we_are_customer:
        return Reach(ruled_out)
    if alone and (regime := linked("shows_if_alone", "yes")):
        return Reach(regime)
    if regime := linked("hints", "can't tell"):
        return Reach(regime, ask=True)
    why = (
        "The vendor handles personal data, but the contract shows no link to this law. "
        f"The setting `{law.setting}` says whether {law.setting_says}."
    )
    return Reach(Regime(applies="can't tell", why=why), ask=alone and law.always_ask)
