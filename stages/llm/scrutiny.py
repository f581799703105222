"""The risk agent's questions: triage, then an assessor beside a challenger, then a judge."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from data.records.assessment import Assessment, ModelStep, Risk
from data.records.base import Quote
from data.records.brief import Brief
from data.records.document import Document
from data.records.extraction import Extraction
from data.records.playbook import Rule
from stages.llm.conversation import Answer, Conversation
from stages.llm.passages import Passage, Passages, Sheet, in_turn, whose_side
from stages.llm.questions import Name, Part, Question, Remark, Reply, at_most, inert, most_tokens, prompt
from stages.negotiate.subjects import named_in
from stages.risk.scoring import MEDIUM_FROM
from stages.search import search_playbook

MOST_CANDIDATES, MOST_FLAGGED, MOST_PICKS, MOST_DISPUTES = 28, 8, 5, 3
GLIMPSE_CHARACTERS = 260
RULES_A_CLAUSE = 2
CONFLICT_FROM = 3
"""Points between the model's score and the rule's."""
BURDENS = (
    "release_of_claims", "guarantee", "paid_in_equity", "standstill", "hiring_fee", "minimum_commitment",
    "first_refusal", "change_of_control", "deemed_acceptance", "removes_content", "fees_during_suspension",
    "not_confidential", "non_circumvention", "joint_ip", "vendor_may_refuse_orders",
)  # fmt: skip
"""Facts that may cost us, though no default rule names them."""
MOST_BURDENS = 8


class Pick(Part):
    passage: int
    harmful: Literal["yes", "no", "unsure"]


class Triage(Reply):
    picks: Annotated[list[Pick], at_most(maxItems=MOST_PICKS)]


class Opinion(Part):
    passage: int
    rule: Name
    title: Name
    finding: Remark
    score: int
    sure: bool


class Opinions(Reply):
    opinions: Annotated[list[Opinion], at_most(maxItems=MOST_PICKS)]


class Challenge(Part):
    passage: int
    argument: Remark


class Challenges(Reply):
    challenges: Annotated[list[Challenge], at_most(maxItems=MOST_DISPUTES)]


class Ruling(Part):
    passage: int
    reason: Remark
    score: int


class Rulings(Reply):
    rulings: Annotated[list[Ruling], at_most(maxItems=MOST_DISPUTES)]


@dataclass(eq=False)
class Clause:
    """A passage that triage picked, and what has been said of it since."""

    passage: Passage
    quote: Quote
    harmful: str
    fired: list[Risk]
    rules: list[Rule]
    opinion: Opinion | None = None
    challenge: str = ""
    score: int = 0
    judged: bool = False

    @property
    def is_doubtful(self) -> bool:
        """Triage is unsure, or at odds with the rules."""
        return self.harmful != ("yes" if self.fired else "no")

    @property
    def is_disputed(self) -> bool:
        if not self.opinion:
            return False
        if not self.fired:
            return self.score >= MEDIUM_FROM
        gap = abs(self.score - self.fired[0].score)
        return self.is_doubtful or not self.opinion.sure or gap >= CONFLICT_FROM


@dataclass
class Scrutiny:
    document: Document
    extraction: Extraction
    assessment: Assessment
    brief: Brief
    conversation: Conversation
    steps: list[ModelStep] = field(default_factory=list)

    def triage(self) -> list[Clause]:
        """The model sees the start of each candidate, and which rules fired, but no playbook entry."""
        passages = Passages(self.document, self.conversation.models.retrieval)
        risks = self.assessment.risks
        flagged = [(risk, passages.under(risk.evidence)[:1]) for risk in risks]
        quiet = [rule for rule in self._rules if rule.id not in {risk.rule for risk in risks}]
        likely = [self._nearest(rule, passages) for rule in sorted(quiet, key=lambda r: -r.weight)]
        wanted = [passage for _, own in flagged for passage in own][:MOST_FLAGGED]
        wanted += in_turn([passages.stating(BURDENS, self.extraction.facts)[:MOST_BURDENS], in_turn(likely)])
        titles = "".join(risk.title for risk in risks[: 2 * MOST_FLAGGED])
        side = whose_side(self.extraction)
        room = self.conversation.room(prompt("triage")) - most_tokens(side + titles) - 150
        sheet = Sheet(list(dict.fromkeys(wanted))[:MOST_CANDIDATES], room, GLIMPSE_CHARACTERS)
        lines = [f"- {inert(risk.title)} {sheet.numbers(own)}" for risk, own in flagged[: 2 * MOST_FLAGGED]]
        material = "\n".join([side, str(sheet), "Rules that fired:", *(lines or ["none"])])
        answer = self.conversation.ask(Question(prompt("triage"), material, Triage))
        picks = _by_passage(answer, answer.reply.picks, sheet)
        clauses = [self._clause(passage, pick) for passage, pick in list(picks.items())[:MOST_PICKS]]
        for clause in clauses:
            self.note("triage", clause, f"Picked for scrutiny. Harmful: {clause.harmful}.")
        return clauses

    def assess(self, clauses: Sequence[Clause], with_challenger: bool) -> Answer[Opinions]:
        """The challenger argues against triage's view, so it need not wait for the assessor's."""
        entries = {
            clause: " ".join(
                f"Rule {rule.id}: {inert(rule.description)[:200]} We want: {inert(rule.preferred)[:200]}"
                for rule in clause.rules
            )
            for clause in clauses
        }
        views = {
            clause: f"Argue that it is {'fair to us' if clause.harmful == 'yes' else 'harmful to us'}."
            for clause in [clause for clause in clauses if clause.is_doubtful][:MOST_DISPUTES]
        }
        asked = [self._question("assess", entries, Opinions)]
        if views and with_challenger:
            asked.append(self._question("challenge", views, Challenges))
        answer, *challenged = self.conversation.ask_all([question for question, _ in asked])
        opinions = _by_passage(answer, answer.reply.opinions, asked[0][1])
        challenges = {}
        if challenged:
            challenges = _by_passage(challenged[0], challenged[0].reply.challenges, asked[1][1])
        for clause in clauses:
            if opinion := opinions.get(clause.passage):
                clause.opinion, clause.score = opinion, opinion.score
                self.note("assessor", clause, opinion.finding, opinion.score)
            if challenge := challenges.get(clause.passage):
                clause.challenge = challenge.argument
                self.note("challenger", clause, challenge.argument)
        return answer

    def judge(self, clauses: Sequence[Clause]) -> None:
        """Where a conflict shows only in the scores, the rule's own finding is the other view."""
        cases = {}
        for clause in sorted(clauses, key=lambda clause: -clause.score)[:MOST_DISPUTES]:
            assert clause.opinion
            views = [f"Assessor, score {clause.score}: {inert(clause.opinion.finding)[:240]}"]
            views += [f"Challenger: {inert(clause.challenge)[:240]}"] if clause.challenge else []
            views += [f"Our rule, score {r.score}: {inert(r.title)}." for r in clause.fired[:1]]
            cases[clause] = " ".join(views + ([] if clause.fired else ["No rule fired."]))
        question, sheet = self._question("judge", cases, Rulings)
        answer = self.conversation.ask(question)
        rulings = _by_passage(answer, answer.reply.rulings, sheet)
        for clause in cases:
            if ruling := rulings.get(clause.passage):
                clause.score, clause.judged = ruling.score, True
                self.note("judge", clause, ruling.reason, ruling.score)

    def note(
        self, step: Any, clause: Clause, detail: str, score: int | None = None, rule: str | None = None
    ) -> None:
        subject = clause.quote.citation or clause.passage.text[:60]
        self.steps.append(ModelStep(step=step, subject=subject, detail=detail[:480], score=score, rule=rule))

    @property
    def _rules(self) -> list[Rule]:
        side, doc_type = self.extraction.standpoint.side, self.extraction.terms.doc_type.value
        return [r for r in self.brief.playbook.rules if r.kind == "clause" and r.applies(side, doc_type)]

    def _nearest(self, rule: Rule, passages: Passages) -> list[Passage]:
        """For a rule that did not fire: a passage that states its facts, or else one that reads like it."""
        stating = passages.stating(named_in(rule.when), self.extraction.facts)
        return stating[:1] or passages.search(rule.description, 1)

    def _clause(self, passage: Passage, pick: Pick) -> Clause:
        fired = [risk for risk in self.assessment.risks if passage.overlaps(risk.evidence)]
        rules = [self.brief.playbook.by_id[risk.rule] for risk in fired]
        if not rules:
            applying = self._rules
            rules = [r for r in search_playbook(self.brief.playbook_text, passage.text, 8) if r in applying]
        quote = self.document.quote(passage.start, passage.end)
        return Clause(passage, quote, pick.harmful, fired, rules[:RULES_A_CLAUSE])

    def _question(
        self, name: str, notes: dict[Clause, str], shape: type[Reply]
    ) -> tuple[Question[Any], Sheet]:
        side = whose_side(self.extraction)
        room = self.conversation.room(prompt(name)) - most_tokens(side + "".join(notes.values())) - 50
        sheet = Sheet((clause.passage for clause in notes), room)
        lines = [f"{number} {note}" for c, note in notes.items() if (number := sheet.numbers([c.passage]))]
        return Question(prompt(name), "\n".join([side, str(sheet), *sorted(lines)]), shape), sheet


def _by_passage(answer: Answer[Any], entries: Sequence[Any], sheet: Sheet) -> dict[Passage, Any]:
    """The first sound entry for each passage."""
    found: dict[Passage, Any] = {}
    for entry in entries:
        if entry.passage not in sheet.by_number:
            answer.drop(f"passage {entry.passage}", "no such passage was shown")
        elif not 1 <= getattr(entry, "score", 1) <= 10:
            answer.drop(f"passage {entry.passage}", f"the score {entry.score} is not from 1 to 10")
        else:
            found.setdefault(sheet.by_number[entry.passage], entry)
    return found
