"""The picture of one player's hand."""

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import painter, shapes
from bot.render.domino.colours import INK, finished, ramp
from bot.render.domino.geometry import NORTH, Box
from bot.render.domino.painter import CHALK, Face
from bot.render.domino.racks import Rack
from bot.render.look import Look
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.render.sprites import inked, words
from bot.rules.domino import HandView
from bot.rules.domino.tiles import in_order
from bot.text.domino import pictures as text

_SIZES = (90, 1), (78, 1), (78, 2), (66, 2), (66, 3), (54, 4), (48, 9)
_HEADROOM = 54
_LIFT = 8
_PADDING = 8
_FOOTER = 60


def hand(view: HandView, look: Look) -> Picture:
    """Tiles that can be played stand forward, bright and ticked."""
    rack = Rack.fitting(in_order(view.hand), WIDTH - 4 * MARGIN, _SIZES, _HEADROOM)
    cloth = rack.height + 2 * _PADDING
    canvas = Canvas.blank(MARGIN + cloth + _FOOTER)
    painter.felt(canvas, MARGIN, cloth)

    live = view.table.turn is not None
    playable = view.playable if live else frozenset()
    faces = {
        tile: Face.of(
            tile, box.moved(NORTH, _LIFT * (tile in playable)), live and tile not in playable
        )
        for tile, box in rack.boxes(WIDTH / 2, MARGIN + _PADDING)
    }
    drawn = faces[view.drawn].box if view.drawn else None
    painter.on_felt(canvas, faces.values(), [drawn] if drawn else [])
    for tile in playable:
        box = faces[tile].box
        canvas.stamp(inked(shapes.tick(24), CHALK), (box.centre[0], box.y1 + 19))
    if drawn:
        _flag(canvas, text.new(look.language), drawn)

    footer = text.penalty_now(view.hand, look.language)
    at = WIDTH / 2, MARGIN + cloth + _FOOTER / 2
    canvas.write(footer, at, 32, Tone.WHITE_STONE, WIDTH - 2 * MARGIN)
    return finished(canvas, look.theme, text.hand_alt(view, playable, look.language))


def _flag(canvas: Canvas, label: str, tile: Box) -> None:
    white = ramp("W")
    written = words(label, 24, white + INK, 0.5, 80)
    box = Box.around(tile.centre[0], tile.y0 - 10, written.opacity.width + 16, 32)
    canvas.stamp(shapes.slab(box.width, box.height, white), box[:2])
    canvas.stamp(written, box.centre)
