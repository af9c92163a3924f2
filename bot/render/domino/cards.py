"""The row above the table: a card for each player, and one for the piles."""

from collections.abc import Mapping

from bot.render.canvas import MARGIN, SMALLEST_TYPE, WIDTH, Canvas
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
        name = seat_label(look, place, SMALLEST_TYPE + 2, width - 14)
        canvas.write(name, _title(box), _NAME_SIZE, pen, width - 14)
        _backs(canvas, box, view.held[place], view.mode.colours)


def _title(card: Box) -> tuple[float, float]:
    return card.centre[0], card.y0 + 22


def _backs(canvas: Canvas, card: Box, counts: Mapping[str, int], colours: str) -> None:
    """A tile's back for each colour that there is, with how many."""
    pitch = min(46, (card.width - 10) // len(colours))
    present = [(colour, counts[colour]) for colour in colours if counts.get(colour)]
    if not present:
        canvas.stamp(words("0", 31, Tone.SHADE), (card.centre[0], card.y1 - 8 - _BACK_HEIGHT / 2))
    for place, (colour, count) in enumerate(present):
        x = card.centre[0] + pitch * (place - (len(present) - 1) / 2)
        y = card.y1 - 8 - _BACK_HEIGHT / 2
        box, first = Box.around(x, y, pitch - 1, _BACK_HEIGHT), ramp(colour)
        canvas.stamp(shapes.slab(box.width, box.height, first), box[:2])
        if colour != "W":
            canvas.stamp(words(colour, 19, first + INK), (x, y - 17))
            y += 10
        canvas.stamp(words(str(count), 31, first + INK, 0.5, box.width - 7), (x, y))
