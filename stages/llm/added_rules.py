"""Rules for the risks that a model adds, since the redlines and the memo look each risk's rule up."""

from functools import cached_property

from data.playbook import parse_playbook
from data.records.assessment import Assessment
from data.records.brief import Brief
from data.records.playbook import Playbook, Rule

NO_RULE = "No rule of our playbook covers this."


class _WidenedBrief(Brief):
    added: list[Rule]

    @cached_property
    def playbook(self) -> Playbook:
        own = parse_playbook(self.playbook_text)
        return Playbook(name=own.name, version=own.version, scoring=own.scoring, rules=own.rules + self.added)


def with_added_rules(brief: Brief, assessment: Assessment) -> Brief:
    added = [
        Rule(
            id=risk.rule,
            title=risk.title,
            clause_type=risk.clause_type,
            description=risk.finding,
            preferred="None yet: a lawyer must decide.",
            rationale=NO_RULE,
        )
        for risk in assessment.risks
        if risk.rule not in brief.playbook.by_id
    ]
    if not added:
        return brief
    return _WidenedBrief(added=added, **{name: getattr(brief, name) for name in Brief.model_fields})
