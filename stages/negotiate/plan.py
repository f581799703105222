"""Decide what happens to each offending sentence, and where each ask's wording goes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from data.records.document import Document
from data.records.extraction import Extraction
from stages.negotiate.asks import Ask
from stages.negotiate.grammar import COMMON_OPENING
from stages.negotiate.mend import Mend, mend
from stages.negotiate.recipes import style
from stages.negotiate.sentence import Change, Limb, Sentence
from stages.negotiate.strike import offending_limbs, other_topics, replace_whole, strike_limbs
from stages.negotiate.targets import NEAR_SENTENCES, Targets
from stages.negotiate.voice import Voice

LONG_STRIKE_CHARACTERS = 400
"""A longer passage is likely to hold more than the one offence."""
_CHECK = "check that nothing needed is lost."

Point = tuple[Ask, int]
"""An ask, and the index of a sentence that offends it."""


@dataclass(eq=False)
class Treatment:
    """One ask's way with one sentence: it is mended, struck in part or whole, or kept and overridden."""

    ask: Ask
    mended: Mend | None = None
    struck: set[Limb] = field(default_factory=set)
    caution: str = ""
    is_repeat: bool = False

    @property
    def is_kept(self) -> bool:
        return not (self.mended or self.struck)

    @property
    def reach(self) -> list[Change]:
        return self.mended.changes if self.mended else [Change(x.start, x.end + 1, "") for x in self.struck]


@dataclass(eq=False)
class Revision:
    """All that happens to one sentence."""

    index: int
    start: int
    end: int
    sentence: Sentence
    treatments: list[Treatment] = field(default_factory=list)
    wordings: list[str] = field(default_factory=list)
    """Our own sentences, which follow it or take its place."""

    @property
    def struck(self) -> set[Limb]:
        return {limb for treatment in self.treatments for limb in treatment.struck}

    @property
    def is_struck(self) -> bool:
        return bool(self.struck) and len(self.struck) == len(self.sentence.limbs)

    def changes(self, with_wording: bool = True) -> list[Change]:
        sentence = self.sentence
        wording = " ".join(self.wordings) if with_wording else ""
        wording = wording.upper() if sentence.shouts else wording
        if self.is_struck:
            return [replace_whole(sentence, wording)]
        changes = [change for t in self.treatments if t.mended for change in t.mended.changes]
        changes += strike_limbs(sentence, self.struck) if self.struck else []
        if wording:
            size = len(sentence.text)
            changes.append(
                Change(size, size, f" {wording}")
                if sentence.is_stopped
                else Change(sentence.words_end, size, f". {wording}")
            )
        return changes


