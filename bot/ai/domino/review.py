"""The chances of a seat's moves, judged on what it can see and never on the hidden tiles."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from math import sqrt
from random import Random
from typing import TYPE_CHECKING

from bot.ai.analysis import BEST_MOVES, Analysis, Candidate, Steps, unproved
from bot.ai.domino.search import batches, deadline_after, shortlist
from bot.rules import protocol
from bot.rules.domino import PASS, HandView, Move, Play, Tile, penalty
from bot.rules.domino.position import MOST_ROUNDS
from bot.rules.domino.tiles import full_set
from bot.rules.refusals import GameOver

if TYPE_CHECKING:
    from bot.ai.domino.engine.rounds import Array

REVIEW_DEPTH = 1

_MOVES_TRIED = 12
_TRIAL_DEALS, _FINAL_DEALS = 80, 400  # at depth 0
_FEWEST_DEALS = 16  # whatever the time cap
_REVISIONS = 8
_ALIKE_DEALS = 1.4  # each guess is a revision of the last, so this many tell as much as one


def analyse(
    view: HandView,
    depth: int = REVIEW_DEPTH,
    include: Iterable[Move] = (),
    time_cap: float | None = None,
) -> Analysis:
    """The best moves, and those in `include`, with the seat's chance of winning the match.

    The moves are picked on some deals and measured on others, so that luck in the picking does not
    flatter them. Only `time_cap`, in seconds, can make the answer vary.
    """
    from numpy import concatenate

    from bot.ai.domino.knowledge import Knowledge

    include = tuple(include)
    if not view.legal_moves:
        raise GameOver
    if illegal := [move for move in include if move not in view.legal_moves]:
        raise ValueError(f"{illegal[0]} is not a legal move")
    deadline, knowledge = deadline_after(time_cap), Knowledge(view, Random(0), _REVISIONS)

    def chances_of(moves: list[Move], deals: int, until: float) -> "Array":
        sizes = chain([_FEWEST_DEALS], batches(deals * 4**depth - _FEWEST_DEALS, until))
        return concatenate([knowledge.play_out(moves, size)[0] for size in sizes])

    moves = list(shortlist(view, knowledge, _MOVES_TRIED, may_wait=True))
    if len(moves) > BEST_MOVES + 1:
        half_time = deadline_after(None if time_cap is None else time_cap / 2)
        means = dict(zip(moves, chances_of(moves, _TRIAL_DEALS, half_time).mean(0), strict=True))
        moves = sorted(moves, key=lambda move: -means[move])[: BEST_MOVES + 1]
    moves = list(dict.fromkeys([*moves, *include]))
    chances = chances_of(moves, _FINAL_DEALS, deadline)
    candidates = [_candidate(view, move, chances[:, index]) for index, move in enumerate(moves)]
    return Analysis(tuple(sorted(candidates, key=lambda candidate: -candidate.chance)))


def steps(view: HandView, depth: int, include: Iterable[Move], time_cap: float | None) -> Steps:
    """Just one, since all the moves must meet the same deals."""
    analysis: Analysis = yield partial(analyse, view, depth, include, time_cap)
    return analysis


def hint(view: HandView, time_cap: float | None = None) -> Sequence[protocol.Move]:
    """The move that a review would call best. What follows it depends on hidden tiles."""
    return analyse(view, REVIEW_DEPTH if len(view.legal_moves) > 1 else 0, (), time_cap).best.line


def _candidate(view: HandView, move: Move, chances: "Array") -> Candidate:
    if (result := _certain_result(view, move)) is not None:
        return Candidate(move, result, 0.0, (move,), proved=True)
    deals = len(chances) / _ALIKE_DEALS
    noise = sqrt((chances.var() + 1 / deals) / deals)  # never 0, even if every deal ended alike
    return Candidate(move, unproved(float(chances.mean())), round(noise, 4), (move,), proved=False)


def _certain_result(view: HandView, move: Move) -> float | None:
    """1 or 0, if the move ends the match with that result whatever the rivals hold."""
    table, seats = view.table, range(len(view.table.held))
    kept = tuple(t for t in view.hand if not (isinstance(move, Play) and t in move.tiles))
    all_pass = move == PASS and not table.has_drawn and table.passes == len(seats) - 1
    if kept and not all_pass:
        return None
    own = table.totals[view.seat] + penalty(kept)
    rivals = [seat for seat in seats if seat != view.seat and seat not in table.left]
    least = [table.totals[seat] + _extreme_penalty(view, seat, heaviest=False) for seat in rivals]
    most = [table.totals[seat] + _extreme_penalty(view, seat, heaviest=True) for seat in rivals]
    if table.limit and table.round_number < MOST_ROUNDS and max([own, *least]) <= table.limit:
        return None
    if all(own < total for total in least):
        return 1.0
    return 0.0 if any(own > total for total in most) else None


def _extreme_penalty(view: HandView, seat: int, heaviest: bool) -> int:
    seen = {*view.hand, *(tile for play in view.table.plays for tile in play.tiles)}
    hand: list[Tile] = []
    for colour, held in view.table.held[seat].items():
        unseen = (tile for tile in full_set(colour) if tile not in seen)
        hand += sorted(unseen, key=lambda tile: tile.pips, reverse=heaviest)[:held]
    return penalty(tuple(hand))
