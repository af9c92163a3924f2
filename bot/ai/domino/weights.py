"""The heuristics' weights for each mode and table size, and the networks of Four Set.

`benchmarks.domino_tuning` and `benchmarks.domino_network` fit them.
"""

import json
from functools import cache
from importlib import resources
from typing import Any

import numpy as np

from bot.ai.domino.engine.heuristics import POLICY, SIZES, THREATS, Policy
from bot.ai.domino.engine.network import NOBODY
from bot.ai.domino.engine.rounds import Array
from bot.rules.domino import Mode

FILE = resources.files("assets") / "domino-weights.json"
NETWORKS = resources.files("assets") / "domino-networks.json"

# A fit has a row of weights for each size of hand, for each threat, and for drawing.
ROWS = SIZES + THREATS + 1
_ROW = np.eye(ROWS, dtype=int)
ROWS_OF_SITUATION = np.array(
    [_ROW[size] + _ROW[SIZES + threat] for size in range(SIZES) for threat in range(THREATS)]
    + [_ROW[-1]]
)


@cache
def fitted(mode: Mode, seats: int) -> dict[str, Any]:
    fit: dict[str, Any] = json.loads(FILE.read_text("utf-8"))[f"{mode.name} {seats}"]
    return fit


@cache
def trained(mode: Mode, seats: int) -> dict[str, Any]:
    """The fields of the table's network, if it has one."""
    network: dict[str, Any] = json.loads(NETWORKS.read_text("utf-8")).get(
        f"{mode.name} {seats}", {}
    )
    return network


def policy_with(rows: Array) -> Policy:
    policy = np.zeros(1, POLICY)[0]
    policy["weights"] = ROWS_OF_SITUATION @ rows
    policy["network"]["seat"] = NOBODY
    return policy
