"""Measures each tip of the Jinmetori strategy page: a player who follows it meets one who won't.

Both search as `casual` does. Where the tip applies, each takes its best move on its side of it.

Run: python -m benchmarks.jinme_tips [--games N] [TIP ...]
"""

import argparse
from collections.abc import Callable
from functools import partial

from benchmarks.jinme_matches import match
from bot.ai.jinme.player import EFFORTS, territory_sizes
from bot.ai.jinme.search import compile_search, search
from bot.ai.jinme.state import State
from bot.ai.jinme.tree import grow
from bot.ai.levels import Level
from bot.rules.jinme import Cells, Colour, Move, Position, start

EFFORT = EFFORTS[Level.CASUAL]
OPENING = 12  # moves: each player's first six stones

Tip = Callable[[Position], Cells]  # where a stone follows it; nowhere if it does not apply


def with_few_neighbours(most: int, position: Position) -> Cells:
    board = position.board
    cells = (cell.bit for cell in board.cells if board.around(cell.bit).bit_count() <= 1 + most)
    return sum(cells) if position.ply < OPENING else 0


def apart(position: Position) -> Cells:
    touching = position.board.around(position.stones.of(position.mover))
    return position.empty & ~touching if position.ply < OPENING else 0


def join(position: Position) -> Cells:
    """Where the largest territory would gain two or more at once, and reach five."""
    least = max(largest(position, position.mover).bit_count() + 2, 5)
    return sum(move.bits for move, size in territory_sizes(position).items() if size >= least)


def block(position: Position) -> Cells:
    """Where the rival's largest territory could grow, once it has four cells and is not behind."""
    rival = position.mover.other
    theirs, own = largest(position, rival), largest(position, position.mover)
    is_a_threat = theirs.bit_count() >= max(own.bit_count(), 4)
    return position.board.around(theirs) & position.placements(rival) if is_a_threat else 0


def largest(position: Position, colour: Colour) -> Cells:
    return max(position.groups(colour), key=int.bit_count, default=0)


TIPS: dict[str, Tip] = {
    "rim": partial(with_few_neighbours, 4),
    "corners": partial(with_few_neighbours, 3),
    "apart": apart,
    "join": join,
    "block": block,
}


def player(tip: Tip, follows: bool, position: Position, seed: int) -> Move:
    advised = tip(position)
    allowed = [move for move in position.legal_moves if bool(move.bits & advised) == follows]
    if not 0 < len(allowed) < len(position.legal_moves):
        return search(position, EFFORT, seed).move
    state = State.of(position)
    root = grow(state, EFFORT.playouts_in(position), EFFORT.weights, seed, stop_early=False)
    return next(move for move in map(state.decode, root.ranking) if move in allowed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tips", nargs="*", default=list(TIPS))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    compile_search()
    for name in args.tips:
        follower, other = (partial(player, TIPS[name], follows) for follows in (True, False))
        print(f"{name}: {match(start(), follower, other, args.games, args.seed)}", flush=True)


if __name__ == "__main__":
    main()
