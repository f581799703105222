from hypothesis import given, settings
from hypothesis import strategies as st

from data.playbook import parse_playbook, read_playbook
from data.records.assessment import Factor, Risk, RiskTrace
from stages.risk import recompute, score, severity_of

PLAYBOOK = parse_playbook(read_playbook(None))
HARSH = [
    "Cap: Provider's total liability will not exceed $500.",
    "Changes: Provider may amend this Agreement at any time by posting a new version.",
    "Data: Provider owns all Customer Data.",
    "Service: There is no service level or uptime commitment.",
    "Exit: If Customer terminates early, all remaining fees become due at once.",
    "Audit: Provider may audit Customer's premises without notice at Customer's expense.",
    "Payment: Invoices are due within five days.",
]
FAIR = [
    "Liability: Each party's total liability will not exceed twelve months' fees.",
    "Uptime: Provider will keep the Service available 99.9% of the time, with service credits.",
    "Insurance: Provider will maintain cyber insurance.",
    "Export: Customer may export its data for sixty days after termination.",
]
FILLER = ["Notices: Notices must be in writing and sent to the address of the recipient."] * 20


def risk(rule, points, confirmed=True):
    words = dict.fromkeys(("title", "clause_type", "finding", "reasoning"), rule)
    return Risk(rule=rule, severity=severity_of(points), score=points, confirmed=confirmed, **words)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(sorted(PLAYBOOK.by_id)), st.integers(1, 10), min_size=1))
def test_another_risk_never_lowers_the_score_and_the_trace_reproduces_it(scores):
    risks = [risk(rule, points) for rule, points in scores.items()]
    total, _, trace = score(risks, PLAYBOOK.scoring)
    assert 1 <= score(risks[1:], PLAYBOOK.scoring)[0] <= total <= 10
    assert recompute(RiskTrace.model_validate_json(trace.model_dump_json())) == total


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(HARSH + FAIR), unique=True, max_size=6), st.sampled_from(HARSH))
def test_adding_a_harsh_clause_never_lowers_the_score(review, clauses, harsh):
    before, after = review(*FILLER, *clauses), review(*FILLER, *clauses, harsh)
    assert after.overall_risk_score >= before.overall_risk_score


def test_no_risks_score_one():
    assert score([], PLAYBOOK.scoring)[:2] == (1, "low")


def test_a_dangerous_combination_sets_a_floor_only_when_confirmed():
    assert score([risk("low_cap", 4), risk("weak_sla", 4)], PLAYBOOK.scoring)[:2] == (8, "high")
    assert score([risk("low_cap", 4), risk("weak_sla", 4, confirmed=False)], PLAYBOOK.scoring)[0] == 4


def test_the_allowance_for_uncertainty_is_stated_and_bounded():
    doubts = [Factor(name="Not read", detail=f"page {n}", points=0) for n in range(6)]
    total, _, trace = score([], PLAYBOOK.scoring, doubts=doubts)
    assert [factor.points for factor in trace.uncertainty] == [0.25, 0.25, 0.25, 0.25, 0, 0]
    assert total == 2
