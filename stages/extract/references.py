"""Terms that bind but are not in the text: behind a link, or left to another document."""

import re
from typing import Literal

from data.records.extraction import Reference
from data.records.terms import DocType
from stages.extract.passages import Contract

Kind = Literal["dpa", "sla", "order_form", "other"]

_DOCUMENTS: dict[Kind, str] = {
    "dpa": r"data (?:processing|protection|privacy) (?:agreement|addendum|terms|schedule|annex|exhibit)|dpa",
    "sla": r"service level (?:agreement|addendum|terms|schedule|commitments?|exhibit)|sla",
    "order_form": r"order form|ordering document|cover page|key terms|statements? of work|(?:sales|service) order|(?-i:Order)(?= ?[.,;)]| [a-z])",
    "other": r"(?:acceptable use|privacy|security|support|usage|refund) (?:polic(?:y|ies)|statement|notice|terms|addendum|measures)"
    r"|(?:product|service|supplemental|additional)[- ](?:specific )?terms|terms of (?:service|use)|standard terms|code of conduct",
}
_KEYWORDS = (
    "data pro",
    "data priv",
    "dpa",
    "service level",
    "sla",
    "order",
    "cover page",
    "key terms",
    "of work",
    "polic",
    "privacy",
    "terms",
    "conduct",
    "http",
    "www.",
)
_DOCUMENT = re.compile("|".join(rf"\b(?P<{kind}>{names})s?\b" for kind, names in _DOCUMENTS.items()), re.I)
_LINK = re.compile(r"(?:https?://|www\.)[^\s)>\]\"]{3,200}[\w/]")
_BINDS = re.compile(
    r"\b(?:incorporat\w+|subject to|governed by|governs?|appl(?:y|ies)|accordance with|compl(?:y|ies) with|bound by|forms? part|agrees? to"
    r"|(?:set (?:out|forth)|specified|stated|described|identified|listed|defined|provided|shown|given|indicated) (?:in|on|at)"
    r"|(?:available|located|found|posted|published) (?:at|on)|pursuant to|under (?:an?|the|each)|see)\b"
)
_DENIED = re.compile(r"\b(?:no|without(?: an?)?|not? (?:\w+ ){1,2}an?y?|lacks(?: an?)?|this|these) $")
_ATTACHED = r"(?:(?:exhibit|schedule|annex|appendix|attachment|addendum|part) \w{1,4}\W{1,5})?"


def find_references(contract: Contract, doc_type: DocType | None, title: str | None) -> list[Reference]:
    """Each missing document once, with the first sentence that makes it bind."""
    references: dict[str, Reference] = {}
    present: dict[str, bool] = {}
    for passage in contract.containing(*_KEYWORDS, also=_BINDS):
        named: list[tuple[Kind, str]] = [
            (kind, match[kind])
            for match in _DOCUMENT.finditer(passage.text)
            for kind in _DOCUMENTS
            if match[kind] and not _DENIED.search(passage.lower[max(match.start() - 40, 0) : match.start()])
        ]
        link = _LINK.search(passage.text)
        if (
            link
            and not named
            and re.search(r"\b(?:terms|polic(?:y|ies)|conditions|incorporated)\b", passage.lower)
        ):
            named = [("other", link[0])]
        for kind, name in named:
            key = name.lower() if kind == "other" else kind
            if key not in present:
                names = re.escape(name) if kind == "other" else _DOCUMENTS[kind]
                present[key] = (
                    kind == doc_type or name.lower() in (title or "").lower() or _is_attached(contract, names)
                )
            if not present[key] and key not in references:
                references[key] = Reference(kind=kind, name=name, evidence=contract.quote(passage))
    return list(references.values())


def _is_attached(contract: Contract, names: str) -> bool:
    """It is in the text if it has a title there: a line of its own, or the heading of an attachment."""
    title = re.compile(rf"[\s#*]{{0,9}}{_ATTACHED}(?:{names})(?: ?\([^()]{{1,20}}\))?[\s*]{{0,9}}", re.I)
    return any(title.fullmatch(line) for line in contract.short_lines)
