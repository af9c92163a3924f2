"""Grows the compiled search's tree, within an amount of work and of time, and reads its root."""

from dataclasses import astuple, dataclass, fields
from functools import lru_cache
from math import inf
from time import monotonic

import numpy as np

from bot.ai.jinme.engine import tree
from bot.ai.jinme.engine.playouts import Tastes
from bot.ai.jinme.engine.tree import POINTS, SHARED_POINTS, SHARED_VISITS, VISITS
from bot.ai.jinme.engine.turns import PASS
from bot.ai.jinme.points import DRAW, LOSS, WIN
from bot.ai.jinme.state import State
from bot.ai.jinme.weights import Weights

_LIKELY_SHARE = 0.6  # of the playouts left, the most that the runner-up is expected to gain
_LOOKS = 32  # at the clock and at the lead, in one search
_SMALLEST_BATCH, _LARGEST_BATCH = 100, 2_000  # playouts between two looks
_MOST_COLUMNS = 1_500_000  # of 32 bytes each
_LEAST_PATIENCE = 3


@dataclass(frozen=True)
class Root:
    moves: tree.Links
    tallies: tree.Tallies

    @property
    def best(self) -> int:
        return int(self.moves[np.argmax(self.tallies[VISITS] + self.tallies[POINTS])])

    @property
    def fairest(self) -> int:
        """The move that leaves least to choose between the colours."""
        shares = self.tallies[SHARED_POINTS] / self.tallies[SHARED_VISITS]
        return int(self.moves[np.argmin(abs(shares - DRAW))])

    @property
    def chance(self) -> float:
        """The mover's points over all playouts. The best move's own average is too hopeful."""
        points, visits = (sum(self.tallies[row].tolist()) for row in (POINTS, VISITS))
        return float(min(max(points / visits, LOSS), WIN))

    @property
    def lead(self) -> float:
        """Of the most visited move over the next."""
        second, first = sorted([0, *self.tallies[VISITS].tolist()])[-2:]
        return float(first - second)


def grow(
    state: State,
    playouts: int,
    weights: Weights,
    seed: int,
    deadline: float = inf,
    *,
    thrifty: bool = True,
) -> Root:
    """A thrifty search stops once its choice is unlikely to change."""
    cells = int(state.grid["cells"])
    columns = min(1_000 + playouts * cells // _LEAST_PATIENCE, _MOST_COLUMNS)
    links, tallies = np.empty((3, columns), np.int32), np.empty((5, columns), np.float32)
    links[:, 0] = tallies[:, 0] = 0
    work, states = np.zeros(1, tree.WORK)[0], state.array.repeat(2)
    work["columns"], work["patience"] = 1, max(_LEAST_PATIENCE, playouts * cells // columns // 2)
    work["trail"]["random"], work["trail"]["replies"] = seed % 2**64, PASS
    batch = min(max(playouts // _LOOKS, _SMALLEST_BATCH), _LARGEST_BATCH)
    while True:
        tree.grow(state.grid, states, _tastes(weights), work, links, tallies, min(batch, playouts))
        playouts -= batch
        replies = slice(1, 1 + links[tree.REPLIES, 0])
        root = Root(links[tree.MOVE, replies], tallies[:, replies])
        is_settled = thrifty and root.lead > playouts * _LIKELY_SHARE
        if playouts <= 0 or is_settled or monotonic() > deadline:
            return root


@lru_cache(maxsize=8)
def _tastes(weights: Weights) -> Tastes:
    return np.array([astuple(weights)], [(field.name, "f8") for field in fields(weights)])[0]
