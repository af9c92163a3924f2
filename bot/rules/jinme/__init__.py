"""Jinmetori: every territory must be symmetric."""

from bot.rules.jinme.board import BOARD_NAMES, Board, Cell, Cells
from bot.rules.jinme.opening import opening
from bot.rules.jinme.options import OPTIONS
from bot.rules.jinme.position import Position
from bot.rules.jinme.rules import Rules
from bot.rules.jinme.scoring import KOMIS
from bot.rules.jinme.stones import PASS, PLACE, SWAP, Colour, Move, Stones
from bot.rules.jinme.symmetry import lie_alike
from bot.rules.protocol import Options, OptionValue, Ruleset


def start(**chosen: OptionValue) -> Position:
    """The first position, with the standard rule for each option left out."""
    return opening(JINME.complete(chosen))


def _is_standard_but_for_the_board(options: Options) -> bool:
    return set(JINME.unusual(options)) <= {"board"}


def _are_alike(one: Position, other: Position) -> bool:
    """By the stones alone, under any rules, and whichever side has which colour."""
    board, stones = one.board.whole, (other.stones.black, other.stones.white)
    return board is other.board.whole and any(
        lie_alike(board, (one.stones.of(colour), one.stones.of(colour.other)), stones)
        for colour in Colour
    )


JINME: Ruleset = Ruleset(
    name="jinme",
    seats=range(2, 3),
    options=OPTIONS,
    start=lambda options, seats: start(**options),
    is_rated=_is_standard_but_for_the_board,
    has_secrets=False,
    stands_in_for_absentees=False,
    allows_takebacks=True,
    has_computer=True,
    has_swapped=lambda position: position.swapped,
    are_alike=_are_alike,
    check_together=opening,
)

__all__ = [
    "BOARD_NAMES",
    "JINME",
    "KOMIS",
    "PASS",
    "PLACE",
    "SWAP",
    "Board",
    "Cell",
    "Cells",
    "Colour",
    "Move",
    "Position",
    "Rules",
    "Stones",
    "start",
]
