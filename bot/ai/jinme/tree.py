"""Grows the compiled search's tree, within an amount of work and of time, and reads its root."""

from dataclasses import astuple, dataclass, fields
from functools import lru_cache
from math import inf
from time import monotonic

import numpy as np

from bot.ai.jinme.chances import Evidence
from bot.ai.jinme.engine import tree
from bot.ai.jinme.engine.playouts import PolicyWeights
from bot.ai.jinme.engine.tree import POINTS, RAVE_POINTS, RAVE_VISITS, VISITS
from bot.ai.jinme.engine.turns import PASS
from bot.ai.jinme.points import DRAW
from bot.ai.jinme.state import State
from bot.ai.jinme.weights import Weights
from bot.rules.jinme import Colour

_LIKELY_SHARE = 0.6  # of the playouts left, the most that the second-best move is likely to get
_BATCHES = 32  # in one search; the time and the lead are checked after each
_SMALLEST_BATCH, _LARGEST_BATCH = 100, 2_000  # in playouts
_MOST_COLUMNS = 1_500_000  # of 32 bytes each
_FEWEST_VISITS_TO_EXPAND = 3
_FEWEST_VISITS_IN_A_LINE = 30


@dataclass(frozen=True)
class Root:
    moves: tree.Links
    stats: tree.Stats
    evidence: Evidence
    line: tuple[int, ...]  # the best move, and the most visited replies

    @property
    def best(self) -> int:
        return self.ranking[0]

    @property
    def ranking(self) -> list[int]:
        """Best first."""
        merits = self.stats[VISITS] + self.stats[POINTS]
        return [int(move) for move in self.moves[np.argsort(-merits, kind="stable")]]

    @property
    def by_fairness(self) -> list[int]:
        """First the move after which the colours' chances are most nearly even."""
        shares = self.stats[RAVE_POINTS] / self.stats[RAVE_VISITS]
        return [int(move) for move in self.moves[np.argsort(abs(shares - DRAW), kind="stable")]]

    @property
    def is_behind(self) -> bool:
        """By the mover's points over all playouts, with the bonus for specials in hand."""
        points, visits = (sum(self.stats[row].tolist()) for row in (POINTS, VISITS))
        return bool(points / visits < DRAW)


def grow(
    state: State,
    playouts: int,
    weights: Weights,
    seed: int,
    deadline: float = inf,
    *,
    stop_early: bool = True,
) -> Root:
    """With `stop_early`, the search ends once its choice is unlikely to change."""
    cells = int(state.grid["cells"])
    columns = min(1_000 + playouts * cells // _FEWEST_VISITS_TO_EXPAND, _MOST_COLUMNS)
    links, stats = np.empty((3, columns), np.int32), np.empty((5, columns), np.float32)
    links[:, 0] = stats[:, 0] = 0
    work, states = np.zeros(1, tree.WORKSPACE)[0], state.array.repeat(2)
    work["columns"] = 1
    # A long search expands less often, so that its tree fits in the columns.
    work["visits_to_expand"] = max(_FEWEST_VISITS_TO_EXPAND, playouts * cells // columns // 2)
    work["playout"]["random"], work["playout"]["replies"] = seed % 2**64, PASS
    batch = min(max(playouts // _BATCHES, _SMALLEST_BATCH), _LARGEST_BATCH)
    policy = _as_record(weights)
    while True:
        tree.grow(state.grid, states, policy, work, links, stats, min(batch, playouts))
        playouts -= batch
        replies = slice(1, 1 + links[tree.REPLIES, 0])
        is_settled = stop_early and _lead(stats[VISITS, replies]) > playouts * _LIKELY_SHARE
        if playouts <= 0 or is_settled or monotonic() > deadline:
            evidence = _evidence(state, work, int(stats[VISITS, 0]))
            return Root(links[tree.MOVE, replies], stats[:, replies], evidence, _line(links, stats))


def _lead(visits: tree.Stats) -> float:
    """How many more visits the most visited move has than the next."""
    second, first = sorted([0, *visits.tolist()])[-2:]
    return float(first - second)


def _evidence(state: State, work: tree.Workspace, playouts: int) -> Evidence:
    """Over all playouts, since the best move's own average is too hopeful."""
    points, spares = float(work["black_points"]), float(work["black_spares"])
    if state.mover is Colour.WHITE:
        points, spares = playouts - points, -spares
    return Evidence(playouts, points / playouts, spares / playouts)


def _line(links: tree.Links, stats: tree.Stats) -> tuple[int, ...]:
    line: list[int] = []
    column = 0
    while links[tree.REPLIES, column]:
        first = links[tree.FIRST_REPLY, column]
        replies = stats[:, first : first + links[tree.REPLIES, column]]
        column = first + np.argmax(replies[VISITS] + replies[POINTS])
        if line and stats[VISITS, column] < _FEWEST_VISITS_IN_A_LINE:
            break
        line.append(int(links[tree.MOVE, column]))
    return tuple(line)


@lru_cache(maxsize=8)
def _as_record(weights: Weights) -> PolicyWeights:
    return np.array([astuple(weights)], [(field.name, "f8") for field in fields(weights)])[0]
