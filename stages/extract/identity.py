"""What a document is called, what kind it is and whom it binds."""

import re

from data.records.document import Document
from data.records.terms import DocType, Party
from stages.extract.findings import Finding
from stages.extract.parties import find_parties
from stages.extract.passages import Contract
from stages.extract.vocabulary import vocabulary

_OPENING = 6000
_KIND = (
    r"(?i:agreement|contract|addendum|amendment|conditions|licen[cs]e|order form|deed|nda|dpa|msa|eula"
    r"|terms(?: (?:of|and|&) (?:service|use|business|sale|conditions))?"
    r"|statement of work|memorandum of understanding)"
)
_WORD = r"(?:(?:[A-Z0-9(#]|[a-z]-)[\w&/,.'()-]{0,30}|and|of|for|to|as|on|a|the|&|-|–)"
# A sentence in capitals, a clause's heading or a reference number is no title.
_NOT_TITLE = (
    r"(?i:this\b|is |source|exhibit \d|entire |terms? of agreement|\d+\."
    r"|(?:agreement|contract) (?:no|number))"
)
# A line such as "MASTER SERVICES AGREEMENT" or "Amendment No. 2 to Supply Agreement"
_TITLE_LINE = re.compile(
    rf"^[ \t#*]{{0,80}}+(?!{_NOT_TITLE})"
    rf"((?:{_WORD} {{1,3}}){{0,12}}{_KIND}\b(?: {{1,3}}{_WORD}){{0,8}})[ \t*\r]{{0,80}}$",
    re.M,
)
# "This Supply Agreement (the ..."
_SELF_NAMED = re.compile(rf"\b(?:This|THIS|These|THESE)\s{{1,3}}((?:{_WORD}\s{{1,3}}){{1,10}}{_KIND})\b")
_CAPITALS = re.compile(rf"\b(?!{_NOT_TITLE})((?:[A-Z][A-Z&,-]{{1,20}} ){{1,6}}(?:AGREEMENT|CONTRACT))\b")


def find_title(contract: Contract) -> Finding[str]:
    line = _TITLE_LINE.search(contract.document.text, 0, _OPENING)
    named = _SELF_NAMED.search(contract.plain, 0, _OPENING)
    if line and named and (named.start() < line.start() or " " not in line[1]):
        line = None
    for way, match in ("line", line), ("sentence", named or _CAPITALS.search(contract.plain, 0, _OPENING)):
        if match:
            passage = contract.passage(*match.span(1))
            return Finding(passage.text, way, (passage,))
    return Finding()


def find_doc_type(contract: Contract, title: Finding[str]) -> Finding[DocType]:
    words = vocabulary()
    counts = {
        kind: sum(len(contract.keyword_offsets[phrase]) for phrase in phrases)
        for kind, phrases in words.document_wording.items()
    }
    commonest = max(counts, key=lambda kind: counts[kind])
    # One mention is enough in a short note, but a long contract mentions everything once.
    is_marked = counts[commonest] > len(contract.lower) / 4000
    for kind, phrases in words.document_titles.items():
        if re.search(rf"\b(?:{'|'.join(phrases)})s?\b", title.value or "", re.I):
            is_hosted = kind == "msa" and commonest == "saas" and is_marked
            return Finding("saas" if is_hosted else kind, "title", title.passages)
    # Most contracts have a clause on secrets or on personal data, but an NDA or a DPA speaks of little else.
    is_throughout = not title.value and counts[commonest] > len(contract.lower) / 1000
    if is_marked and (commonest in ("saas", "msa") or is_throughout):
        return Finding(
            commonest, "wording", tuple(contract.containing(words.document_wording[commonest])[:1])
        )
    return Finding("other", "wording", title.passages)


def parties_of(document: Document) -> list[Party]:
    """For training, which has no corrections to apply and no clause model's hints."""
    contract = Contract(document)
    doc_type = find_doc_type(contract, find_title(contract))
    return find_parties(contract, has_sides=doc_type.value != "nda").value or []
