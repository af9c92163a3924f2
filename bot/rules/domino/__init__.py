"""Four Set on the Fence, and the one-set games that it grew from."""

from bot.rules.domino.modes import MODES, Mode
from bot.rules.domino.moves import PASS, Draw, Move, Opening, Pair, Pass, Play, Single
from bot.rules.domino.position import Position
from bot.rules.domino.round import Round, Turn
from bot.rules.domino.tiles import End, Hand, Tile, penalty
from bot.rules.domino.views import HandView, TableView
from bot.rules.protocol import Option, OptionValue, Ruleset


def start(seats: int = 2, **chosen: OptionValue) -> Position:
    """A match before its first deal, with the standard rule for each option left out."""
    options = DOMINO.complete(chosen)
    return Position(MODES[str(options["mode"])], int(options["limit"]), seats)


DOMINO: Ruleset = Ruleset(
    name="domino",
    seats=range(2, 5),
    options=(Option("mode", tuple(MODES)), Option("limit", range(1001))),
    start=lambda options, seats: start(seats, **options),
    is_rated=lambda options: options["mode"] == "fourset",
    has_secrets=True,
    stands_in_for_absentees=True,
    allows_lagging_controls=True,
    allows_agreed_draws=False,
    has_computer=True,
)

__all__ = [
    "DOMINO",
    "MODES",
    "PASS",
    "Draw",
    "End",
    "Hand",
    "HandView",
    "Mode",
    "Move",
    "Opening",
    "Pair",
    "Pass",
    "Play",
    "Position",
    "Round",
    "Single",
    "TableView",
    "Tile",
    "Turn",
    "penalty",
    "start",
]
