"""Find the passages that give a part of a term: by its cues, and by a second opinion where none matches."""

from bisect import bisect_left
from weakref import WeakKeyDictionary

from data.regulations import scope, terms
from data.regulations.schema import Part, Term
from stages.compliance import model
from stages.compliance.contract import Contract, Passage
from stages.linear import Floats

_NEAR = 2500
"""In characters from a mention of data. Further off, a clause on audits is about something else."""
_FEWEST_WORDS = 4
_LONGEST_TITLE = 7
_MOST_EMBEDDED = 40
"""For each part."""


def by_cues(contract: Contract, term: Term, part: Part) -> list[Passage]:
    """Best first."""
    found = contract.find(part.cues, term.heading)
    if loose := contract.find(part.loose_cues, term.heading):
        taken = _taken(contract, but_for=term).union(found)
        found += [passage for passage in loose if passage not in taken]
    return [passage for passage in found if passage.concepts.isdisjoint(term.not_about)]


def by_opinion(contract: Contract, term: str, part: str) -> list[Passage]:
    """The passages that the model takes to give the part although no cue does, likeliest first."""
    wanted = terms()[term].parts[part]
    if not wanted.second_opinion:
        return []
    if contract not in _opinions:
        _opinions[contract] = _Opinions(contract)
    return _opinions[contract].giving(f"{term}.{part}", set(by_cues(contract, terms()[term], wanted)))


def may_give(label: str, clause: Passage) -> bool:
    """The model knows a clause's subject better than who is bound by it, so the grammar has a veto."""
    name, part = label.split(".")
    term = terms()[name]
    opinion = term.parts[part].second_opinion
    if opinion is None:
        return False
    negations = ["excused"] if "shall_not" in opinion.stances else ["excused", "barred"]
    return (
        clause.concepts.isdisjoint([*opinion.lacks, *term.not_about, *negations, "means"])
        and not any(clause.concepts.isdisjoint(names.split(" or ")) for names in opinion.has)
        and not clause.grammar.stances.isdisjoint(opinion.stances)
    )


class _Opinions:
    """The model's reading of one contract. A clause is embedded only for a part that it may give."""

    def __init__(self, contract: Contract) -> None:
        self.model = model.load()
        self.clauses = [
            (passage, clause)
            for passage in _readable(contract)
            for clause in [passage, *contract.clauses(passage)]
            if len(clause.words) >= _FEWEST_WORDS
        ]
        self.marked = model.features([clause for _, clause in self.clauses])
        self.by_words = self.model.probabilities(self.marked)
        self.by_meaning: dict[int, Floats] = {}

    def giving(self, label: str, settled: set[Passage]) -> list[Passage]:
        column = self.model.parts.index(label)
        chances = self.by_words[:, column]
        likely = sorted(
            (chances >= model.WORTH_EMBEDDING).nonzero()[0].tolist(), key=lambda row: -chances[row]
        )
        rows = [
            r for r in likely if self.clauses[r][0] not in settled and may_give(label, self.clauses[r][1])
        ]
        rows = rows[:_MOST_EMBEDDED]
        if new := [row for row in rows if row not in self.by_meaning]:
            vectors = model.meanings([self.clauses[row][1] for row in new])
            self.by_meaning.update(zip(new, self.model.probabilities(self.marked[new], vectors), strict=True))
        sure = [row for row in rows if self.by_meaning[row][column] >= model.SURE]
        sure.sort(key=lambda row: -self.by_meaning[row][column])
        return list(dict.fromkeys(self.clauses[row][0] for row in sure))


_opinions: WeakKeyDictionary[Contract, _Opinions] = WeakKeyDictionary()


def _readable(contract: Contract) -> list[Passage]:
    """Passages near a mention of data, but for those that work against any term."""
    about_data = {*scope().signs, *scope().faint_signs, "any_data"}
    mentions = [p.start for p in contract.passages if not about_data.isdisjoint(p.concepts)]
    faulty = set(contract.find([cue for term in terms().values() for f in term.faults for cue in f.cues]))
    return [
        passage
        for passage in contract.passages
        if passage not in faulty
        and not _is_bare(contract, passage)
        and bisect_left(mentions, passage.start - _NEAR) < bisect_left(mentions, passage.start + _NEAR)
    ]


def _is_bare(contract: Contract, passage: Passage) -> bool:
    """A title or a table's row names subjects and promises nothing."""
    text = contract.document.text[passage.start : passage.end]
    is_title = len(passage.words) <= _LONGEST_TITLE and text[-1].isalnum() and ":" not in text
    return (is_title and not passage.lead_in) or (text.count("|") > 1 and "must" not in passage.concepts)


def _taken(contract: Contract, but_for: Term) -> set[Passage]:
    """The passages that give another core term."""
    others = (terms()[name] for name in scope().core_terms if terms()[name] is not but_for)
    return set(contract.find([cue for term in others for part in term.parts.values() for cue in part.cues]))
