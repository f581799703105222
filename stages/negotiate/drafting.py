"""Turn the plan into redlines that never overlap, and insert the clauses that are missing."""

from dataclasses import dataclass, field

from data.records.base import SIDES
from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.facts import Passage
from data.records.negotiation import Redline
from stages.negotiate.asks import Ask
from stages.negotiate.markup import breaks, passages, unwrapped
from stages.negotiate.mend import mend
from stages.negotiate.names import blank
from stages.negotiate.placement import Placement
from stages.negotiate.plan import Revision, overriding
from stages.negotiate.recipes import style
from stages.negotiate.second_look import settle_plan
from stages.negotiate.sentence import rewrite
from stages.negotiate.voice import Voice
from stages.parsing import find_definitions

_WORST_FIRST = ("HIGH", "MEDIUM", "LOW")
_WRAPPED_WIDTHS = range(61, 100)


@dataclass(eq=False)
class _Draft:
    start: int
    end: int
    new: str
    asks: list[Ask]
    cautions: list[str] = field(default_factory=list)
    revision: Revision | None = None


def draft_redlines(
    document: Document, extraction: Extraction, asks: list[Ask], voice: Voice, brief: Brief
) -> list[Redline]:
    """In the order of the text."""
    plan = settle_plan(document, extraction, asks, voice, brief)
    drafts = [draft for _, revision in sorted(plan.revisions.items()) for draft in _edits(document, revision)]
    holders = {wording: d for wording, host in plan.worded.items() for d in drafts if d.revision is host}
    answered = {ask for draft in drafts for ask in draft.asks} - plan.homeless
    unanswered = [ask for ask in asks if ask not in answered]
    drafts += _insertions(unanswered, drafts, holders, Placement(document, extraction), voice)
    drafts = _with_context(
        document, plan.targets.passages, sorted(drafts, key=lambda draft: (draft.start, draft.end))
    )
    for ask, caution in plan.cautions.items():
        next(draft for draft in drafts if ask in draft.asks).cautions.append(caution)
    return [_redline(document, draft, voice) for draft in drafts]


def _edits(document: Document, revision: Revision) -> list[_Draft]:
    asks = [treatment.ask for treatment in revision.treatments]
    cautions = [treatment.caution for treatment in revision.treatments]
    return [
        _Draft(change.start, change.end, change.new, list(asks), list(cautions), revision)
        for change in passages(document, revision.start, revision.end, revision.changes())
    ]


def _insertions(
    asks: list[Ask], edits: list[_Draft], holders: dict[str, _Draft], placement: Placement, voice: Voice
) -> list[_Draft]:
    """A new paragraph for each ask, unless its wording is already there."""
    insertions: list[_Draft] = []
    headed: set[tuple[int, str]] = set()
    for ask in asks:
        place = placement.find(ask)
        place = next((draft.end for draft in edits if draft.start < place < draft.end), place)
        wording = ask.wording or f"{style().to_be_agreed} {ask.title}."
        if holder := holders.get(wording):
            holder.asks.append(ask)
            continue
        said = voice.sentences(overriding(wording) if ask.offending and ask.wording else wording)
        heading = placement.heading(ask, place)
        if heading and (place, heading) not in headed:
            headed.add((place, heading))
            said = f"{heading}. {said}"
        holders[wording] = _Draft(place, place, f"\n{said}", [ask])
        insertions.append(holders[wording])
    return insertions


def _with_context(document: Document, cut: list[Passage], drafts: list[_Draft]) -> list[_Draft]:
    """A struck sentence joins the one beside it, so that the redline shows what is left of the paragraph."""
    joined: list[_Draft] = []
    for draft in drafts:
        last = joined[-1] if joined else None
        if (
            last
            and not (last.new and draft.new)
            and draft.revision
            and last.revision
            and _adjoin(document, last.end, draft.start)
        ):
            last.end, last.new = draft.end, f"{last.new} {draft.new}".strip()
            last.asks, last.cautions = last.asks + draft.asks, last.cautions + draft.cautions
        else:
            joined.append(draft)
    for position, draft in enumerate(joined):
        if not draft.new and draft.revision:
            floor = joined[position - 1].end if position else 0
            ceiling = joined[position + 1].start if position + 1 < len(joined) else len(document.text)
            _widen(document, cut, draft, floor, ceiling)
    return joined


