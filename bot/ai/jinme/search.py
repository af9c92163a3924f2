"""One search of one position: the exact solver where it reaches, and the tree elsewhere.

The compiled parts are imported on first use, so only a process that searches loads them.
"""

from contextlib import suppress
from dataclasses import dataclass
from math import inf
from time import monotonic

from bot.ai.jinme.chances import estimate
from bot.ai.jinme.points import DRAW, LOSS, WIN
from bot.ai.jinme.weights import TUNED, Weights
from bot.rules.jinme import SWAP, Colour, Move, Position, start
from bot.rules.refusals import GameOver

_PLAYOUT_OVERHEAD = 20  # a playout costs this much, and one more for each empty cell
_EMPTY_HALF_WAY = 35  # cells, in the standard game
_PLACEMENTS_PER_SPECIAL = 2  # what a special in hand counts as, towards `solver_reach`
_SLOW_TO_SOLVE = {"move": 4, "remove": 4, "red": 4, "union": 2}  # times as long for a position


@dataclass(frozen=True)
class Effort:
    playouts: int  # half-way through the standard game, and fewer where each costs more
    solver_positions: int = 0
    solver_reach: int = 18  # the most placements, both colours' together, at which to try it
    thrifty: bool = True  # whether to stop once the choice is unlikely to change
    weights: Weights = TUNED

    def playouts_in(self, position: Position) -> int:
        cost = _PLAYOUT_OVERHEAD + position.empty.bit_count()
        if position.rules.scoring == "union":
            cost += len(position.board.cells)
        return 1 + self.playouts * (_PLAYOUT_OVERHEAD + _EMPTY_HALF_WAY) // cost

    def allowance_in(self, position: Position) -> int:
        twists = max(_SLOW_TO_SOLVE.get(twist.name, 1) for twist in position.twists)
        return self.solver_positions // (twists * _SLOW_TO_SOLVE.get(position.rules.scoring, 1))

    def tries_to_solve(self, position: Position) -> bool:
        placements = sum(position.placements(colour).bit_count() for colour in Colour)
        specials = sum(sum(position.specials_left(colour).values()) for colour in Colour)
        placements += _PLACEMENTS_PER_SPECIAL * specials
        swap_is_open = position.rules.swap and position.ply < 2  # the solver knows no `swap`
        return self.solver_positions > 0 and placements <= self.solver_reach and not swap_is_open


@dataclass(frozen=True)
class Finding:
    move: Move
    chance: float  # the points that the colour to move can expect, from 0 to 1
    proved: bool
    noise: float = 0.0  # the chance's standard error


def search(position: Position, effort: Effort, seed: int, time_cap: float | None = None) -> Finding:
    from bot.ai.jinme.endgame import GaveUp, Solver
    from bot.ai.jinme.state import State
    from bot.ai.jinme.tree import grow

    state, started = State.of(position), monotonic()
    seconds = inf if time_cap is None else time_cap
    proved = None
    if effort.tries_to_solve(position):
        with suppress(GaveUp):
            solver = Solver(effort.allowance_in(position), started + seconds / 2)
            move, proved = solver.best(state)
            if proved > LOSS:
                return Finding(state.decode(move), proved, proved=True)
    # In a lost game, the tree picks the move that leaves the opponent most room to go wrong.
    playouts, deadline = effort.playouts_in(position), started + seconds
    root = grow(state, playouts, effort.weights, seed, deadline, stop_early=effort.thrifty)
    if proved is not None:
        return Finding(state.decode(root.best), proved, proved=True)
    chance, noise = estimate(position, root.evidence)
    if SWAP in position.legal_moves and root.is_behind:
        return Finding(SWAP, chance, proved=False, noise=noise)
    may_be_swapped = position.rules.swap and position.ply == 0
    move = root.by_fairness[0] if may_be_swapped else root.best
    return Finding(state.decode(move), chance, proved=False, noise=noise)


def solve(position: Position, allowance: int) -> float | None:
    """The points of the seat to move with best play, if so many positions are enough to tell."""
    from bot.ai.jinme.endgame import GaveUp, Solver
    from bot.ai.jinme.state import State

    if position.mover is None:
        raise GameOver
    state, solver = State.of(position), Solver(allowance)
    try:
        if position.rules.swap and position.ply == 0:  # the other seat takes the better colour
            drawn = (solver.best(state.play(move))[1] == DRAW for move in state.moves)
            return DRAW if any(drawn) else LOSS
        _, points = solver.best(state)
    except GaveUp:
        return None
    return max(points, WIN - points) if SWAP in position.legal_moves else points


def compile_search() -> None:
    """Compiles the search, or loads it from the cache."""
    position = start(board="triangle5")
    search(position, Effort(playouts=1), seed=0)
    solve(position, allowance=1)
