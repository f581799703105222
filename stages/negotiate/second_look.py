"""Read our own edits as the risk stage would, and press harder where one leaves the offence standing."""

from collections import Counter
from collections.abc import Iterator

from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.terms import Terms
from stages.extract import extract
from stages.negotiate.asks import Ask
from stages.negotiate.markup import one_line
from stages.negotiate.plan import Plan, Point, Treatment
from stages.negotiate.sentence import rewrite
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
    """Only the edited sentences are read, together, since our wording in one may answer another."""
    text = ""
    trials: list[tuple[Point, range]] = []
    for index, revision in sorted(plan.revisions.items()):
        theirs = one_line(rewrite(revision.sentence.text, revision.changes(with_wording=False)))
        place = range(len(text), len(text) + len(theirs))
        trials += [((t.ask, index), place) for t in revision.treatments if theirs and _is_on_trial(t, brief)]
        text += " ".join([theirs, *revision.wordings]) + "\n\n"
    if not trials:
        return
    excerpt = structure(text)
    has_figures = any(brief.playbook.by_id[ask.id].thresholds for (ask, _), _ in trials)
    risks = assess(excerpt, _extraction_of(excerpt, extraction, brief, has_figures), brief).risks
    found = {risk.rule: risk.evidence for risk in risks if risk.severity != "LOW"}
    for (ask, index), place in trials:
        if any(quote.start in place for quote in found.get(ask.id, [])):
            yield ask, index


def _is_on_trial(treatment: Treatment, brief: Brief) -> bool:
    """A repeated figure, once mended, is left: our wording in its place would say the point twice."""
    rule = brief.playbook.by_id.get(treatment.ask.id)
    if not rule or treatment.is_kept:
        return False
    return not (treatment.mended and treatment.is_repeat and rule.thresholds)


def _extraction_of(excerpt: Document, whole: Extraction, brief: Brief, has_figures: bool) -> Extraction:
    """Terms are slow to read, so they are read only for a rule that turns on a figure."""
    terms = extract(excerpt, brief.model_copy(update={"corrections": {}})).terms if has_figures else Terms()
    of_the_deal = {name: getattr(whole.terms, name) for name in ("parties", "doc_type", "annual_value")}
    return Extraction(spans=[], terms=terms.model_copy(update=of_the_deal), standpoint=whole.standpoint)
