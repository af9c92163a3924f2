"""The best moves in a position, each with its chance and its line.

One search picks the moves. Each is then judged by a search of its own, of the position that it
leads to, so a move that the first search neglected is measured as well as its favourite.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from time import monotonic

from bot.ai.analysis import BEST_MOVES, Analysis, Candidate, Steps, carried_out, unproved
from bot.ai.jinme.chances import Evidence, estimate
from bot.ai.jinme.points import LOSS, WIN
from bot.ai.jinme.search import Effort
from bot.rules import protocol
from bot.rules.jinme import SWAP, Move, Position
from bot.rules.refusals import GameOver

REVIEW_DEPTH = 1

_LONGEST_GUESSED_LINE = 6  # moves; a proved line goes on to the end
_NOISE_BESIDE_A_PROOF = 0.15  # a move that the solver gave up on may win just as surely
_HINT_EFFORT = Effort(7_000, 100_000, solver_reach=28)


@dataclass(frozen=True)
class Outlook:
    """What one search found, for the seat to move."""

    chance: float
    noise: float
    line: tuple[Move, ...]
    ranking: tuple[Move, ...] = ()  # the moves that the tree tried, best first
    evidence: Evidence | None = None  # None when proved

    @property
    def proved(self) -> bool:
        return self.evidence is None


def analyse(
    position: Position,
    depth: int = REVIEW_DEPTH,
    include: Iterable[Move] = (),
    time_cap: float | None = None,
    seed: int = 0,
) -> Analysis:
    """The same arguments give the same answer, unless `time_cap` seconds run out."""
    return carried_out(steps(position, depth, include, time_cap, seed))


def steps(
    position: Position, depth: int, include: Iterable[Move], time_cap: float | None, seed: int = 0
) -> Steps:
    if position.mover is None:
        raise GameOver
    include = tuple(include)
    seconds = (inf if time_cap is None else time_cap) / (1 + BEST_MOVES + len(include))
    effort = effort_at(depth)
    now = yield partial(look_ahead, position, effort, seed, seconds, ranks_moves=True)
    if not now.proved:  # so the positions that follow are unlikely to be
        effort = replace(effort, solver_positions=effort.solver_positions // 4)
    moves = list(dict.fromkeys([*now.ranking, *position.legal_moves]))
    wanted = list(dict.fromkeys([*moves[:BEST_MOVES], *include]))
    candidates: list[Candidate] = []
    for move in dict.fromkeys([*wanted, *moves]):
        # The position must not look lost while a move is untried.
        if move not in wanted and (now.proved or any(each.chance > LOSS for each in candidates)):
            break
        candidate = yield partial(judge_move, position, move, effort, seed, seconds)
        candidates.append(_held_to_proof(candidate, now) if now.proved else candidate)
    return Analysis(tuple(sorted(candidates, key=lambda c: (-c.chance, not c.proved))))


def hint(position: Position, time_cap: float | None = None) -> Sequence[protocol.Move]:
    """A good move and its line from one search, where an analysis takes four."""
    seconds = inf if time_cap is None else time_cap
    now = look_ahead(position, _HINT_EFFORT, 0, seconds, ranks_moves=True)
    if now.chance == LOSS or (position.rules.swap and position.ply == 0):
        # The line then begins with any move that loses, or with one that would be swapped.
        return judge_move(position, now.ranking[0], effort_at(0), 0, seconds).line
    return now.line


def effort_at(depth: int) -> Effort:
    """Of each of an analysis's searches."""
    return Effort(1_000 * 4**depth, 20_000 * 4**depth, solver_reach=24 + 4 * depth)


def look_ahead(
    position: Position, effort: Effort, seed: int, seconds: float = inf, ranks_moves: bool = False
) -> Outlook:
    from bot.ai.jinme.state import State
    from bot.ai.jinme.tree import grow

    started = monotonic()
    proof = _proof(position, effort, started + seconds / 2)
    if proof and not ranks_moves:
        return proof
    state, playouts = State.of(position), effort.playouts_in(position)
    root = grow(state, playouts, effort.weights, seed, started + seconds, stop_early=False)
    ranking = tuple(map(state.decode, root.ranking))
    if proof:
        # In a lost game, the tree's choice leaves the opponent most room to go wrong.
        return replace(proof, ranking=ranking if proof.chance == LOSS else proof.line[:1] + ranking)
    chance, noise = estimate(position, root.evidence)
    line = tuple(map(state.decode, root.line[: _LONGEST_GUESSED_LINE - 1]))
    if position.rules.swap and position.ply == 0:
        ranking = tuple(map(state.decode, root.by_fairness))
    if SWAP in position.legal_moves:
        ranking = (SWAP, *ranking)
        if chance < WIN - chance:
            chance, line = unproved(WIN - chance), (SWAP, *line[:-1])
    return Outlook(chance, noise, line, ranking, root.evidence)


def _proof(position: Position, effort: Effort, deadline: float) -> Outlook | None:
    from bot.ai.jinme.endgame import GaveUp, Solver
    from bot.ai.jinme.state import State

    if effort.tries_to_solve(position):
        state, solver = State.of(position), Solver(effort.allowance_in(position), deadline)
        with suppress(GaveUp):
            move, points = solver.best(state)
            line = (move, *solver.best_line(state.play(move)))
            return Outlook(points, 0.0, tuple(map(state.decode, line)))
    return None


def judge_move(
    position: Position, move: Move, effort: Effort, seed: int, seconds: float = inf
) -> Candidate:
    after = position.play(move)
    if (winners := after.winners) is not None:
        return Candidate(move, (position.turn in winners) / len(winners), 0.0, (move,), True)
    outlook = look_ahead(after, effort, seed, seconds)
    chance = outlook.chance if after.turn == position.turn else round(WIN - outlook.chance, 4)
    return Candidate(move, chance, outlook.noise, (move, *outlook.line), outlook.proved)


def _held_to_proof(candidate: Candidate, position: Outlook) -> Candidate:
    """In a solved position the proof's move is worth the result, and no move is worth more."""
    if candidate.proved:
        return candidate
    if candidate.move == position.line[0]:
        return Candidate(candidate.move, position.chance, 0.0, position.line, proved=True)
    if position.chance == LOSS:
        return replace(candidate, chance=LOSS, noise=0.0, proved=True)
    chance = min(candidate.chance, position.chance)
    return replace(candidate, chance=chance, noise=max(candidate.noise, _NOISE_BESIDE_A_PROOF))
