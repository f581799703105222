"""Decide what happens to each offending sentence, and where each ask's wording goes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from stages.negotiate.asks import Ask
from stages.negotiate.grammar import COMMON_OPENING
from stages.negotiate.mend import Mend, mend, with_figures
from stages.negotiate.recipes import style
from stages.negotiate.sentence import Change, Limb, Sentence
from stages.negotiate.strike import offending_limbs, replace_whole, strike_limbs
from stages.negotiate.subjects import in_words, topics_of
from stages.negotiate.targets import NEAR_PASSAGES, Targets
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
        wording = (", " if sentence.is_point else " ").join(self.wordings) if with_wording else ""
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
    def __init__(self, targets: Targets, voice: Voice, asks: list[Ask], steps: Counter[Point]) -> None:
        """`steps` counts how often a smaller edit has been tried on a sentence, and has failed."""
        self._steps = steps
        self._voice = voice
        self.targets = targets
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
        chosen, spared = self.targets.to_change(ask)
        if places := [place for index in spared if (place := self.targets.citation(index))]:
            self.cautions[ask] = f"Also flagged, but left as drafted: {'; '.join(dict.fromkeys(places))}."
        for index in dict.fromkeys(self._where_to_edit(index, ask) for index in chosen):
            if index not in self.revisions:
                self.revisions[index] = Revision(
                    index, *self.targets.passages[index][:2], self.targets[index]
                )
            yield self.revisions[index]

    def _where_to_edit(self, index: int, ask: Ask) -> int:
        """One mend to a lead-in, such as "Vendor is not liable for:", does for all its items."""
        opener = self.targets.lead_in(index)
        if opener is None or self._steps[ask, opener]:
            return index
        return opener if mend(self.targets[opener], ask.edits.recipes, ask.wording, self._voice) else index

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
        by_limb = self.targets.facts_by_limb(revision.index)
        limbs = set(sentence.limbs) if whole else offending_limbs(sentence, by_limb, ask.subject)
        lost = self.targets.facts(revision.index).difference(*(by_limb[x] for x in by_limb if x not in limbs))
        asks = [ask, *(other.ask for other in revision.treatments if not other.is_kept)]
        topics = topics_of(name for each in asks for name in each.subject)
        others = {fact for fact in lost if not topics & topics_of([fact])}
        needed = lost.intersection(
            ask.needed, *(other.ask.needed for other in revision.treatments if other.struck)
        )
        is_sequel = ask.edits.sequel and sentence.has(ask.edits.sequel)
        unusual = not (is_sequel or self.targets.is_on_subject(revision.index, ask))
        is_long = sum(limb.end - limb.words for limb in limbs) > LONG_STRIKE_CHARACTERS

        why_kept = ""
        if needed:
            why_kept = f"also deals with {in_words(needed)}"
        elif (unusual and is_long) or (others and treatment.is_repeat):
            why_kept = "may be about another matter"
        elif not limbs or sentence.defined_term or (sentence.lead_in_end and sentence.limbs[0] in limbs):
            why_kept = "is one that other words depend on"

        treatment.mended = None
        if needed or (why_kept and ask.wording):
            treatment.caution = f"The sentence {why_kept}, so it is kept and overridden."
            return
        treatment.struck = limbs
        if others:
            treatment.caution = f"The struck words also touch on {in_words(others)}: {_CHECK}"
        elif unusual:
            treatment.caution = f"The struck words are not the usual ones for this point: {_CHECK}"
        elif is_long:
            treatment.caution = f"A long passage is struck: {_CHECK}"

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
        ended = [r for r in kept if r.sentence.is_stopped and not r.sentence.is_point]
        hosts = ended if kept else [] if settled else [r for r in needy if not r.sentence.is_in_list]
        if (kept and not ask.wording) or (not hosts and (kept or (needy and not settled))):
            self.homeless.add(ask)
        elif hosts and ask.wording and ask.wording not in self.worded:
            close = [host for host in hosts if abs(host.index - hosts[0].index) <= NEAR_PASSAGES]
            host = self.worded[ask.wording] = min(close, key=lambda host: host.index)
            said = self._voice.sentences(overriding(ask.wording) if kept else ask.wording)
            host.wordings.append(self._as_a_point(ask) if host.sentence.is_point else said)

    def _as_a_point(self, ask: Ask) -> str:
        """Our position as one point of a note: the rule's short form, or its wording without the stops."""
        if ask.edits.point:
            return self._voice.say(with_figures(ask.edits.point, ask.wording))
        return self._voice.say(
            "; ".join(map(_mid_sentence, re.split(r"\. (?=[A-Z{])", ask.wording.rstrip("."))))
        )


def overriding(wording: str) -> str:
    """Wording that prevails over words which we had to leave."""
    return f"{style().override} {_mid_sentence(wording)}"


def _mid_sentence(wording: str) -> str:
    is_name = re.match(r"[A-Z](?:[A-Z]|\w+ [A-Z])", wording) and not COMMON_OPENING.match(wording)
    return wording if is_name else wording[0].lower() + wording[1:]
