"""Decide whether a contract breaks a built-in clause rule: figures first, then the model, then context."""

from collections.abc import Mapping

from data.playbook import Rule
from stages.risk.case import Breach, Case
from stages.risk.figures import Grade, Measurement, measure, measure_cap
from stages.risk.sentences import Sentence
from stages.risk.signs import Reading, guide

SURE = 0.5
"""The margin of a sentence that shows one of a rule's `sure` signs."""
EMPHATIC = 0.8
"""A margin at which a sentence stands against a fair figure or a protection elsewhere."""


def judge(case: Case, rule: Rule, margins: Mapping[Sentence, float]) -> Breach | None:
    reading = guide().rules[rule.id]
    measurements = _measurements(case, rule, reading, margins)
    crossed = sorted((m for m in measurements if m.grade >= Grade.FLAG), key=lambda m: -m.grade)
    suspects = _suspects(case, reading, margins)
    if not crossed:
        suspects = _not_answered(case, reading, suspects, measurements)
    else:
        fair = {s for m in measurements if m.grade < Grade.FLAG for s in m.sentences}
        suspects = [sentence for sentence in suspects if sentence not in fair]
    sentences = list(dict.fromkeys([s for m in crossed for s in m.sentences] + suspects))
    if not sentences and not crossed:
        notes = [m for m in measurements if m.grade == Grade.NOTE]
        quoted = list(dict.fromkeys(s for m in notes for s in m.sentences))
        return Breach(quoted, [m.fact for m in notes], minor=True) if notes else None
    worse = [fact for signs, fact in reading.worse.items() if any(signs.show_in(s.tags) for s in sentences)]
    walk_away = any(m.grade == Grade.WALK_AWAY for m in crossed)
    return Breach(sentences, [m.fact for m in crossed] + worse, extra=walk_away + bool(worse))


def _measurements(
    case: Case, rule: Rule, reading: Reading, margins: Mapping[Sentence, float]
) -> list[Measurement]:
    found = list(measure_cap(case, rule)) if rule.id == "low_cap" else []
    found += [measurement for line in reading.figures for measurement in measure(case, rule, line, margins)]
    return [m for m in found if not any(_is_excused(reading, sentence) for sentence in m.sentences)]


def _is_excused(reading: Reading, sentence: Sentence) -> bool:
    return reading.trials_excused and guide().scope.limited.show_in(sentence.tags)


def _suspects(case: Case, reading: Reading, margins: Mapping[Sentence, float]) -> list[Sentence]:
    """The sentences that break the rule when read alone, strongest first."""
    strength = {sentence: margin for sentence, margin in margins.items() if margin > 0}
    for sentence in case.showing(reading.sure):
        strength[sentence] = max(SURE, strength.get(sentence, 0))
    return [
        sentence
        for sentence in sorted(strength, key=lambda sentence: -strength[sentence])
        if not reading.never.show_in(sentence.tags) and not _is_excused(reading, sentence)
    ]


def _not_answered(
    case: Case, reading: Reading, suspects: list[Sentence], measurements: list[Measurement]
) -> list[Sentence]:
    """Drop what a fair figure or a protection elsewhere in the contract answers."""
    if not suspects:
        return []
    scope = guide().scope
    measured = {sentence for measurement in measurements for sentence in measurement.sentences}
    suspects = [s for s in suspects if s not in measured or reading.beyond_figures.show_in(s.tags)]
    answers = [
        s for s in case.showing(reading.answered_by) if s not in suspects and not _is_excused(reading, s)
    ]
    if not answers:
        return suspects
    return [s for s in suspects if reading.even_so.show_in(s.tags) or scope.overrides.show_in(s.tags)]
