"""The picture that the channel gets: the players, the table, and the strip or the results."""

from dataclasses import replace

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import cards, frames, painter, results, strip
from bot.render.domino.colours import finished
from bot.render.domino.geometry import Box
from bot.render.domino.memory import arranged
from bot.render.domino.scene import Scene
from bot.render.look import Look
from bot.render.names import seat_label, seat_name
from bot.render.picture import Picture
from bot.rules.domino import TableView
from bot.rules.game import Outcome
from bot.text.domino import pictures as text

_GAP = 8
_LONGEST_NAME = 32
_TOP = MARGIN + cards.HEIGHT + _GAP
CLOTH = Box(MARGIN, _TOP, WIDTH - MARGIN, _TOP + frames.HEIGHT + 20)
_BELOW = CLOTH.y1 + _GAP


def table(view: TableView, look: Look, outcome: Outcome | None = None) -> Picture:
    """A round at any point. `outcome` is given once the match is over."""
    language = look.language
    if outcome:
        view = replace(view, turn=None)
    names = [seat_name(look, seat)[:_LONGEST_NAME] for seat in range(len(view.held))]
    canvas = _bare(_height(view)) if view.revealed else _with_empty_strip().copy()
    if view.turn is None:
        labels = [seat_label(look, seat, 36, 420) for seat in range(len(names))]
        results.banner(canvas, *text.verdict(view, outcome, labels, language))
    else:
        cards.draw(canvas, view, look)
    if view.revealed:
        results.draw(canvas, view, look, outcome, _BELOW)
    else:
        strip.draw(canvas, view, look, _BELOW)
    if scene := scene_of(view):
        scene.draw(canvas, CLOTH, recent=len(view.held))
    elif view.turn is not None:
        invitation = text.invitation(seat_label(look, view.turn, 32, 320), language)
        canvas.write(invitation, CLOTH.centre, 40, painter.CHALK, frames.WIDTH)
    return finished(canvas, look.theme, text.table_alt(view, outcome, names, language))


def layout(view: TableView, look: Look, outcome: Outcome | None = None) -> dict[str, object]:
    """The size of the table's picture, and where in it each laid tile is drawn."""
    tiles = []
    if scene := scene_of(view):
        tiles = [
            {"tile": str(piece.tile), "tier": piece.tier, "box": list(scene.box_of(piece))}
            for pieces in scene.table.plays
            for piece in pieces
        ]
    return {"size": [WIDTH, _height(view)], "tiles": tiles}


def scene_of(view: TableView) -> Scene | None:
    if not (plays := view.plays):
        return None
    arrangement = arranged(plays)
    return Scene.centred(arrangement, *arrangement.frame, CLOTH.centre)


def _bare(height: int) -> Canvas:
    canvas = Canvas.blank(height)
    painter.felt(canvas, CLOTH.y0, CLOTH.height)
    return canvas


@cached
def _with_empty_strip() -> Canvas:
    canvas = _bare(_BELOW + strip.HEIGHT + MARGIN)
    strip.panels(canvas, _BELOW)
    return canvas


def _height(view: TableView) -> int:
    return _BELOW + (results.height(view.revealed) if view.revealed else strip.HEIGHT) + MARGIN
