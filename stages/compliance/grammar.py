"""Who must, may or must not do each thing that a passage mentions."""

import re
from collections import Counter
from typing import NamedTuple

from stages.compliance.vocabulary import Hit

_MOODS = {
    "must": "shall",
    "customers_task": "shall",
    "can": "may",
    "barred": "shall_not",
    "excused": "need_not",
}
_STRENGTH = {"shall": 0, "may": 1, "shall_not": 2, "need_not": 3}
"""Where markers touch, the strongest holds: "shall have no obligation to" is `need_not`."""
_PREPOSITIONS = frozenset(["of", "by", "to", "from", "for", "with", "on", "at", "against", "between"])
_CONTINUING = frozenset(["and", "or", "but", "then", "nor", "it"])
_FILLERS = frozenset(
    ["is", "are", "has", "have", "the", "a", "an", "also", "hereby", "further", "reserves", "retains", "be"]
)
_COMPARING = frozenset(["later", "less", "more", "limited", "only", "to", "exceeding", "being"])
_LABEL = re.compile(r"[a-z]|[ivx]+|\d+")
_SHORTEST_CLAUSE = 5
_SUBJECT_REACH = 60
_EXCUSE_REACH = 10
"""In words. A long disclaimer of liability does not excuse every act that it goes on to mention."""
_PASSIVES = frozenset(["notified", "informed", "told", "given", "provided", "alerted", "advised", "assisted"])


class Voice(NamedTuple):
    """The state of a sentence at one word. A list item starts in the voice in which its lead-in ended."""

    customer: bool = False
    """The customer is the subject. Any other subject, "each party" too, is taken to bind the vendor."""
    mood: str | None = None

    @property
    def stance(self) -> str:
        """As cues name it. A plain statement ("Provider deletes the data") is an undertaking."""
        if not self.customer:
            return self.mood or "shall"
        return {"may": "customer_may", "shall_not": "customer_may_not"}.get(self.mood or "", "customer_shall")


class Reading(NamedTuple):
    acts: set[str]
    """Each hit as "stance concept"."""
    stances: set[str]
    """Those that hold for more than a passing word."""
    closing: Voice


def read_grammar(words: list[str], pauses: set[int], hits: list[Hit], voice: Voice) -> Reading:
    """`pauses` holds the words that follow a mark."""
    reader = _Reader(words, pauses, hits, voice)
    by_word = reader.read()
    found = {f"{stance} {hit.concept}" for hit in hits for stance in by_word[reader.deciding_word(hit)]}
    counts = Counter(stance for stances in by_word for stance in stances)
    held = {stance for stance, count in counts.items() if count >= min(_SHORTEST_CLAUSE, len(words) / 2)}
    return Reading(found, held, reader.main or reader.voice)


