"""Grows the compiled search's tree, within an amount of work and of time, and reads its root."""

from dataclasses import astuple, fields
from functools import lru_cache
from time import monotonic

import numpy as np

from bot.ai.jinme.engine import tree
from bot.ai.jinme.engine.playouts import Tastes
from bot.ai.jinme.engine.turns import PASS
from bot.ai.jinme.points import DRAW
from bot.ai.jinme.state import State
from bot.ai.jinme.weights import Weights

_LIKELY_SHARE = 0.6  # of the playouts left, the most that the runner-up is expected to gain
_LOOKS = 32  # at the clock and at the lead, in one search
_MOST_COLUMNS = 1_500_000  # of 32 bytes each


class Tree:
    def __init__(self, state: State, weights: Weights, seed: int) -> None:
        self._grid, self._states = state.grid, state.array.repeat(2)
        self._tastes = _tastes(weights)
        self._work = work = np.zeros(1, tree.WORK)[0]
        work["columns"], work["most_specials"], work["patience"] = 1, 16, weights.patience
        work["trail"]["random"], work["trail"]["replies"] = seed % 2**64, PASS

    def grow(self, playouts: int, deadline: float, *, thrifty: bool) -> None:
        """A thrifty search stops once its choice is unlikely to change."""
        columns = min(1_000 + 16 * playouts, _MOST_COLUMNS)
        links, tallies = np.empty((3, columns), np.int32), np.empty((5, columns), np.float32)
        links[:, 0] = tallies[:, 0] = 0
        batch = min(max(playouts // _LOOKS, 64), 2_000)
        while playouts > 0:
            arrays = self._grid, self._states, self._tastes, self._work, links, tallies
            tree.grow(*arrays, min(batch, playouts))
            playouts -= batch
            root = slice(1, 1 + links[tree.REPLIES, 0])
            self._moves, self._tallies = links[tree.MOVE, root], tallies[:, root]
            if monotonic() > deadline or (thrifty and self._lead() > playouts * _LIKELY_SHARE):
                return

    @property
    def best(self) -> int:
        return int(self._moves[np.argmax(self._tallies[tree.VISITS] + self._tallies[tree.POINTS])])

    @property
    def fairest(self) -> int:
        """The move that leaves least to choose between the colours."""
        shares = self._tallies[tree.SHARED_POINTS] / self._tallies[tree.SHARED_VISITS]
        return int(self._moves[np.argmin(abs(shares - DRAW))])

    @property
    def chance(self) -> float:
        """The mover's points over all playouts. The best move's own average is too hopeful."""
        return float(self._tallies[tree.POINTS].sum()) / float(self._tallies[tree.VISITS].sum())

    def _lead(self) -> float:
        *others, most = np.sort(self._tallies[tree.VISITS])[-2:]
        return float(most - others[0]) if others else 0


@lru_cache(maxsize=8)
def _tastes(weights: Weights) -> Tastes:
    return np.array([astuple(weights)], [(field.name, "f8") for field in fields(weights)])[0]
