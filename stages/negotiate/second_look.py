"""Read our own edits as the risk stage would, and press harder where one leaves the offence standing."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.facts import Fact
from data.records.terms import Term
from stages.extract import extract
from stages.negotiate.asks import Ask
from stages.negotiate.markup import unwrapped
from stages.negotiate.plan import Plan, Point, Revision, Treatment
from stages.negotiate.sentence import Sentence, rewrite
from stages.negotiate.targets import Targets
from stages.negotiate.voice import Voice
from stages.read.structure import structure
from stages.risk import assess

STEPS_UP = 2
"""From a mend to striking the offending limb, and from that to replacing the sentence."""
_OF_THE_DEAL = ("parties", "doc_type", "annual_value")
Quoting = TypeVar("Quoting", Fact, Term[Any])


def settle_plan(
    document: Document, extraction: Extraction, asks: list[Ask], voice: Voice, brief: Brief
) -> Plan:
    steps: Counter[Point] = Counter()
    targets = Targets(document, extraction, voice)
    plan = Plan(targets, voice, asks, steps)
    for _ in range(STEPS_UP):
        failed = set(_still_offending(plan, document, extraction, voice, brief))
        if not failed:
            break
        steps.update(failed)
        plan = Plan(targets, voice, asks, steps)
    return plan


def _still_offending(
    plan: Plan, document: Document, extraction: Extraction, voice: Voice, brief: Brief
) -> Iterator[Point]:
    """Only edited passages are read, each under its heading and lead-in, and with the wording that we add."""
    theirs = {
        index: unwrapped(rewrite(revision.sentence.text, revision.changes(with_wording=False)))
        for index, revision in sorted(plan.revisions.items())
    }
    on_trial = {
        (treatment.ask, index)
        for index, revision in plan.revisions.items()
        for treatment in revision.treatments
        if theirs[index] and _is_on_trial(treatment, revision.sentence, brief)
    }
    asks = {ask for ask, _ in on_trial}
    if not asks:
        return
    text, places = "", dict[int, range]()
    for index, words in theirs.items():
        revision = plan.revisions[index]
        if any(treatment.ask in asks for treatment in revision.treatments):
            heading = document.heading_at(revision.start).rpartition(" / ")[2]
            text += f"{len(places) + 1}. " + (f"{heading}\n" if heading else "")
            opener = plan.targets.lead_in(index)
            lead_in = "" if opener is None else f"{theirs.get(opener, plan.targets[opener].text)} "
            places[index] = range(len(text), len(text) + len(lead_in) + len(words))
            text += "\n\n".join([lead_in + words, *revision.wordings, ""])
    text += "\n\n".join(sorted(voice.sentences(ask.wording) for ask in asks & plan.homeless))
    excerpt = structure(text)
    edited = [revision for index, revision in plan.revisions.items() if index in places or revision.is_struck]
    risks = assess(excerpt, _as_edited(extraction, excerpt, edited, brief), brief).risks
    found = {risk.rule: risk.evidence for risk in risks if risk.severity != "LOW"}
    for ask, index in on_trial:
        if any(quote.start in places[index] for quote in found.get(ask.id, [])):
            yield ask, index


def _is_on_trial(treatment: Treatment, sentence: Sentence, brief: Brief) -> bool:
    """A rule on figures is met once they are all ours. A mended repeat is left, or we would say it twice."""
    rule = brief.playbook.by_id.get(treatment.ask.id)
    if not rule or treatment.is_kept:
        return False
    if not (treatment.mended and rule.thresholds):
        return True
    changed = {change.start for change in treatment.mended.changes}
    return not (treatment.is_repeat or changed.issuperset(sentence.figures))


def _as_edited(whole: Extraction, excerpt: Document, edited: list[Revision], brief: Brief) -> Extraction:
    """The excerpt's facts and terms, and those of the rest of the contract as if it followed the excerpt."""

    def stands(found: Quoting) -> bool:
        return not any(r.start <= quote.start < r.end for quote in found.evidence[:1] for r in edited)

    def moved(found: Quoting) -> Quoting:
        size = len(excerpt.text)
        quotes = [q.model_copy(update={"start": q.start + size, "end": q.end + size}) for q in found.evidence]
        return found.model_copy(update={"evidence": quotes})

    parties = [party.model_dump() for party in whole.terms.parties.value or []]
    new = extract(
        excerpt, brief.model_copy(update={"corrections": {"parties": parties}, "candidates": False})
    )
    terms = {
        name: moved(term)
        for name, term in whole.terms
        if name in _OF_THE_DEAL or (stands(term) and getattr(new.terms, name).value is None)
    }
    return Extraction(
        spans=[],
        facts=[*(new.facts or []), *(moved(fact) for fact in whole.facts or [] if stands(fact))],
        terms=new.terms.model_copy(update=terms),
        standpoint=whole.standpoint,
    )
