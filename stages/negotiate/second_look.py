"""Read our own edits as the risk stage would, and press harder where one leaves the offence standing."""

from collections import Counter
from collections.abc import Iterator

from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.terms import Terms
from stages.extract import extract
from stages.negotiate.asks import Ask
from stages.negotiate.markup import unwrapped
from stages.negotiate.plan import Plan, Point, Treatment
from stages.negotiate.sentence import Sentence, rewrite
from stages.negotiate.voice import Voice
from stages.read.structure import structure
from stages.risk import assess

STEPS_UP = 2
"""From a mend to striking the offending limb, and from that to replacing the sentence."""


def settle_plan(
    document: Document, extraction: Extraction, asks: list[Ask], voice: Voice, brief: Brief
) -> Plan:
    steps: Counter[Point] = Counter()
    plan = Plan(document, extraction, voice, asks, steps)
    for _ in range(STEPS_UP):
        failed = set(_still_offending(plan, extraction, brief))
        if not failed:
            break
        steps.update(failed)
        plan = Plan(document, extraction, voice, asks, steps)
    return plan


def _still_offending(plan: Plan, extraction: Extraction, brief: Brief) -> Iterator[Point]:
    """Only edited sentences are read, and together, since our wording in one may answer another."""
    on_trial = {
        (treatment.ask, index)
        for index, revision in plan.revisions.items()
        for treatment in revision.treatments
        if _is_on_trial(treatment, revision.sentence, brief)
    }
    theirs = {
        index: unwrapped(rewrite(revision.sentence.text, revision.changes(with_wording=False)))
        for index, revision in sorted(plan.revisions.items())
    }
    asks = {ask for ask, index in on_trial if theirs[index]}
    if not asks:
        return
    text, places = "", {}
    for index, words in theirs.items():
        revision = plan.revisions[index]
        if any(treatment.ask in asks for treatment in revision.treatments):
            places[index] = range(len(text), len(text) + len(words))
            text += " ".join([words, *revision.wordings]) + "\n\n"
    excerpt = structure(text)
    has_figures = any(brief.playbook.by_id[ask.id].thresholds for ask in asks)
    risks = assess(excerpt, _extraction_of(excerpt, extraction, brief, has_figures), brief).risks
    found = {risk.rule: risk.evidence for risk in risks if risk.severity != "LOW"}
    for ask, index in on_trial:
        if ask in asks and any(quote.start in places[index] for quote in found.get(ask.id, [])):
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


def _extraction_of(excerpt: Document, whole: Extraction, brief: Brief, has_figures: bool) -> Extraction:
    """Terms are slow to read, so they are read only for a rule that turns on a figure."""
    terms = extract(excerpt, brief.model_copy(update={"corrections": {}})).terms if has_figures else Terms()
    of_the_deal = {name: getattr(whole.terms, name) for name in ("parties", "doc_type", "annual_value")}
    return Extraction(spans=[], terms=terms.model_copy(update=of_the_deal), standpoint=whole.standpoint)
