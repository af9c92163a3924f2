"""The parts of a finished round's picture: who won, and the hands with what they cost."""

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import cards, painter
from bot.render.domino.painter import Face
from bot.render.domino.racks import Rack
from bot.render.look import Look
from bot.render.names import seat_label
from bot.render.palette import Tone
from bot.render.sprites import panel, words
from bot.rules.domino import Hand, TableView
from bot.rules.game import Outcome
from bot.text.domino import pictures as text

_WIDTH = WIDTH - 2 * MARGIN
_INDENT = 20
_RACK_WIDTH = 336
_TOTAL_WIDTH = 150
_SIZES = (36, 1), (30, 3), (26, 12)
_LEAST_HEIGHT = 84
_GAP = 8


def banner(canvas: Canvas, headline: str, detail: str) -> None:
    """In the place of the players' cards."""
    x, y = WIDTH / 2, MARGIN + cards.HEIGHT / 2
    canvas.stamp(panel(_WIDTH, cards.HEIGHT, Tone.CELL), (x, y))
    canvas.write(headline, (x, y - 18 * bool(detail)), 48, Tone.BLACK, _WIDTH - 2 * _INDENT)
    if detail:
        canvas.write(detail, (x, y + 32), 28, Tone.BLACK, _WIDTH - 2 * _INDENT)


def height(hands: tuple[Hand, ...]) -> int:
    return sum(_height(hand) + _GAP for hand in hands) - _GAP


def draw(canvas: Canvas, view: TableView, look: Look, outcome: Outcome | None, top: int) -> None:
    """A card for each revealed hand. The match's winners are lit."""
    for seat, hand in enumerate(view.revealed or ()):
        lit = outcome is not None and seat in outcome.winners
        paper, pen = (Tone.CELL, Tone.BLACK) if lit else (Tone.PANEL, Tone.WHITE_STONE)
        tall = _height(hand)
        canvas.stamp(panel(_WIDTH, tall, paper), (WIDTH / 2, top + tall / 2))
        left, middle = MARGIN + _INDENT, top + tall / 2
        width = _WIDTH - _RACK_WIDTH - 2 * _INDENT
        total = text.total(view, seat, look.language)
        name = seat_label(look, seat, 30, width - _TOTAL_WIDTH * bool(total))
        canvas.stamp(words(name, 30, pen, 0), (left, middle - 19))
        if total:
            canvas.write(total, (left + width, middle - 19), 28, pen, _TOTAL_WIDTH - 8, align=1)
        canvas.write(text.cost(hand, look.language), (left, middle + 19), 28, pen, width, align=0)
        centre = WIDTH - MARGIN - 8 - _RACK_WIDTH / 2
        for tile, box in _rack(hand).boxes(centre, top + (tall - _rack(hand).height) // 2):
            painter.tile(canvas, Face.of(tile, box))
        top += tall + _GAP


def _rack(hand: Hand) -> Rack:
    return Rack.fitting(hand, _RACK_WIDTH, _SIZES, headroom=4)


def _height(hand: Hand) -> int:
    return max(_LEAST_HEIGHT, _rack(hand).height + 8)
