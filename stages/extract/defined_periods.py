"""Lengths of time that a clause gives by name, as in "within the Payment Period"."""

import re
from dataclasses import replace

from data.records.terms import Period
from stages.extract.findings import Finding
from stages.extract.passages import Contract, Passage
from stages.parsing import Found, find_deadlines

_NAMED = re.compile(r"\bthe ((?:[A-Z][a-z]{1,20} ){1,3}(?:Period|Window|Deadline))\b")


class DefinedPeriods:
    def __init__(self, contract: Contract) -> None:
        self._contract = contract
        self._used: dict[str, Passage] = {}

    def find(self, text: str) -> list[Found[Period]]:
        """The periods in a text, each defined name read as the period that its definition gives."""
        periods = find_deadlines(text)
        for match in _NAMED.finditer(text):
            meaning = self._contract.meaning(match[1])
            if meaning and (defined := find_deadlines(meaning.text)):
                self._used[match[1]] = meaning
                periods.append(replace(defined[0], start=match.start(), end=match.end()))
        return sorted(periods, key=lambda period: period.start)

    def with_definitions(self, finding: Finding[Period]) -> Finding[Period]:
        """Add to the evidence the definitions that it relies on."""
        meanings = [
            meaning for name, meaning in self._used.items() if any(name in p.text for p in finding.passages)
        ]
        return replace(finding, passages=(*finding.passages, *meanings))
