"""Jinmetori: every territory must be symmetric."""

from bot.rules.jinme.board import BOARD_NAMES, Board, Cell, Cells, board_named
from bot.rules.jinme.position import Position
from bot.rules.jinme.rules import Rules
from bot.rules.jinme.scoring import KOMIS, SCORINGS, TIE_RULES
from bot.rules.jinme.stones import PASS, PLACE, SWAP, Colour, Move, Stones
from bot.rules.jinme.symmetry import SYMMETRY_NAMES, symmetry_named
from bot.rules.jinme.twists import TWISTS
from bot.rules.protocol import Option, Options, OptionValue, Ruleset


def start(**chosen: OptionValue) -> Position:
    """The empty board, with the standard rule for each option left out."""
    options = JINME.complete(chosen)
    board = board_named(str(options["board"]))
    symmetry = symmetry_named(str(options["symmetry"]), board)
    scoring, ties = str(options["scoring"]), str(options["ties"])
    rules = Rules(board, symmetry, scoring, ties, bool(options["swap"]), int(options["komi"]))
    return Position(rules, TWISTS[str(options["twist"])]())


def _is_standard_but_for_the_board(options: Options) -> bool:
    return set(JINME.unusual(options)) <= {"board"}


JINME: Ruleset = Ruleset(
    name="jinme",
    seats=range(2, 3),
    options=(
        Option("board", BOARD_NAMES),
        Option("symmetry", SYMMETRY_NAMES),
        Option("scoring", tuple(SCORINGS)),
        Option("twist", tuple(TWISTS)),
        Option("ties", tuple(TIE_RULES)),
        Option("swap", (False, True)),
        Option("komi", KOMIS, KOMIS.index(0), recorded_at_default=False),
    ),
    start=lambda options, seats: start(**options),
    is_rated=_is_standard_but_for_the_board,
    has_secrets=False,
    stands_in_for_absentees=False,
    allows_takebacks=True,
    has_computer=True,
    has_swapped=lambda position: position.swapped,
)

__all__ = [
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
