"""What surrounds a board: a card for each player above it, and a line of text below."""

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.jinme import marks, stones
from bot.render.jinme.grid import fit, tiling_of
from bot.render.jinme.painter import Painter
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.sprites import panel, words
from bot.rules.game import Outcome
from bot.rules.jinme import Board, Colour, Position
from bot.rules.jinme.twists.red import RedStones
from bot.scenes.jinme import Outline, Scene
from bot.text.jinme import pictures as text
from bot.text.jinme.diagram import colour_name, specials_in_brief

_CARD_WIDTH = (WIDTH - 3 * MARGIN) // 2
_CARD_HEIGHT = 84
_CARDS_BOTTOM = MARGIN + _CARD_HEIGHT + 4
_FOOTER = 56
_ICON = 64
_NAME_LEFT = 82
_NAME_WIDTH = 214
_NAME_SIZE = 32


def empty_board(board: Board, with_cards: bool) -> Painter:
    top = _CARDS_BOTTOM if with_cards else MARGIN
    return Painter(_empty_board(board, top).copy(), fit(board.whole, top)[0])


@cached
def _empty_board(board: Board, top: int) -> Canvas:
    grid, height = fit(board.whole, top)
    canvas = Canvas.blank(top + height + _FOOTER)
    painter = Painter(canvas, grid)
    painter.holes(board.holes)
    painter.empty_cells(board.everywhere)
    painter.row_letters()
    return canvas


def with_stones(position: Position, scene: Scene, look: Look, outcome: Outcome | None) -> Painter:
    painter = empty_board(position.board, with_cards=True)
    for colour in Colour:
        _card(painter.canvas, position, colour, look, outcome)
    painter.stones(scene)
    return painter


def footer(canvas: Canvas, line: str) -> None:
    at = WIDTH / 2, canvas.image.height - _FOOTER / 2 - 3
    canvas.write(line, at, 32, Tone.WHITE_STONE, WIDTH - 2 * MARGIN)


def _card(
    canvas: Canvas, position: Position, colour: Colour, look: Look, outcome: Outcome | None
) -> None:
    """A player's stone, name, score and specials. The mover's card is lit, and the winner's."""
    crowned = colour is text.winner(position, outcome)
    lit = crowned if outcome else colour is position.mover
    left, middle = MARGIN + colour * (_CARD_WIDTH + MARGIN), MARGIN + _CARD_HEIGHT // 2
    canvas.image.paste(_blank_card(colour, lit).image, (left, MARGIN))
    icon, pen = (left + _CARD_HEIGHT // 2, middle), Tone.BLACK if lit else Tone.WHITE_STONE
    for held in range(position.specials_left(colour).get(RedStones.name, 0)):
        canvas.stamp(stones.red_stone(36), (icon[0] + 20, middle + 20 - 40 * held))
    if crowned:
        canvas.stamp(marks.crown(34), icon)

    language, seat = look.language, position.seat_of(colour)
    name = seat_name(look, seat) if look.names else colour_name(colour, language)
    note = text.forfeit(outcome, seat, language) or specials_in_brief(position, colour, language)
    komi = text.komi(position, colour, language)
    x, right = left + _NAME_LEFT, left + _CARD_WIDTH - 14
    room = _NAME_WIDTH - 44 * bool(komi)
    if note:
        canvas.write(name, (x, middle - 16), _NAME_SIZE, pen, _NAME_WIDTH, align=0)
        canvas.write(note, (x, middle + 21), 24, pen, room, align=0)
    else:
        canvas.write_wrapped(name, (x, middle), _NAME_SIZE, pen, room, align=0)

    score = str(position.standings[colour].score).replace("-", "−")
    canvas.stamp(words(score, 44 if komi else 54, pen, 1, 64), (right, middle - 14 * bool(komi)))
    if komi:
        canvas.write(komi, (right, middle + 22), 22, pen, 94, align=1)


@cached
def _blank_card(colour: Colour, lit: bool) -> Canvas:
    canvas, middle = Canvas.blank(_CARD_HEIGHT, _CARD_WIDTH), _CARD_HEIGHT // 2
    paper = panel(_CARD_WIDTH, _CARD_HEIGHT, Tone.CELL if lit else Tone.PANEL)
    canvas.stamp(paper, (_CARD_WIDTH // 2, middle))
    canvas.stamp(marks.halo(_ICON), (middle, middle))
    icon = stones.stone(tiling_of(_ICON, False), colour, 0, Outline.PLAIN)
    canvas.stamp(icon, (middle, middle))
    return canvas
