"""The names of companies and people, and the short names that a contract gives them."""

import re

from stages.extract.vocabulary import vocabulary

# "Inc", "L.L.C.", "S. A."
_FORM = "|".join(
    r"[./]? ?".join(form) if len(form) <= 2 else r"\.?".join(form) if len(form) <= 4 else form
    for form in sorted(vocabulary().legal_forms, key=len, reverse=True)
    if form != "as"
)
LEGAL_FORM = rf"(?=[A-Z]|plc|llc|inc\b|ltd|[a-z]\.[a-z]\.)(?i:{_FORM}|a[./]s)(?![\w-])\.?"
# Words that end a name even when they are in capitals.
_NOT_NAME = (
    r"(?i:and|between|among|by|whereas|witnesseth|recitals?|hereinafter|having|with|whose|located|dated|this"
    r"|agreement|is|an?(?= \w)|herein\w*|effective|parties|background|table)\b(?![.-]\w)"
)
# "Acme", "AT&T", "3M", "eBay", "i-Escrow", "Pets.com", "W."
_WORD = rf"(?!{_NOT_NAME})(?:[A-ZÀ-Þ]|\d{{1,8}}[A-Za-z-]|[a-z]{{1,8}}-?[A-Z\d]|[a-z]-[a-z]|[a-z]{{2,20}}\.(?:com|io|ai))[\w&'/!+@.-]{{0,40}}"
_LINK = r"(?:of|of the|for|de|du|la|van|von|der|&|\+|/|-)"
_PLACE = r"\([A-Z][A-Za-z. ]{1,20}\)"  # the "(UK)" of "Acme (UK) Limited"
# After "Inc.", "Ltd" or a full stop, only a further legal form belongs to the name.
_GOES_ON = r"(?i:(?<! inc\.)(?<! inc)(?<! ltd\.)(?<! ltd)(?<! llc)(?<! b\.v\.)(?<! gmbh)(?<![a-z]{5}\.))(?!(?<=[Dd]) (?:of|OF) (?<=(?i:limited of )))"
NAME = (
    rf"(?<![\w.'-])(?:\d{{1,8}} )?{_WORD}"
    rf"(?:{_GOES_ON} (?:{_LINK} )?{_WORD}|,? ?(?<=[, ]){LEGAL_FORM}| {_PLACE}(?=,? [A-Z])| \d{{1,4}}(?=,? {LEGAL_FORM})){{0,11}}"
    r"(?: corporation(?= [(w]))?"
)
_HAS_FORM = re.compile(rf"[ ,]{LEGAL_FORM}(?:$| of )")
_FORMS_AT_END = re.compile(rf"(?:,? {LEGAL_FORM}){{1,3}}$")
_ABBREVIATED = re.compile(r"(?i:\b(?:inc|corp|co|ltd|jr|sr)|\.[a-z])\.$")

_QUOTED = re.compile(r"""(?:"|''|(?<![\w])')\s?([A-Za-z0-9][^"()]{0,50}?)[,.;]?\s?(?:"|'{1,2}(?!\w))""")
_UNQUOTED = re.compile(
    r"\((?:herein\w* )?(?:(?:referred to|known) as |called )?(?:the )?([A-Z][\w&.-]{1,20}(?: [A-Z]\w{1,20}){0,2})\)"
)
_NOT_A_PARTY = re.compile(
    r"\b(?:agreements?|contract|date|part(?:y|ies)|terms?|amendment|addendum|dpa|msa|nda|eula|tos|order|sow|act"
    r"|shares|stock|plan|offering|products?|services?|software|site|website|territory|schedule|exhibit|policy|commission|provisions)$",
    re.I,
)


def has_legal_form(name: str) -> bool:
    return bool(_HAS_FORM.search(name))


def without_legal_form(name: str) -> str:
    return _FORMS_AT_END.sub("", name)


def trimmed(name: str) -> str:
    """Without the sentence's full stop, but with the dot of "Inc."."""
    return name if _ABBREVIATED.search(name) else name.rstrip(".")


def could_be_party(name: str) -> bool:
    return not _NOT_A_PARTY.search(name)


def aliases_in(text: str) -> list[str]:
    """The short names in `, a Delaware corporation ("Acme", "we" or "us")`."""
    names = _QUOTED.findall(text) or _UNQUOTED.findall(text)
    return [re.sub(r"^[Tt]he ", "", name) for name in names if could_be_party(name)]
