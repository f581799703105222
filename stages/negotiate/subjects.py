"""The facts that a rule or a legal duty is about."""

from collections.abc import Iterable

from data.catalogue import catalogue
from data.conditions import Comparison, Condition, Joined, LawNotAccepted, Stated, parse_condition


def named_in(*lines: str) -> frozenset[str]:
    """The facts and terms that a line quotes when it holds."""
    return frozenset(name for line in lines if line for name in _named(parse_condition(line)))


def _named(condition: Condition) -> list[str]:
    match condition:
        case Stated():
            return [condition.name, *condition.also]
        case Comparison():
            return [condition.name]
        case LawNotAccepted():
            return ["governing_law"]
        case Joined():
            named = [names for part in condition.parts if condition.word != "not" and (names := _named(part))]
            # Of "a and b", the first is the point and the second its circumstance.
            return [name for names in (named[:1] if condition.word == "and" else named) for name in names]


def topics_of(names: Iterable[str]) -> set[str]:
    return {catalogue()[name].topic for name in names if name in catalogue()}


def in_words(facts: Iterable[str]) -> str:
    """Three at most, each in quotation marks and without its party."""
    names = (fact.partition("_")[2] if catalogue()[fact].mirror else fact for fact in sorted(facts))
    return " and ".join(f'"{name}"' for name in list(dict.fromkeys(names))[:3]).replace("_", " ")
