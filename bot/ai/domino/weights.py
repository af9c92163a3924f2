"""The heuristics' weights for each mode and table size, as `benchmarks.domino_tuning` fits them."""

import json
from functools import cache
from importlib import resources
from typing import Any

import numpy as np

from bot.ai.domino.engine.heuristics import POLICY, SIZES, THREATS, Policy
from bot.ai.domino.engine.rounds import Array
from bot.rules.domino import Mode

FILE = resources.files("assets") / "domino-weights.json"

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


def policy_with(rows: Array) -> Policy:
    policy = np.zeros(1, POLICY)[0]
    policy["weights"] = ROWS_OF_SITUATION @ rows
    return policy
