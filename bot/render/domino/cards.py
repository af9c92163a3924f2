"""The row above the table: a card for each player, and one for the piles."""

from collections.abc import Mapping

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import shapes
from bot.render.domino.colours import INK, ramp
from bot.render.domino.geometry import Box
from bot.render.look import Look
from bot.render.names import seat_label
from bot.render.palette import Tone
from bot.render.sprites import panel, words
from bot.rules.domino import TableView
from bot.text.domino import pictures as text

HEIGHT = 112
_GAP = 6
_NAME_SIZE = 28
_BACK_HEIGHT = 62


def draw(canvas: Canvas, view: TableView, look: Look) -> None:
    has_piles = bool(view.mode.drawable(dict.fromkeys(view.mode.colours, 1)))
    count = len(view.held) + has_piles
    pitch = (WIDTH - 2 * MARGIN + _GAP) / count
    width = int(pitch - _GAP) // 2 * 2
    for place in range(count):
        box = Box.around(
            MARGIN + pitch * (place + 0.5) - _GAP / 2, MARGIN + HEIGHT / 2, width, HEIGHT
        )
        if place == len(view.held):
            canvas.write(
                text.piles(view, look.language), _title(box), _NAME_SIZE, Tone.SHADE, width
            )
            _backs(canvas, box, view.piles, view.mode.colours)
            continue
        lit = place == view.turn
        paper, pen = (Tone.CELL, Tone.BLACK) if lit else (Tone.PANEL, Tone.WHITE_STONE)
        canvas.stamp(panel(width, HEIGHT, paper), box.centre)
        name = seat_label(look, place, _NAME_SIZE, width - 16)
        canvas.stamp(words(name, _NAME_SIZE, pen), _title(box))
        _backs(canvas, box, view.held[place], view.mode.colours)


def _title(card: Box) -> tuple[float, float]:
    return card.centre[0], card.y0 + 22


def _backs(canvas: Canvas, card: Box, counts: Mapping[str, int], colours: str) -> None:
    """A tile's back for each colour, with how many there are. Each colour keeps its place."""
    pitch = min(46, (card.width - 10) // len(colours))
    for place, colour in enumerate(colours):
        if not (count := counts.get(colour, 0)):
            continue
        x = card.centre[0] + pitch * (place - (len(colours) - 1) / 2)
        y = card.y1 - 8 - _BACK_HEIGHT / 2
        box, first = Box.around(x, y, pitch - 1, _BACK_HEIGHT), ramp(colour)
        canvas.stamp(shapes.slab(box.width, box.height, first), box[:2])
        if colour != "W":
            canvas.stamp(words(colour, 19, first + INK), (x, y - 17))
            y += 10
        canvas.stamp(words(str(count), 31, first + INK, 0.5, box.width - 7), (x, y))
