"""Refuses what is no contract, which would otherwise come out as a contract without risks."""

import re
from functools import cache
from importlib.resources import files

import yaml

from data.errors import Refused

_SAMPLE_CHARACTERS = 200_000
_SURELY_A_CONTRACT = 4
"""This many different binding phrases settle it."""
_SIGNS_OF_A_KIND = 3
_WORDS_PER_SUBJECT = 50
"""Without binding wording, a contract names one of its subjects at least this often."""


def check_is_contract(plain: str) -> None:
    binding, subjects, other_kinds = _signs()
    sample = plain[:_SAMPLE_CHARACTERS]
    promises = set()
    for match in binding.finditer(sample):
        promises.add(" ".join(match[0].lower().split()))
        if len(promises) >= _SURELY_A_CONTRACT:
            return
    topics = [topic.lower() for topic in subjects.findall(sample)]
    for kind, pattern in other_kinds.items():
        signs = len({sign.lower() for sign in pattern.findall(sample)})
        if signs >= _SIGNS_OF_A_KIND + 2 * len(promises) and (
            len(promises) < 2 or _opens_as(pattern, sample)
        ):
            raise Refused(f"This looks like {kind}, not a contract.")
    weight = len(topics) + 2 * len(binding.findall(sample))
    if weight * _WORDS_PER_SUBJECT < len(sample.split()):
        raise Refused("This is not a contract: it has next to no wording about parties, duties or terms.")


def _opens_as(kind: re.Pattern[str], text: str) -> bool:
    return kind.search(text.lstrip()[:60]) is not None


@cache
def _signs() -> tuple[re.Pattern[str], re.Pattern[str], dict[str, re.Pattern[str]]]:
    signs = yaml.safe_load(files("data").joinpath("contract_signs.yaml").read_bytes())
    other_kinds = {kind: _any_of(phrases) for kind, phrases in signs["other_kinds"].items()}
    return _any_of(signs["binding"]), _any_of(signs["subjects"]), other_kinds


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=len, reverse=True)
    patterns = (re.escape(phrase).replace(r"\*", r"\w*").replace(r"\ ", " +") for phrase in longest_first)
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)
