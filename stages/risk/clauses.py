"""Decide whether a contract breaks a built-in clause rule: figures first, then the model, then context."""

from collections.abc import Mapping

from data.records.playbook import Rule
from stages.risk.case import Breach, Case
from stages.risk.figures import Grade, Measurement, has_fair_figure, measure
from stages.risk.sentences import Sentence
from stages.risk.signs import Reading, guide

NEAR = -1.2
"""The margin of a sentence that may not break a rule, but whose figure is the one that the rule is about."""


def judge(case: Case, rule: Rule, margins: Mapping[Sentence, float]) -> Breach | None:
    reading = guide().rules[rule.id]
    if _favours_us(case, reading):
        return None
    measurements = _measurements(case, rule, reading, margins)
    crossed = sorted((m for m in measurements if m.grade >= Grade.FLAG), key=lambda m: -m.grade)
    suspects = _suspects(reading, margins) + case.showing(reading.presumed)[:1]
    if not crossed:
        suspects = _not_answered(case, rule, reading, suspects, measurements)
    else:
        fair = {s for m in measurements if m.grade < Grade.FLAG for s in m.sentences}
        suspects = [sentence for sentence in suspects if sentence not in fair]
    sentences = list(dict.fromkeys([s for m in crossed for s in m.sentences] + suspects))
    if not sentences and not crossed:
        notes = [m for m in measurements if m.grade == Grade.NOTE]
        quoted = list(dict.fromkeys(s for m in notes for s in m.sentences))
        return Breach(quoted, [m.fact for m in notes], minor=True) if notes else None
    worse = [fact for signs, fact in reading.worse.items() if any(signs.show_in(s) for s in sentences)]
    walk_away = any(m.grade == Grade.WALK_AWAY for m in crossed)
    return Breach(sentences, [m.fact for m in crossed] + worse, extra=walk_away + bool(worse))


def _measurements(
    case: Case, rule: Rule, reading: Reading, margins: Mapping[Sentence, float]
) -> list[Measurement]:
    near = [sentence for sentence, margin in margins.items() if margin > NEAR]
    found = [measurement for line in reading.figures for measurement in measure(case, rule, line, near)]
    return [m for m in found if m.stands(near) and not any(_is_excused(reading, s) for s in m.sentences)]


def _favours_us(case: Case, reading: Reading) -> bool:
    """Whether the names that the contract gives the parties show that the clause is for our benefit."""
    if not reading.favours:
        return False
    standpoint = case.extraction.standpoint
    ours, theirs = case.roles_of(standpoint.party), case.roles_of(standpoint.counterparty)
    winner, loser = reading.favours.party, reading.favours.over
    return (winner in ours or loser in theirs) and loser not in ours and winner not in theirs


def _is_excused(reading: Reading, sentence: Sentence) -> bool:
    return reading.trials_excused and guide().scope.limited.show_in(sentence)


def _suspects(reading: Reading, margins: Mapping[Sentence, float]) -> list[Sentence]:
    """The sentences that break the rule when read alone, strongest first."""
    ranked = sorted(margins, key=lambda sentence: -margins[sentence])
    return [
        s for s in ranked if margins[s] > 0 and not reading.never.show_in(s) and not _is_excused(reading, s)
    ]


def _not_answered(
    case: Case, rule: Rule, reading: Reading, suspects: list[Sentence], measurements: list[Measurement]
) -> list[Sentence]:
    """Drop what a fair figure or a protection elsewhere in the contract answers."""
    if not suspects:
        return []
    measured = {sentence for measurement in measurements for sentence in measurement.sentences}
    suspects = [s for s in suspects if s not in measured or reading.beyond_figures.show_in(s)]
    for answer in reading.answers:
        doubted = suspects
        if answer.with_fair_figure:
            if not has_fair_figure(case, rule, reading.figures):
                continue
            doubted = [s for s in suspects if answer.even_so.show_in(s)]
        given = [s.gist for s in case.showing(answer.by) if s not in doubted and not _is_excused(reading, s)]
        suspects = [
            sentence
            for sentence in suspects
            if not (any(gist in given for gist in sentence.neighbours) if answer.next_door else given)
            or answer.even_so.show_in(sentence)
            or _overrides(reading, sentence)
        ]
    return suspects


def _overrides(reading: Reading, sentence: Sentence) -> bool:
    """A "notwithstanding" undoes a protection only in a sentence that plainly takes it away."""
    return guide().scope.overrides.show_in(sentence) and (
        not reading.harsh or reading.harsh.show_in(sentence)
    )
