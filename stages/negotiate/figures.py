"""Rewrite a figure in the drafter's own style: "one hundred eighty (180) days" becomes "thirty (30) days"."""

import re

from data.records.terms import Number, Period, tidy
from stages.parsing.numbers import CARDINALS, DIGITS, WORDS, read_number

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
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if count >= size:
            rest = f" {in_words(count % size)}" if count % size else ""
            return f"{in_words(count // size)} {name}{rest}"
    return _NAMES.get(count) or f"{_NAMES[count - count % 10]}-{_NAMES[count % 10]}"


def restyle_number(written: str, number: Number) -> str:
    """Words stay words and digits stay digits, and whatever stands around them is kept."""
    return _FIGURE.sub(
        lambda figure: _cased_like(figure[0], in_words(number)) if figure["words"] else str(number), written
    )


def follow_figures(wording: str, old_position: str, new_position: str) -> str:
    """Carry a change of figures in a position, such as "Net 30" to "Net 45", into the wording for it."""
    old, new = (
        [read_number(n[0]) for n in re.finditer(DIGITS, text)] for text in (old_position, new_position)
    )
    changed = {before: after[0] for before, after in zip(old, new, strict=False) if before != after}
    if len(old) != len(new) or not changed:
        return wording

    def follow(figure: re.Match[str]) -> str:
        number = changed.get(read_number(figure[0]))
        return figure[0] if number is None else restyle_number(figure[0], number)

    return _FIGURE.sub(follow, wording)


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
