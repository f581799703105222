import json
from itertools import pairwise

import pytest

from data.errors import UsageError
from data.workflow import STAGE_OF, read_workflow

EXTRACT, RISK, COMPLIANCE, NEGOTIATE, MEMO = AGENTS = list(STAGE_OF)


def chain(*names):
    return {first: [then] for first, then in pairwise(names)}


def write_spec(folder, graph, ids=AGENTS):
    nodes = [
        {"nodeID": name, "type": "agent", "id": name, "settings": {"model_name": f"{name[:4]}-model"}}
        for name in ids
    ]
    header = {"workflow_id": {"name": "contracts", "version": 1.2, "release": "stable"}}
    path = folder / "spec.json"
    path.write_text(json.dumps({"header": header, "body": {"nodes": nodes, "graph": graph}}), "utf-8-sig")
    return path


@pytest.mark.parametrize("order", [AGENTS, [EXTRACT, COMPLIANCE, RISK, NEGOTIATE, MEMO]])
def test_a_spec_sets_each_agents_model(tmp_path, order):
    workflow = read_workflow(write_spec(tmp_path, chain(*order)))
    assert workflow.label == "contracts:1.2-stable"
    assert (workflow.models["risk"], workflow.models["memo"]) == ("risk-model", "lega-model")


@pytest.mark.parametrize(
    ("graph", "ids", "cause"),
    [
        ({}, [*AGENTS, RISK], f"duplicate node id '{RISK}'"),
        ({}, ["poet-agent"], "'poet-agent' is not one of the agents"),
        ({RISK: ["ghost"]}, AGENTS, "unknown node 'ghost'"),
        (chain(RISK, COMPLIANCE, RISK), AGENTS, f"cycle: .*{RISK}"),
        (chain(EXTRACT, MEMO, RISK), AGENTS, f"'{MEMO}' can't run before '{RISK}'"),
        ({RISK: MEMO}, AGENTS, f"body.graph.{RISK}"),
    ],
)
def test_a_wrong_spec_is_refused_by_name(tmp_path, graph, ids, cause):
    with pytest.raises(UsageError, match=cause):
        read_workflow(write_spec(tmp_path, graph, ids))
