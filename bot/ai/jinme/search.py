"""One search of one position: the exact solver where it reaches, and the tree elsewhere."""

from dataclasses import dataclass
from math import inf
from random import Random
from time import monotonic

from bot.ai.jinme.endgame import Solver, TooDeep
from bot.ai.jinme.root import Root
from bot.ai.jinme.state import DRAW, is_modelled_exactly
from bot.ai.jinme.tree import grow
from bot.ai.jinme.weights import TUNED, Weights
from bot.rules.jinme import SWAP, Move, Position

_STANDARD_CELLS = 61
_UNION_COST = 4  # how many times longer a playout takes when a union must be found at its end


@dataclass(frozen=True)
class Effort:
    playouts: int  # on the standard board, and fewer where each costs more
    solver_positions: int
    solver_reach: int  # the most placements, both colours' together, at which to try the solver
    specials: int
    thrifty: bool = True
    weights: Weights = TUNED


@dataclass(frozen=True)
class Finding:
    move: Move
    chance: float  # the points that the colour to move can expect, from 0 to 1
    proved: bool


def search(position: Position, effort: Effort, seed: int, time_cap: float | None) -> Finding:
    started, random = monotonic(), Random(seed)
    seconds = inf if time_cap is None else time_cap
    root = Root(position, effort.weights, effort.specials, random)
    proof = _solve(root, effort, started + seconds / 2)
    if proof is not None and proof.chance > 0:
        return proof
    # In a lost game, the tree picks the move that leaves the opponent most room to go wrong.
    grow(root, _playouts(position, effort), random, started + seconds, thrifty=effort.thrifty)
    best = root.ranked()[0]
    if proof is not None:
        return Finding(root.moves[best], proof.chance, proved=True)
    if position.rules.swap and position.ply == 0:
        best = _fairest(root)
    chance = sum(root.points) / root.total  # the best move's own average is too hopeful
    may_swap = SWAP in position.legal_moves
    return Finding(SWAP if may_swap and chance < DRAW else root.moves[best], chance, proved=False)


def _playouts(position: Position, effort: Effort) -> int:
    cells = max(len(position.board.cells), _STANDARD_CELLS)
    cost = _UNION_COST if position.rules.scoring == "union" else 1
    return effort.playouts * _STANDARD_CELLS // (cells * cost)


def _fairest(root: Root) -> int:
    """The opening that leaves least to choose between the colours, for the pie rule."""
    return min(
        root.options, key=lambda o: abs(root.shared_points[o] / root.shared_visits[o] - DRAW)
    )


def _solve(root: Root, effort: Effort, deadline: float) -> Finding | None:
    state, position = root.state, root.position
    placements = len(state.placements(0)) + len(state.placements(1))
    if placements > effort.solver_reach or not is_modelled_exactly(position):
        return None
    if position.rules.swap and position.ply < 2:
        return None
    cost = 10 * _UNION_COST if position.rules.scoring == "union" else 1
    solver = Solver(effort.solver_positions // cost, deadline)
    cells = solver.moves_to_try(state)
    try:
        for points in (1.0, DRAW):
            for cell in cells:
                if solver.gets(root.colour, points, state.play(cell)):
                    return Finding(root.moves[cell], points, proved=True)
    except TooDeep:
        return None
    return Finding(root.moves[cells[0]], 0.0, proved=True)
