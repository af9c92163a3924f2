"""Tries the likeliest moves on the same guessed deals, and drops each as it falls behind.

The compiled parts are imported on first use, so only a process that searches loads them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from time import monotonic
from typing import TYPE_CHECKING

from bot.rules.domino import PASS, Draw, HandView, Move, start

if TYPE_CHECKING:
    from bot.ai.domino.knowledge import Knowledge

_MARGIN = 1.5
"""How far a move may trail at first, in standard deviations of its total over all the deals."""
_HEAD_START = 1.25
"""What a unit of heuristic score counts as, in standard deviations of one playout, for each rival:
at a larger table the heuristics are nearer the truth, and playouts tell less."""
_MOST_HEAD_START = 0.25
"""For each deal, so that enough playouts can overrule any heuristic."""
_WAITING_TRAILS_BY = 8.0
"""In units of heuristic score. The heuristics never pass with a play in hand."""
_MOST_DEALS_AT_ONCE = 128  # between looks at the clock


@dataclass(frozen=True)
class Effort:
    moves: int  # how many are tried
    deals: int  # at most; a clear choice takes far fewer
    revisions: int = 0  # of each rival's guessed hand between deals, to suit its plays
    trusts_heuristics: bool = True  # or else they only make the shortlist
    may_wait: bool = False  # whether to try passing with a play in hand
    uses_network: bool = False  # for its own plays in the playouts


def search(view: HandView, effort: Effort, random: Random, time_cap: float | None) -> Move:
    from bot.ai.domino.knowledge import Knowledge

    deadline = deadline_after(time_cap)
    knowledge = Knowledge(view, random, effort.revisions)
    if effort.uses_network:
        knowledge.use_network()
    behind = shortlist(view, knowledge, effort.moves, effort.may_wait)
    trust = _HEAD_START * (len(view.table.held) - 1) * effort.trusts_heuristics
    most = _MOST_HEAD_START * effort.deals
    handicaps = {move: min(trust * units, most) for move, units in behind.items()}
    moves, totals = list(behind), dict.fromkeys(behind, 0.0)
    deals_left, spread = effort.deals, 0.0
    for deals in batches(effort.deals, deadline):
        _, worths = knowledge.play_out(moves, deals)
        deals_left, spread = deals_left - deals, max(spread, worths.std())
        for move, total in zip(moves, worths.sum(axis=0), strict=True):
            totals[move] += total
        merits = {move: totals[move] - handicaps[move] * spread for move in moves}
        leader = max(moves, key=merits.__getitem__)
        margin = _MARGIN * spread * deals_left / sqrt(effort.deals)
        close = (move for move in moves if merits[leader] - merits[move] < margin)
        moves = list(dict.fromkeys([leader, *close]))
        if len(moves) == 1:
            break
    return moves[0]


def shortlist(
    view: HandView, knowledge: "Knowledge", size: int, may_wait: bool = False
) -> dict[Move, float]:
    """The heuristics' best moves, in order, and how far each trails. Like plays count once."""
    from bot.ai.domino.engine.heuristics import UNIT
    from bot.ai.domino.engine.moves import move_code

    table, scores = view.table, knowledge.scores()
    moves = {move_code(table.mode, move): move for move in view.legal_moves}
    codes = sorted(scores, key=lambda code: -scores[code])[:size]
    behind = {moves[code]: (scores[codes[0]] - scores[code]) / UNIT for code in codes}
    if PASS in view.legal_moves:
        if not codes or table.passes == len(table.held) - 1:
            behind[PASS] = 0
        elif may_wait and not _has_passed_since_playing(view):
            behind[PASS] = _WAITING_TRAILS_BY
    return behind


def _has_passed_since_playing(view: HandView) -> bool:
    """Sitting on a play turn after turn, while a rival draws, would make a tedious game."""
    own = [t.move for t in view.table.history if t.seat == view.seat]
    return [move for move in own if not isinstance(move, Draw)][-1:] == [PASS]


def deadline_after(time_cap: float | None) -> float:
    return inf if time_cap is None else monotonic() + time_cap


def batches(deals: int, deadline: float) -> Iterator[int]:
    """So many deals, a few at a time, for as long as there is time."""
    size = min(max(deals // 16, 16), _MOST_DEALS_AT_ONCE)
    while deals > 0 and monotonic() < deadline:
        yield min(deals, size)
        deals -= size


def compile_search() -> None:
    """Compiles the search, or loads it from the cache."""
    match, random = start(2), Random(0)
    position = match.deal(match.shuffle(random))
    search(position.play(position.legal_moves[0]).hand(1), Effort(moves=2, deals=1), random, None)