class _Reader:
    """Reads a passage once from left to right, keeping its voice."""

    def __init__(self, words: list[str], pauses: set[int], hits: list[Hit], voice: Voice) -> None:
        self.words, self.pauses, self.voice = words, pauses, voice
        self.parties = {hit.end: hit for hit in hits if hit.concept in ("customer", "vendor")}
        self.markers: dict[int, list[Hit]] = {}
        for hit in hits:
            if hit.concept in _MOODS or hit.concept == "aside":
                self.markers.setdefault(hit.start, []).append(hit)
        self.main: Voice | None = None  # what an aside interrupted
        self.negated = False  # by a bare "not", which ends with its list item
        self.subject_seen = False
        self.marker_end = -1

    def read(self) -> list[tuple[str, ...]]:
        """The stances that hold at each word."""
        by_word: list[tuple[str, ...]] = []
        for at in range(len(self.words)):
            if self.main and at in self.pauses:
                self.voice, self.main = self.main, None
            self._take_subject(at)
            self._take_bare_not(at)
            for marker in self.markers.get(at, ()):
                self._take_marker(marker)
            if not self.subject_seen and (
                self.voice.mood or (at in self.parties and not self.voice.customer)
            ):
                self.subject_seen = True
                if self.voice.customer:  # "For the data provided, Customer shall" asks nothing of the vendor
                    by_word = [()] * at
            by_word.append(self._stances(at))
        self._take_subject(len(self.words))  # "Customer: (a) shall"
        return by_word

    def deciding_word(self, hit: Hit) -> int:
        """A phrase such as "right to audit" holds its own marker, so its last word decides."""
        return hit.end - 1 if hit.start in self.markers else hit.start

    def _stances(self, at: int) -> tuple[str, ...]:
        voice, main = self.voice, self.main
        if voice.mood == "need_not":
            return (voice.stance,) if at - self.marker_end <= _EXCUSE_REACH else ()
        if main and main.mood == "need_not":
            return ()  # "does not promise that the data will be secure"
        if main and main.mood != "may" and voice.mood != "shall_not":
            return voice.stance, main.stance  # "shall ensure that staff who may see it are bound"
        return (voice.stance,)

    def _take_subject(self, at: int) -> None:
        """Before any marker, the latest party is the subject: "Customer instructs Provider to delete"."""
        if self.voice.mood is None and (party := self._subject_ending(at)):
            start = party.start - (self.words[party.start - 1 : party.start] == ["the"])
            opens_clause = start == 0 or start in self.pauses or at == len(self.words)
            self.voice = Voice(party.concept == "customer" and opens_clause)

    def _take_bare_not(self, at: int) -> None:
        """A "not" that is apart from its "shall": "shall keep it and not sell it", "shall: (a) not sell"."""
        words = self.words
        if self.negated and self._is_label(at):
            self.voice, self.negated = Voice(self.voice.customer, "shall"), False
        if words[at] not in ("not", "neither") or _COMPARING.intersection(words[at + 1 : at + 2]):
            return
        opens_item = at == 0 or at in self.pauses or words[at - 1] in _CONTINUING
        if opens_item and not self.main and (self.voice.mood == "shall" or not self.subject_seen):
            self.voice = Voice(self.voice.customer, "shall_not")
            self.negated = not self._is_label(at + 1)  # "not (i) sell, (ii) share" bans both

    def _take_marker(self, marker: Hit) -> None:
        voice = self.voice
        if marker.concept == "aside":
            if not self.main and (voice.mood or self.words[marker.start] == "who"):
                self.main = voice
            return
        mood = _MOODS[marker.concept]
        if self._extends_last(marker):
            self.voice = Voice(voice.customer, max(mood, voice.mood or mood, key=_STRENGTH.__getitem__))
        else:
            self.voice = Voice(self._is_customers(marker), mood)
        self.marker_end = max(self.marker_end, marker.end)

    def _extends_last(self, marker: Hit) -> bool:
        """As in "shall have no duty" and "does not grant Provider the right to"."""
        if self.marker_end < 0 or marker.start - self.marker_end > 4:
            return False
        between = self.words[self.marker_end : marker.start]
        if self.words[marker.start] == "right":
            return _CONTINUING.isdisjoint(between) and "has" not in between
        return _FILLERS.issuperset(between)

    def _is_customers(self, marker: Hit) -> bool:
        words, at = self.words, marker.start
        if marker.concept == "customers_task":
            return True
        if _PASSIVES.intersection(words[marker.end : marker.end + 3]) and "be" in words[at : marker.end + 2]:
            return False  # "Customer will be notified" is the vendor's duty
        while at and words[at - 1] in _FILLERS:
            at -= 1
        if party := self._subject_ending(at):
            return party.concept == "customer"
        if at and at not in self.pauses and words[at - 1] not in _CONTINUING:
            return False  # a name that we don't know
        if self.voice.mood and words[at - 1 : at] != ["it"]:
            return self.voice.customer
        earlier = (self._subject_ending(end) for end in range(max(0, at - _SUBJECT_REACH), at))
        return next((party.concept == "customer" for party in earlier if party), self.voice.customer)

    def _is_label(self, at: int) -> bool:
        return {at, at + 1} <= self.pauses and bool(_LABEL.fullmatch("".join(self.words[at : at + 1])))

    def _subject_ending(self, end: int) -> Hit | None:
        """The party named just before `end`, unless it is an object or an owner: "to Customer's staff"."""
        party = self.parties.get(end)
        if not party or self.words[end : end + 1] in (["s"], ["data"], ["personal"]):
            return None
        before = [w for w in self.words[max(0, party.start - 3) : party.start] if w not in ("the", "data")]
        return None if before and before[-1] in _PREPOSITIONS else party
