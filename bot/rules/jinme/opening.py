"""The position with which a game begins, or the reason why its rules can't be played."""

from bot.rules.jinme import refusals
from bot.rules.jinme.board import Board, Cells, board_named
from bot.rules.jinme.notation import cell_named
from bot.rules.jinme.options import cell_names, twist_names
from bot.rules.jinme.position import Position
from bot.rules.jinme.rules import Rules
from bot.rules.jinme.stones import Colour, Stones
from bot.rules.jinme.symmetry import symmetry_named
from bot.rules.jinme.twists import TWISTS
from bot.rules.protocol import Options

FEWEST_CELLS = 9


def opening(options: Options) -> Position:
    """The options are complete, and each is valid by itself."""
    whole = board_named(str(options["board"]))
    holes, black, white = (_cells(key, options, whole) for key in ("holes", "black", "white"))
    board = board_named(whole.name, holes)
    if len(board.cells) < FEWEST_CELLS:
        raise refusals.TooFewCells(len(board.cells), FEWEST_CELLS)
    rules = Rules(
        board,
        symmetry_named(str(options["symmetry"]), board),
        scoring=str(options["scoring"]),
        ties=str(options["ties"]),
        swap=bool(options["swap"]),
        komi=int(options["komi"]),
        specials=int(options["specials"]),
        set_up=Stones(black, white),
    )
    twists = tuple(TWISTS[name]() for name in twist_names(options["twist"]))
    position = Position(rules, twists, rules.set_up)
    if rules.specials:
        _check_specials(position)
    if black | white:
        _check_set_up(position)
    return position


def _cells(key: str, options: Options, board: Board) -> Cells:
    try:
        return sum(cell_named(name, board).bit for name in cell_names(options[key]))
    except refusals.OffBoard as cause:
        raise refusals.OptionOffBoard(key, cause) from None


def _check_specials(position: Position) -> None:
    if not position.specials_left(Colour.BLACK):
        raise refusals.NoSpecialToCount
    for twist in position.twists:
        if position.rules.specials > twist.most_specials:
            raise refusals.TooManySpecials(twist.name, twist.most_specials)


def _check_set_up(position: Position) -> None:
    board, rules, stones = position.board, position.rules, position.stones
    if in_holes := board.whole.cells_in(stones.occupied & board.holes):
        raise refusals.SetUpInAHole(in_holes[0])
    if shared := board.cells_in(stones.black & stones.white):
        raise refusals.SetUpTwice(shared[0])
    for colour in Colour:
        if broken := rules.asymmetric(position.groups(colour)):
            first = board.cells_in(broken[0])[0]
            raise refusals.SetUpAsymmetric(colour, first, broken[0], rules.symmetry.name)
    if rules.swap:
        raise refusals.SetUpWithSwap
    if not position.placements(Colour.BLACK):
        raise refusals.NoFirstMove
