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
    doc_type = extraction.terms.doc_type.value
    hosted = doc_type in ("saas", "dpa")
    linked = [reference.evidence for reference in extraction.references if reference.kind == "dpa"]
    cues = scope()
    worth_reading = linked or contract.may_mention("personal_data", "personal_records", "gdpr", "ccpa")
    mentions = contract.find(cues.personal_data) if worth_reading else []
    if not mentions and not linked:
        return Dealing("unknown" if hosted else "none")

    on_behalf, handling = contract.find(cues.on_behalf), contract.find(cues.handling)
    denials = contract.find(cues.no_personal_data)
    if not linked and set(mentions) <= set(contract.find(cues.kept_out)):
        return Dealing("none", contract.quotes(mentions[:1]))
    if not linked and denials and set(on_behalf + handling) <= set(denials):
        return Dealing("none", contract.quotes(denials[:1]))

    evidence = contract.quotes((on_behalf + handling + mentions)[:1]) or linked[:1]
    if _has_own_terms(contract):
        return Dealing("processor", evidence)
    if not on_behalf and not linked and (controllers := contract.find(cues.separate_controllers)):
        return Dealing("controllers", contract.quotes(controllers[:1]))
    if not (hosted or linked or on_behalf or (handling and doc_type != "nda")):
        return Dealing("passing", contract.quotes(mentions[:1]))
    if doc_type == "dpa" or contract.attaches("dpa"):
        return Dealing("processor", evidence)
    return Dealing("processor", evidence, (linked or contract.quotes(contract.find(cues.separate_terms)))[:2])


def _has_own_terms(contract: Contract) -> bool:
    found = sum(
        any(contract.find(part.cues) for part in terms()[name].parts.values()) for name in scope().core_terms
    )
    return found >= scope().core_terms_needed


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
