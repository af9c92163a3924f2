"""The picture that the channel gets: the players, the table, and the strip or the results."""

from dataclasses import replace

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import cards, painter, results, strip
from bot.render.domino.colours import finished
from bot.render.domino.projection import Projection
from bot.render.look import Look
from bot.render.names import seat_label, seat_names
from bot.render.picture import Picture
from bot.rules.domino import Hand, TableView
from bot.rules.game import Outcome
from bot.scenes.domino.arrangement import HEIGHT, arranged
from bot.scenes.domino.geometry import Box
from bot.text.domino import pictures as text

_GAP = 8
_TOP = MARGIN + cards.HEIGHT + _GAP
FELT_BOX = Box(MARGIN, _TOP, WIDTH - MARGIN, _TOP + HEIGHT + 20)
_BELOW = FELT_BOX.y1 + _GAP


def table(view: TableView, look: Look, outcome: Outcome | None = None) -> Picture:
    """A round at any point. `outcome` is given once the match is over."""
    language = look.language
    if outcome:
        view = replace(view, turn=None)
    names = seat_names(look, len(view.held))
    canvas = _with_felt(_height(view, outcome)) if view.revealed else _with_empty_strip().copy()
    if view.turn is None:
        labels = [seat_label(look, seat, 36, 480) for seat in range(len(names))]
        results.banner(canvas, *text.verdict(view, outcome, labels, language))
    else:
        cards.draw(canvas, view, look, range(len(names)))
    if view.revealed:
        results.draw(canvas, view, look, outcome, _BELOW)
    else:
        strip.open_ends(canvas, view.ends, look, _BELOW)
        strip.last_play(canvas, view, look, _BELOW)
    if projection := projection_of(view):
        projection.draw(canvas, FELT_BOX, recent=len(view.held))
    elif view.turn is not None:
        invitation = text.invitation(seat_label(look, view.turn, 32, 440), language)
        canvas.write(invitation, FELT_BOX.centre, 40, painter.FELT_INK, FELT_BOX.width - 20)
    return finished(canvas, look.theme, text.table_alt(view, outcome, names, language))


def open_hands(view: TableView, hands: tuple[Hand, ...], look: Look) -> Picture:
    """Each seat's tiles in a round that is still being played, with what they would cost."""
    view = replace(view, revealed=hands)
    canvas = Canvas.blank(results.height(view, None) + 2 * MARGIN)
    results.draw(canvas, view, look, None, MARGIN)
    alt = text.hands_alt(hands, seat_names(look, len(hands)), look.language)
    return finished(canvas, look.theme, alt)


def layout(view: TableView, look: Look, outcome: Outcome | None = None) -> dict[str, object]:
    """The size of the table's picture, and where in it each laid tile is drawn."""
    tiles = []
    if projection := projection_of(view):
        tiles = [
            {"tile": str(piece.tile), "tier": piece.tier, "box": list(projection.box_of(piece))}
            for pieces in projection.table.plays
            for piece in pieces
        ]
    return {"size": [WIDTH, _height(view, outcome)], "tiles": tiles}


def projection_of(view: TableView) -> Projection | None:
    if not (plays := view.plays):
        return None
    arrangement = arranged(plays)
    return Projection.centred(arrangement, *arrangement.frame, FELT_BOX.centre)


def _with_felt(height: int) -> Canvas:
    canvas = Canvas.blank(height)
    painter.felt(canvas, FELT_BOX.y0, FELT_BOX.height)
    return canvas


@cached
def _with_empty_strip() -> Canvas:
    canvas = _with_felt(_BELOW + strip.HEIGHT + MARGIN)
    strip.panels(canvas, _BELOW)
    return canvas


def _height(view: TableView, outcome: Outcome | None) -> int:
    return _BELOW + (results.height(view, outcome) if view.revealed else strip.HEIGHT) + MARGIN
