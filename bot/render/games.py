"""The picture of whichever game is being played."""

from bot.render import domino, jinme
from bot.render.look import Look
from bot.render.picture import Picture
from bot.rules.domino import HandView, TableView
from bot.rules.game import Game, Outcome
from bot.rules.jinme import Position


def picture_of(game: Game, look: Look, seat: int | None = None) -> Picture:
    """What the channel gets, or with a seat that player's hand."""
    return picture_of_view(game.position.view(seat), look, game.outcome)


def picture_of_view(view: object, look: Look, outcome: Outcome | None = None) -> Picture:
    match view:
        case Position():
            return jinme.board(view, look, outcome)
        case TableView():
            return domino.table(view, look, outcome)
        case HandView():
            return domino.hand(view, look)
    raise TypeError(f"no picture for {type(view).__name__}")
