"""Who must, may or must not do each thing that a passage mentions."""

import re
from typing import NamedTuple

from stages.compliance.vocabulary import Hit

_MOODS = {"must": "shall", "can": "may", "barred": "shall_not", "excused": "need_not"}
_STRENGTH = {"shall": 0, "may": 1, "shall_not": 2, "need_not": 3}
"""Where markers touch, the strongest holds: "shall have no obligation to" is `need_not`."""
_PREPOSITIONS = frozenset(["of", "by", "to", "from", "for", "with", "on", "at", "against", "between"])
_CONTINUING = frozenset(["and", "or", "but", "then", "nor", "it"])
_FILLERS = frozenset(
    ["is", "are", "has", "have", "the", "a", "an", "also", "hereby", "further", "reserves", "retains", "be"]
)
_COMPARING = frozenset(["later", "less", "more", "limited", "only", "to", "exceeding", "being"])
_LABEL = re.compile(r"[a-z]|[ivx]+|\d+")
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


def stances(words: list[str], pauses: set[int], hits: list[Hit], voice: Voice) -> tuple[set[str], Voice]:
    """Each hit as "stance concept", and the closing voice. `pauses` holds the words that follow a mark."""
    parties = {hit.end: hit for hit in hits if hit.concept in ("customer", "vendor")}
    markers: dict[int, list[Hit]] = {}
    for hit in hits:
        if hit.concept in _MOODS or hit.concept == "aside":
            markers.setdefault(hit.start, []).append(hit)

    by_word: list[tuple[str, ...]] = []
    subject_seen = False
    main: Voice | None = None  # what an aside interrupted
    negated = False  # by a bare "not", which ends with its list item
    marker_end = -1
    for at in range(len(words)):
        if main and at in pauses:
            voice, main = main, None
        if voice.mood is None and (party := _subject_ending(at, words, parties)):
            voice = Voice(party.concept == "customer" and _opens_clause(party, words, pauses))
        if negated and at in pauses and at + 1 in pauses and _LABEL.fullmatch(words[at]):
            voice, negated = Voice(voice.customer, "shall"), False
        if voice.mood == "shall" and not main and _is_bare_not(at, words, pauses):
            voice, negated = Voice(voice.customer, "shall_not"), True
        for marker in markers.get(at, ()):
            if marker.concept == "aside":
                main = main or (voice if voice.mood or words[at] == "who" else None)
                continue
            mood = _MOODS[marker.concept]
            if marker_end >= 0 and _extends(words[max(marker_end, at - 5) : at], words[at]):
                voice = Voice(voice.customer, max(mood, voice.mood or mood, key=_STRENGTH.__getitem__))
            else:
                voice = Voice(_is_customer(marker, words, pauses, parties, voice), mood)
            marker_end = max(marker_end, marker.end)
        if voice.customer and voice.mood and not subject_seen:
            by_word = [()] * at  # "For the data provided, Customer shall" puts nothing on the vendor
        subject_seen = subject_seen or bool(voice.mood) or (not voice.customer and at in parties)
        by_word.append(_stances_at(voice, main, at - marker_end))
    if voice.mood is None and (party := _subject_ending(len(words), words, parties)):
        voice = Voice(party.concept == "customer")  # "Customer: (a) shall"
    found = {f"{stance} {hit.concept}" for hit in hits for stance in by_word[_deciding(hit, markers)]}
    return found, main or voice


def _extends(between: list[str], word: str) -> bool:
    """Whether a marker goes with the one before: "shall have no duty", "does not grant Provider the right to"."""
    if word == "right":
        return len(between) <= 4 and _CONTINUING.isdisjoint(between) and "has" not in between
    return len(between) <= 3 and _FILLERS.issuperset(between)


def _stances_at(voice: Voice, main: Voice | None, words_since_marker: int) -> tuple[str, ...]:
    if voice.mood == "need_not":
        return (voice.stance,) if words_since_marker <= _EXCUSE_REACH else ()
    if main and main.mood == "need_not":
        return ()  # "does not promise that the data will be secure"
    if main and main.mood in (None, "shall", "shall_not") and voice.mood != "shall_not":
        return voice.stance, main.stance  # "shall ensure that staff who may see it are bound"
    return (voice.stance,)


def _is_bare_not(at: int, words: list[str], pauses: set[int]) -> bool:
    """A "not" that is apart from its "shall": "shall keep it safe and not sell it", "shall: (a) not sell"."""
    if words[at] not in ("not", "neither") or _COMPARING.intersection(words[at + 1 : at + 2]):
        return False
    return at == 0 or at in pauses or words[at - 1] in _CONTINUING


def _deciding(hit: Hit, markers: dict[int, list[Hit]]) -> int:
    """A phrase such as "is responsible" or "right to audit" holds its own marker, so its last word decides."""
    return hit.end - 1 if hit.start in markers else hit.start


def _is_customer(
    marker: Hit, words: list[str], pauses: set[int], parties: dict[int, Hit], voice: Voice
) -> bool:
    at = marker.start
    if _PASSIVES.intersection(words[marker.end : marker.end + 3]) and "be" in words[at : marker.end + 2]:
        return False  # "Customer will be notified" is the vendor's duty
    while at and words[at - 1] in _FILLERS:
        at -= 1
    if party := _subject_ending(at, words, parties):
        return party.concept == "customer"
    if at and at not in pauses and words[at - 1] not in _CONTINUING:
        return False
    if voice.mood and words[at - 1 : at] != ["it"]:
        return voice.customer
    earlier = (_subject_ending(end, words, parties) for end in range(max(0, at - 60), at))
    return next((party.concept == "customer" for party in earlier if party), voice.customer)


def _opens_clause(party: Hit, words: list[str], pauses: set[int]) -> bool:
    at = party.start - (words[party.start - 1 : party.start] == ["the"])
    return at == 0 or at in pauses


def _subject_ending(end: int, words: list[str], parties: dict[int, Hit]) -> Hit | None:
    """The party named just before `end`, unless it is an object or an owner ("to Customer", "Customer's")."""
    party = parties.get(end)
    if not party or words[end : end + 1] in (["s"], ["data"], ["personal"]):
        return None
    before = [word for word in words[max(0, party.start - 3) : party.start] if word not in ("the", "data")]
    return None if before and before[-1] in _PREPOSITIONS else party
