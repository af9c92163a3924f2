"""The parts of a finished round's picture: who won, and the hands with what they cost."""

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import cards, painter, shapes
from bot.render.domino.colours import INK, ramp
from bot.render.domino.painter import Face
from bot.render.domino.racks import Rack, Size
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.sprites import panel
from bot.rules.domino import Hand, TableView
from bot.rules.game import Outcome
from bot.scenes.domino.geometry import Box
from bot.text.domino import pictures as text

_WIDTH = WIDTH - 2 * MARGIN
_INDENT = 20
_RACK_WIDTH = 336
_TOTAL_WIDTH = 150
_SIZES = Size(36, 1, 4), Size(30, 3, 4), Size(26, 12, 4)
_LEAST_HEIGHT = 84
_FORFEIT_HEIGHT = 44
_GAP = 8


def banner(canvas: Canvas, headline: str, detail: str) -> None:
    """In the place of the players' cards."""
    x, y = WIDTH / 2, MARGIN + cards.HEIGHT / 2
    canvas.stamp(panel(_WIDTH, cards.HEIGHT, Tone.CELL), (x, y))
    canvas.write(headline, (x, y - 18 * bool(detail)), 48, Tone.BLACK, _WIDTH - 2 * _INDENT)
    if detail:
        canvas.write(detail, (x, y + 32), 28, Tone.BLACK, _WIDTH - 2 * _INDENT)


def height(view: TableView, outcome: Outcome | None) -> int:
    return sum(_height(view, outcome, seat) + _GAP for seat in range(len(view.held))) - _GAP


def draw(canvas: Canvas, view: TableView, look: Look, outcome: Outcome | None, top: int) -> None:
    """A card for each revealed hand. The match's winners are lit."""
    for seat, hand in enumerate(view.revealed or ()):
        lit = outcome is not None and seat in outcome.winners
        paper, pen = (Tone.CELL, Tone.BLACK) if lit else (Tone.PANEL, Tone.WHITE_STONE)
        tall = _height(view, outcome, seat)
        canvas.stamp(panel(_WIDTH, tall, paper), (WIDTH / 2, top + tall / 2))
        forfeit = text.forfeit(view, outcome, seat, look.language)
        left, middle = MARGIN + _INDENT, top + (tall - _FORFEIT_HEIGHT * bool(forfeit)) / 2
        width = _WIDTH - _RACK_WIDTH - 2 * _INDENT
        total = text.total(view, seat, look.language)
        room = width - _TOTAL_WIDTH * bool(total)
        canvas.write(seat_name(look, seat), (left, middle - 19), 30, pen, room, align=0)
        if total:
            canvas.write(total, (left + width, middle - 19), 28, pen, _TOTAL_WIDTH - 8, align=1)
        canvas.write(text.cost(hand, look.language), (left, middle + 19), 28, pen, width, align=0)
        if forfeit:
            _forfeit(canvas, forfeit, Box.around(left + width / 2, middle + 58, width, 36))
        centre = WIDTH - MARGIN - 8 - _RACK_WIDTH / 2
        boxes = _rack(hand).boxes(centre, top + (tall - _rack(hand).height) // 2)
        for tile, box in zip(hand, boxes, strict=True):
            painter.tile(canvas, Face.of(tile, box))
        top += tall + _GAP


def _forfeit(canvas: Canvas, reason: str, box: Box) -> None:
    red = ramp("R")
    canvas.stamp(shapes.blank_tile(box.width, box.height, red), box[:2])
    canvas.write(reason, box.centre, 26, red + INK, box.width - 16)


def _rack(hand: Hand) -> Rack:
    return Rack.fitting(len(hand), _RACK_WIDTH, _SIZES)


def _height(view: TableView, outcome: Outcome | None, seat: int) -> int:
    assert view.revealed
    lines = _LEAST_HEIGHT + _FORFEIT_HEIGHT * (seat in text.forfeited(view, outcome))
    return max(lines, _rack(view.revealed[seat]).height + 8)