def _widen(document: Document, cut: list[Passage], draft: _Draft, floor: int, ceiling: int) -> None:
    assert draft.revision
    index = draft.revision.index
    for start, end, _ in cut[max(index - 1, 0) : index + 4]:
        first, last = min(start, draft.start), max(end, draft.end)
        beside = _adjoin(document, end, draft.start) or _adjoin(document, draft.end, start)
        if beside and floor <= first and last <= ceiling and not any(breaks(document, first, last)):
            draft.start, draft.end, draft.new = first, last, unwrapped(document.text[start:end])
            return
    if draft.start == draft.revision.start:
        draft.new = f"{style().omitted}."


def _adjoin(document: Document, end: int, start: int) -> bool:
    gap = document.text[end:start]
    return end <= start and gap.isspace() and ("\n" not in gap or _is_wrap(document, end, start))


def _is_wrap(document: Document, end: int, start: int) -> bool:
    """A line break after a full stop ends a paragraph, unless the text is wrapped at the margin."""
    line = end - document.text.rfind("\n", 0, end)
    wrapped = line in _WRAPPED_WIDTHS and "\n" in document.text[start : start + _WRAPPED_WIDTHS.stop]
    return wrapped and not any(breaks(document, end, start))


def _redline(document: Document, draft: _Draft, voice: Voice) -> Redline:
    asks = sorted(dict.fromkeys(draft.asks), key=lambda ask: _WORST_FIRST.index(ask.priority))
    defined = find_definitions(document.plain, draft.start, draft.end)
    undefined = [f'It removes the definition of "{d.name}".' for d in defined if d.name not in draft.new]
    blanks = [blank(side) for side in SIDES if blank(side).lower() in draft.new.lower()]
    to_fill = f"Fill in {' and '.join(blanks)}." if blanks else ""
    caution = _each_once([*(ask.caution for ask in asks), *draft.cautions, *undefined, to_fill])
    quote = document.quote(draft.start, draft.end)
    cited = quote if quote.text else document.quote(max(draft.start - 1, 0), draft.start)
    return Redline(
        rule=asks[0].id,
        also=list(dict.fromkeys(ask.id for ask in asks))[1:],
        clause_type=asks[0].clause_type,
        priority=asks[0].priority,
        original=quote.text,
        start=quote.start,
        end=quote.end,
        page=cited.page,
        section=cited.section,
        suggested=draft.new,
        comment=_each_once([ask.comment for ask in asks]),
        fallback=_each_once([_fallback(ask, draft, voice) for ask in asks]),
        rationale=_each_once([*(ask.rationale for ask in asks), caution]),
        caution=caution,
    )


def _fallback(ask: Ask, draft: _Draft, voice: Voice) -> str:
    """The same small edit with the fallback's figures, where they differ. Otherwise the fallback wording."""
    revision = draft.revision
    if revision and len(revision.treatments) == 1 and (ours := revision.treatments[0].mended):
        figures_only = [recipe for recipe in ask.edits.recipes if recipe.figure or recipe.effect == "helps"]
        softer = mend(revision.sentence, figures_only, ask.fallback_wording, voice)
        if softer and softer.changes != ours.changes and len(softer.changes) == len(ours.changes):
            return unwrapped(rewrite(revision.sentence.text, softer.changes))
    return voice.sentences(ask.fallback_wording) or ask.fallback


def _each_once(texts: list[str]) -> str:
    return " ".join(filter(None, dict.fromkeys(texts)))
