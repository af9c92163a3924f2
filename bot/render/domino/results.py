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
_SIZES = (48, 1), (40, 1), (34, 2), (28, 5)
_HEADING = 54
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
        tall, line = _height(hand), top + _HEADING / 2
        canvas.stamp(panel(_WIDTH, tall, paper), (WIDTH / 2, top + tall / 2))
        canvas.stamp(words(seat_label(look, seat, 30, 200), 30, pen, 0), (MARGIN + _INDENT, line))
        cost = text.cost(view, seat, look.language)
        canvas.write(cost, (WIDTH - MARGIN - _INDENT, line), 30, pen, 520, align=1)
        for tile, box in _rack(hand).boxes(WIDTH / 2, top + _HEADING - 4):
            painter.tile(canvas, Face.of(tile, box))
        top += tall + _GAP


def _rack(hand: Hand) -> Rack:
    return Rack.fitting(hand, _WIDTH - 2 * _INDENT, _SIZES, headroom=6)


def _height(hand: Hand) -> int:
    return _HEADING + (_rack(hand).height + 4 if hand else 0)
