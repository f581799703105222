"""Fit gradient-boosted trees with LightGBM, and turn them into the tables that reviews read."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np

from stages.extract.clauses.trees import LEAVES, Forest
from stages.linear import Floats

Node = dict[str, Any]

SETTINGS = {
    "objective": "cross_entropy",  # takes partial credit as a target
    "num_leaves": LEAVES,
    "learning_rate": 0.04,
    "feature_fraction": 0.3,
    "min_data_in_leaf": 30,
    "lambda_l2": 20,
    "max_bin": 63,
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbosity": -1,
}


def fit(rows: Floats, targets: Floats, trees: int) -> Forest:
    """`targets` lie between 0 and 1."""
    booster = lightgbm.train(SETTINGS, lightgbm.Dataset(rows, targets), trees)
    return _tables([tree["tree_structure"] for tree in booster.dump_model()["tree_info"]], rows.shape[1])


def save(forest: Forest, path: Path) -> None:
    np.savez_compressed(
        path,
        counts=[len(thresholds) for thresholds in forest.thresholds],
        thresholds=np.concatenate(forest.thresholds),
        possible=np.concatenate(forest.possible),
        leaves=forest.leaves,
    )


def _tables(roots: list[Node], width: int) -> Forest:
    cuts: list[set[np.float32]] = [set() for _ in range(width)]
    for split in (node for root in roots for node in _nodes(root) if "threshold" in node):
        cuts[split["split_feature"]].add(np.float32(split["threshold"]))
    thresholds = [np.array(sorted(values), dtype=np.float32) for values in cuts]
    possible = [np.full((len(values) + 1, len(roots)), 2**LEAVES - 1, dtype=np.uint16) for values in cuts]
    leaves = np.zeros((len(roots), LEAVES), dtype=np.float32)
    for tree, root in enumerate(roots):
        for node in _nodes(root):
            if "threshold" in node:
                feature = node["split_feature"]
                above = np.searchsorted(thresholds[feature], np.float32(node["threshold"])) + 1
                possible[feature][:above, tree] &= ~_bits(node["right_child"])
                possible[feature][above:, tree] &= ~_bits(node["left_child"])
            else:
                leaves[tree, node.get("leaf_index", 0)] = node["leaf_value"]
        possible[0][:, tree] &= _bits(root)  # a small tree leaves some bits unused
    return Forest(thresholds, possible, leaves)


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    if "threshold" in node:
        yield from _nodes(node["left_child"])
        yield from _nodes(node["right_child"])


def _bits(branch: Node) -> np.uint16:
    return np.uint16(
        sum(1 << node.get("leaf_index", 0) for node in _nodes(branch) if "threshold" not in node)
    )
