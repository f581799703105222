"""Rewrite a figure in the drafter's own style: "one hundred eighty (180) days" becomes "thirty (30) days"."""

import re

from data.records.terms import Number, Period, tidy
from stages.parsing.numbers import CARDINALS, DIGITS, WORDS

_NAMES = {number: word for word, number in reversed(CARDINALS.items())}
_ARTICLE = re.compile(r"^(?:half\s+)?an?\b", re.I)
_FIGURE = re.compile(rf"(?P<words>{WORDS}|{_ARTICLE.pattern})|{DIGITS}", re.I)
_UNIT = re.compile(
    r"(?:(?:business|working|banking)[\s-]+)?(?:hour|hr|day|week|fortnight|month|mo|quarter|year|yr|decade)"
    r"(?P<plural>s|\(s\))?(?:\s+and\s+a\s+half)?$",
    re.I,
)


def in_words(number: Number) -> str:
    whole, _, decimals = str(number).partition(".")
    if decimals:
        return " ".join([in_words(int(whole)), "point", *(_NAMES[int(digit)] for digit in decimals)])
    count = int(whole)
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if count >= size:
            rest = f" {in_words(count % size)}" if count % size else ""
            return f"{in_words(count // size)} {name}{rest}"
    return _NAMES.get(count) or f"{_NAMES[count - count % 10]}-{_NAMES[count % 10]}"


def restyle_number(written: str, number: Number) -> str:
    """Words stay words and digits stay digits, and whatever stands around them is kept."""
    return _FIGURE.sub(
        lambda figure: _cased_like(figure[0], in_words(number)) if figure["words"] else str(number), written
    )


def restyle_period(written: str, theirs: Period, ours: Period) -> str:
    """A year is written as twelve months for a drafter who counts in months, and the other way round."""
    if theirs.unit == "months" and ours.unit == "years":
        ours = Period(count=ours.months, unit="months")
    elif theirs.unit == "years" and ours.unit == "months" and ours.count % 12 == 0:
        ours = Period(count=tidy(ours.count / 12), unit="years")
    unit = _UNIT.search(written)
    assert unit  # every period ends in its unit
    number = written[: unit.start()]
    if ours.unit == "hours":
        number = re.sub(r"(?i)calendar\s+", "", number)
    as_adjective = not unit["plural"] and (
        number.endswith("-") or (theirs.count != 1 and not _ARTICLE.match(number))
    )  # "a 90-day period"
    name = ours.unit.replace("_", " ")
    name = name.removesuffix("s") if as_adjective or ours.count == 1 else name
    return restyle_number(number, ours.count) + _cased_like(unit[0], name)


def _cased_like(model: str, words: str) -> str:
    if model.isupper() and len(model) > 1:
        return words.upper()
    return words.title() if model.istitle() else words
