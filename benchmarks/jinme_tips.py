"""Measures each tip of the Jinmetori strategy page, in matches that differ by that tip alone.

Run: python -m benchmarks.jinme_tips [--games N] [TIP ...]
"""

import argparse
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.jinme_matches import PLAYERS, Player, match
from bot.ai.jinme.player import EFFORTS, territory_sizes
from bot.ai.jinme.search import compile_search
from bot.ai.jinme.state import State
from bot.ai.jinme.tree import grow
from bot.ai.levels import Level
from bot.rules.jinme import Cells, Colour, Move, Position, start

OPENING = range(12)  # plies: each player's first six stones
AFTER_THE_OPENING = range(12, 20)
ON_THE_RIM, IN_A_CORNER = 4, 3  # neighbours, at most

Tip = Callable[[Position], Cells]  # where a stone follows it; nowhere if it does not apply


def outside(neighbours: int, plies: range, position: Position) -> Cells:
    board = position.board
    cells = (c.bit for c in board.cells if (board.around(c.bit) ^ c.bit).bit_count() <= neighbours)
    return sum(cells) if position.ply in plies else 0


def room(position: Position) -> Cells:
    """Where a stone makes a new largest territory, of four or more, with two ways to grow."""
    colour, size = position.mover, largest(position, position.mover).bit_count()

    def ways_to_grow(move: Move) -> int:
        after = position.play(move)
        return (after.placements(colour) & after.board.around(largest(after, colour))).bit_count()

    growing = (move for move, made in territory_sizes(position).items() if made > size >= 3)
    return sum(move.bits for move in growing if ways_to_grow(move) >= 2)


def block(position: Position) -> Cells:
    """Where the rival's largest territory could grow, once it has four cells and is not behind."""
    rival = position.mover.other
    theirs, own = largest(position, rival), largest(position, position.mover)
    is_a_threat = theirs.bit_count() >= max(own.bit_count(), 4)
    return position.board.around(theirs) & position.placements(rival) if is_a_threat else 0


def largest(position: Position, colour: Colour) -> Cells:
    return max(position.groups(colour), key=int.bit_count, default=0)


def casual(tip: Tip, follows: bool, position: Position, seed: int) -> Move:
    """Where the tip applies, takes its best move among those that follow it, or that do not."""
    advised, effort = tip(position), EFFORTS[Level.CASUAL]
    allowed = [move for move in position.legal_moves if bool(move.bits & advised) == follows]
    if not 0 < len(allowed) < len(position.legal_moves):
        return PLAYERS["casual"](position, seed)
    state = State.of(position)
    root = grow(state, effort.playouts_in(position), effort.weights, seed, stop_early=False)
    return next(move for move in map(state.decode, root.ranking) if move in allowed)


def easy(tip: Tip, position: Position, seed: int) -> Move:
    """Plays as `easy` does, but follows the tip whenever it can."""
    advised = tip(position)
    moves = [move for move in position.legal_moves if move.bits & advised]
    return Random(seed).choice(moves) if moves else PLAYERS["easy"](position, seed)


def between_casuals(tip: Tip) -> tuple[Player, Player]:
    return partial(casual, tip, True), partial(casual, tip, False)


MATCHES: dict[str, tuple[Player, Player]] = {
    "rim": between_casuals(partial(outside, ON_THE_RIM, OPENING)),
    "corners": between_casuals(partial(outside, IN_A_CORNER, OPENING)),
    "stay": between_casuals(partial(outside, ON_THE_RIM, AFTER_THE_OPENING)),
    "room": (partial(easy, room), PLAYERS["easy"]),
    "block": (partial(easy, block), PLAYERS["easy"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tips", nargs="*", default=list(MATCHES))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    compile_search()
    for name in args.tips:
        print(f"{name}: {match(start(), *MATCHES[name], args.games, args.seed)}", flush=True)


if __name__ == "__main__":
    main()
