"""The row above the table: a card for each player, and one for the piles."""

from collections.abc import Mapping, Sequence

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import shapes
from bot.render.domino.colours import INK, ramp
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.sprites import Sprite, panel, words
from bot.rules.domino import TableView
from bot.scenes.domino.geometry import Box
from bot.text.domino import pictures as text

HEIGHT = 124
_GAP = 6
_NAME_SIZE = 28
_BACK_HEIGHT = 62


def draw(canvas: Canvas, view: TableView, look: Look, seats: Sequence[int]) -> None:
    has_piles = bool(view.mode.drawable(dict.fromkeys(view.mode.colours, 1)))
    count = len(seats) + has_piles
    pitch = (WIDTH - 2 * MARGIN + _GAP) / count
    width = int(pitch - _GAP) // 2 * 2
    for place in range(count):
        box = Box.around(
            MARGIN + pitch * (place + 0.5) - _GAP / 2, MARGIN + HEIGHT / 2, width, HEIGHT
        )
        if place == len(seats):
            canvas.write(
                text.piles(view, look.language), _title(box), _NAME_SIZE, Tone.SHADE, width
            )
            _backs(canvas, box, view.piles, view.mode.colours)
            continue
        seat = seats[place]
        lit = seat == view.turn
        paper, pen = (Tone.CELL, Tone.BLACK) if lit else (Tone.PANEL, Tone.WHITE_STONE)
        canvas.stamp(panel(width, HEIGHT, paper), box.centre)
        name = text.marked_if_left(seat_name(look, seat), seat in view.left, look.language)
        canvas.write_wrapped(name, _title(box), _NAME_SIZE, pen, width - 14)
        _backs(canvas, box, view.held[seat], view.mode.colours)


def _title(card: Box) -> tuple[float, float]:
    return card.centre[0], card.y0 + 28


def _backs(canvas: Canvas, card: Box, counts: Mapping[str, int], colours: str) -> None:
    """A tile's back for each colour that there is, with how many."""
    pitch = min(46, (card.width - 10) // len(colours))
    present = [(colour, counts[colour]) for colour in colours if counts.get(colour)]
    if not present:
        canvas.stamp(words("0", 31, Tone.SHADE), (card.centre[0], card.y1 - 8 - _BACK_HEIGHT / 2))
    for place, (colour, count) in enumerate(present):
        x = card.centre[0] + pitch * (place - (len(present) - 1) / 2)
        y = card.y1 - 8 - _BACK_HEIGHT / 2
        canvas.stamp(_back(colour, count, pitch - 1), (x - pitch / 2, y - _BACK_HEIGHT / 2))


@cached
def _back(colour: str, count: int, width: int) -> Sprite:
    first, x, y = ramp(colour), width / 2, _BACK_HEIGHT / 2
    number = words(str(count), 31, first + INK, 0.5, width - 7)
    marks = [(words(colour, 19, first + INK), (x, y - 17)), (number, (x, y + 10))]
    blank = shapes.blank_tile(width, _BACK_HEIGHT, first)
    return shapes.marked(blank, [(number, (x, y))] if colour == "W" else marks)
