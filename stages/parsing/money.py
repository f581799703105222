"""Amounts of money."""

import re

from data.records.terms import Money, Number, tidy
from stages.parsing.numbers import (
    ANY_CASE,
    BLANK,
    DIGITS,
    END,
    OPENING,
    SCALES,
    WORDS,
    Found,
    found,
    from_digits,
    from_words,
)

_CODES = "USD EUR GBP CAD AUD NZD CHF JPY CNY HKD SGD INR SEK NOK DKK PLN ZAR BRL MXN ILS AED KRW"
_SIGNS = {
    **{code: code for code in _CODES.split()},
    **dict.fromkeys(["US$", "U.S.$", "US $", "U.S. $", "USD$", "USD $", "$"], "USD"),
    **dict.fromkeys(["C$", "CA$", "CAD$", "CAD $", "CDN$"], "CAD"),
    **dict.fromkeys(["A$", "AU$", "AUD$", "AUD $"], "AUD"),
    **{"NZ$": "NZD", "HK$": "HKD", "S$": "SGD", "R$": "BRL", "RMB": "CNY", "RS.": "INR"},
    **{"€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR"},
}
_NAMES = {
    "canadian dollar": "CAD",
    "australian dollar": "AUD",
    "new zealand dollar": "NZD",
    "singapore dollar": "SGD",
    "hong kong dollar": "HKD",
    "united states dollar": "USD",
    "u.s. dollar": "USD",
    "us dollar": "USD",
    "dollar": "USD",
    "buck": "USD",
    "euro": "EUR",
    "pounds sterling": "GBP",
    "british pound": "GBP",
    "pound": "GBP",
    "quid": "GBP",
    "sterling": "GBP",
    "swiss franc": "CHF",
    "yen": "JPY",
    "yuan": "CNY",
    "rupee": "INR",
}
_SIZES = SCALES | {
    "grand": 10**3,
    "k": 10**3,
    "m": 10**6,
    "mm": 10**6,
    "mn": 10**6,
    "mio": 10**6,
    "b": 10**9,
    "bn": 10**9,
}

_SIGN = rf"(?<![a-z])(?:{'|'.join(map(re.escape, sorted(_SIGNS, key=len, reverse=True)))})(?![a-z])"
_NAME = "(?:" + "|".join(re.escape(name).replace(r"\ ", r"\s{1,4}") for name in _NAMES) + r")s?\b"
_SPACED = r"(?<![\d.,])\d{1,3}(?: \d{3}){1,3}(?:,\d\d)?(?!\d)"  # "120 000,00"
_SIZE = r"(?:\s{0,3}(?:thousand|grand|million|billion|mio|bn|mn|mm)|[kmb])\b"
_AMOUNT = rf"(?:{_SPACED}|{DIGITS})(?:{_SIZE})?"
_PARTS = {"half": 0.5, "quarter": 0.25, "quarters": 0.75}
_PART = r"(?:\b(?:(?:a\s|three[\s-])?(?:half|quarters?))\s(?:of\s)?(?=a\s[mb]illion))"
# "$1.5M", "EUR 120.000,00", "$100 CAD", "50,000 euros", "half a million pounds", "Rupees Ten Thousand only"
_SUM = (
    rf"(?:{_SIGN}\s{{0,3}}(?:{_AMOUNT}|{BLANK}|\[{_AMOUNT}\])(?:\s?(?:{_NAME}|{_SIGN}(?!\s?\d)))?"
    rf"|(?:{_AMOUNT}|{_PART}?{WORDS})\s{{0,3}}(?:{_NAME}|{_SIGN}(?!\s?\d))"
    rf"|\b(?:{_NAME}|{_SIGN})\s{WORDS}(?=\s(?:only|\()|[.,;]))"
)
# A sum may be repeated in brackets, and either copy may lack the currency.
_MONEY = re.compile(
    rf"{OPENING}(?:{_SUM}(?:\s{{0,3}}\(\s?(?:{_SUM}|{WORDS})\s?\))?"
    rf"|{WORDS}\s{{0,3}}\(\s?(?:{_SUM}\s?\)|{_AMOUNT}\)\s?{_NAME}))",
    ANY_CASE,
)
_CURRENCY = re.compile(rf"(?P<sign>{_SIGN})|(?P<name>{_NAME})", ANY_CASE)
_FIGURE = re.compile(
    rf"{BLANK}|(?P<digits>{_SPACED}|{DIGITS})(?P<size>{_SIZE})?|(?P<part>{_PART})?(?P<words>{WORDS})",
    ANY_CASE,
)


def find_money(text: str, start: int = 0, end: int = END) -> list[Found[Money]]:
    """A bare "$" is read as US dollars."""
    if not _CURRENCY.search(text, start, end):
        return []
    return [found(match, _readings(match[0])) for match in _MONEY.finditer(text, start, end)]


def _readings(written: str) -> tuple[Money, ...]:
    codes = [
        _SIGNS[mark["sign"].upper()] if mark["sign"] else _named(mark["name"])
        for mark in _CURRENCY.finditer(written)
    ]
    currency = next((code for code in codes if code != "USD"), "USD")  # "$100 CAD" is not in US dollars
    amounts = [_amount(figure) for figure in _FIGURE.finditer(written) if figure["digits"] or figure["words"]]
    return tuple(Money(amount=amount, currency=currency) for amount in dict.fromkeys(amounts))


def _named(name: str) -> str:
    name = " ".join(name.lower().split())
    return _NAMES.get(name) or _NAMES[name[:-1]]


def _amount(figure: re.Match[str]) -> Number:
    if figure["words"]:
        part = re.search("half|quarters?", (figure["part"] or "").lower())
        return tidy(from_words(figure["words"]) * (_PARTS[part[0]] if part else 1))
    if figure["size"]:
        return tidy(from_digits(figure["digits"]) * _SIZES[figure["size"].strip().lower()])
    return from_digits(figure["digits"], dot_groups=True)