class Plan:
    def __init__(
        self, document: Document, extraction: Extraction, voice: Voice, asks: list[Ask], steps: Counter[Point]
    ) -> None:
        """`steps` counts how often a smaller edit has been tried on a sentence, and has failed."""
        self._steps = steps
        self._document = document
        self._extraction = extraction
        self._voice = voice
        self._targets = Targets(document, voice, asks)
        self.revisions: dict[int, Revision] = {}
        self.cautions: dict[Ask, str] = {}
        self.worded: dict[str, Revision] = {}
        """Where each wording stands, so that none is written twice."""
        self.homeless: set[Ask] = set()
        """Asks whose wording has no sentence to follow, and so needs a paragraph of its own."""
        treated = {ask: list(self._treat_all(ask)) for ask in asks}
        for revision in self.revisions.values():
            self._settle_clashes(revision)
            for treatment in revision.treatments:
                # Struck for another ask, so nothing is left to override.
                if treatment.is_kept and revision.is_struck:
                    treatment.struck, treatment.caution = revision.struck, ""
        for ask, treatments in treated.items():
            self._place_wording(ask, treatments)

    def _revisions_for(self, ask: Ask) -> Iterator[Revision]:
        chosen, spared = self._targets.to_change(ask)
        if places := [place for index in spared if (place := self._targets.citation(index))]:
            self.cautions[ask] = f"Also flagged, but left as drafted: {'; '.join(dict.fromkeys(places))}."
        for index in chosen:
            if index not in self.revisions:
                self.revisions[index] = Revision(
                    index, *self._document.sentences[index], self._targets[index]
                )
            yield self.revisions[index]

    def _treat_all(self, ask: Ask) -> Iterator[tuple[Revision, Treatment]]:
        recipes = ask.edits.recipes
        for rank, revision in enumerate(self._revisions_for(ask)):
            mended = mend(revision.sentence, recipes, ask.wording, self._voice)
            treatment = Treatment(ask, mended, is_repeat=rank > 0)
            if not mended:
                self._strike(revision, treatment)
            for _ in range(self._steps[ask, revision.index]):
                treatment = self._firmer(revision, treatment)
            # A repeated figure changes too, but its proviso is said once.
            if treatment.mended and treatment.mended.effect == "settles":
                recipes = tuple(r.model_copy(update={"add": ""}) if r.figure else r for r in recipes)
            revision.treatments.append(treatment)
            yield revision, treatment

    def _firmer(self, revision: Revision, tried: Treatment) -> Treatment:
        """The next larger edit, unless it would cost words on another matter."""
        firmer = Treatment(tried.ask, is_repeat=tried.is_repeat)
        self._strike(revision, firmer, whole=not tried.mended)
        is_list = revision.sentence.limbs[-1].kind == "item"
        return tried if firmer.caution or (is_list and not tried.mended) else firmer

    def _strike(self, revision: Revision, treatment: Treatment, whole: bool = False) -> None:
        """Words that can't safely go are kept. Any other loss is pointed out."""
        sentence, ask = revision.sentence, treatment.ask
        limbs = set(sentence.limbs) if whole else offending_limbs(sentence, ask.edits.about, ask.clause_type)
        answered = {other.ask.clause_type for other in revision.treatments}
        others = [topic for topic in other_topics(sentence, limbs, ask.clause_type) if topic not in answered]
        cues = [words for words in (ask.edits.about, ask.edits.sequel) if words]
        unusual = cues and not any(map(sentence.has, cues))
        is_long = sum(limb.end - limb.words for limb in limbs) > LONG_STRIKE_CHARACTERS
        is_needed = ask.edits.keep and any(sentence.has(ask.edits.keep, limb) for limb in limbs)

        why_kept = ""
        if stated := [topic for topic in self._terms_stated(revision, limbs, ask) if topic not in answered]:
            why_kept = f"also deals with {_names(stated)}"
        elif (unusual and (others or is_long or sentence.defined_term)) or (others and treatment.is_repeat):
            why_kept = "may be about another matter"
        elif not limbs or is_needed or self._is_relied_on(revision):
            why_kept = "is one that other words depend on"

        treatment.mended = None
        if why_kept and ask.wording:
            treatment.caution = f"The sentence {why_kept}, so it is kept and overridden."
            return
        treatment.struck = limbs
        if others:
            treatment.caution = f"The struck words also touch on {_names(others)}: {_CHECK}"
        elif unusual:
            treatment.caution = f"The struck words are not the usual ones for this point: {_CHECK}"
        elif is_long:
            treatment.caution = f"A long passage is struck: {_CHECK}"

    def _is_relied_on(self, revision: Revision) -> bool:
        """It opens a list, or defines a term that is used beyond the sentences around it."""
        if revision.sentence.text.endswith(":"):
            return True
        term, text = revision.sentence.defined_term, self._document.plain
        around = self._document.sentences[max(revision.index - 1, 0) : revision.index + 2]
        return bool(term and text.count(term) > text.count(term, around[0][0], around[-1][1]))

    def _terms_stated(self, revision: Revision, limbs: set[Limb], ask: Ask) -> Iterator[str]:
        """The topics of the deal's other terms that rest on these words."""
        terms = dict(self._extraction.terms)
        for name, topic in style().deal_terms.items():
            is_here = any(revision.start <= quote.start < revision.end for quote in terms[name].evidence)
            if terms[name].value and is_here and topic not in (ask.clause_type, ask.edits.restates):
                words = style().topics[topic].words
                if any(revision.sentence.has(words, limb) for limb in limbs):
                    yield topic

    def _settle_clashes(self, revision: Revision) -> None:
        """Where two asks want the same words and one is a mend, it gives way and uses its wording."""
        for first, second in combinations(revision.treatments, 2):
            giving_way = second if second.mended else first
            if giving_way.mended and any(a.clashes(b) for a in first.reach for b in second.reach):
                other = first if giving_way is second else second
                taken = {(change.start, change.end) for change in other.reach if other.mended}
                rest = [c for c in giving_way.reach if (c.start, c.end) not in taken]
                if len(rest) < len(giving_way.reach):  # both change one figure, and once is enough
                    giving_way.mended = Mend(rest, giving_way.mended.effect)
                else:
                    self._strike(revision, giving_way)
                return self._settle_clashes(revision)
        return None

    def _place_wording(self, ask: Ask, treatments: list[tuple[Revision, Treatment]]) -> None:
        """Once, at the strongest sentence that needs it, unless a mended sentence already says as much."""
        kept = [revision for revision, t in treatments if t.is_kept]
        needy = [r for r, t in treatments if t.struck or (t.mended and t.mended.effect == "clears")]
        settled = any(t.mended and t.mended.effect == "settles" for _, t in treatments)
        ended = [revision for revision in kept if revision.sentence.is_stopped]
        hosts = ended if kept else [] if settled else [r for r in needy if not r.sentence.is_in_list]
        if not hosts and (kept or (needy and not settled)):
            self.homeless.add(ask)
        elif hosts and ask.wording and ask.wording not in self.worded:
            close = [host for host in hosts if abs(host.index - hosts[0].index) <= NEAR_SENTENCES]
            host = self.worded[ask.wording] = min(close, key=lambda host: host.index)
            host.wordings.append(self._voice.sentences(overriding(ask.wording) if kept else ask.wording))


def overriding(wording: str) -> str:
    """Wording that prevails over words which we had to leave."""
    is_name = re.match(r"[A-Z](?:[A-Z]|\w+ [A-Z])", wording) and not COMMON_OPENING.match(wording)
    return f"{style().override} {wording if is_name else wording[0].lower() + wording[1:]}"


def _names(topics: list[str]) -> str:
    return " and ".join(style().topics[topic].name for topic in topics[:3])
