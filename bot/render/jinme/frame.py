"""What surrounds a board: a card for each player above it, and a line of text below."""

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.jinme import marks, stones
from bot.render.jinme.grid import fit, tiling_of
from bot.render.jinme.painter import Painter
from bot.render.look import Look
from bot.render.names import seat_label
from bot.render.palette import Tone
from bot.render.sprites import panel, words
from bot.rules.jinme import Board, Colour, Position
from bot.rules.jinme.twists.red import RedStones
from bot.text.jinme.diagram import colour_name, specials_left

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
    return Painter(_empty_board(board, top).copy(), fit(board, top)[0])


@cached
def _empty_board(board: Board, top: int) -> Canvas:
    grid, height = fit(board, top)
    canvas = Canvas.blank(top + height + _FOOTER)
    Painter(canvas, grid).wood(board.everywhere)
    return canvas


def footer(canvas: Canvas, line: str) -> None:
    at = WIDTH / 2, canvas.image.height - _FOOTER / 2 - 3
    canvas.write(line, at, 32, Tone.WHITE_STONE, WIDTH - 2 * MARGIN)


def card(
    canvas: Canvas, position: Position, colour: Colour, look: Look, lit: bool, crowned: bool
) -> None:
    """A player's stone, name, score and specials. The mover's card is lit, and the winner's."""
    left, middle = MARGIN + colour * (_CARD_WIDTH + MARGIN), MARGIN + _CARD_HEIGHT // 2
    canvas.image.paste(_blank_card(colour, lit).image, (left, MARGIN))
    icon, pen = (left + _CARD_HEIGHT // 2, middle), Tone.BLACK if lit else Tone.WHITE_STONE
    if position.twist.name == RedStones.name:
        for held in range(position.twist.specials_left(colour)):
            canvas.stamp(stones.red_stone(36), (icon[0] + 20, middle + 20 - 40 * held))
    if crowned:
        canvas.stamp(marks.crown(34), icon)

    name = colour_name(colour, look.language)
    if look.names:
        name = seat_label(look, position.seat_of(colour), _NAME_SIZE, _NAME_WIDTH)
    specials = specials_left(position, colour, look.language)
    name_height = middle - 16 if specials else middle
    canvas.stamp(words(name, _NAME_SIZE, pen, 0), (left + _NAME_LEFT, name_height))
    if specials:
        canvas.write(specials, (left + _NAME_LEFT, middle + 21), 24, pen, _NAME_WIDTH, align=0)

    score = words(str(position.standings[colour].score), 54, pen, 1, 64)
    canvas.stamp(score, (left + _CARD_WIDTH - 14, middle))


@cached
def _blank_card(colour: Colour, lit: bool) -> Canvas:
    canvas, middle = Canvas.blank(_CARD_HEIGHT, _CARD_WIDTH), _CARD_HEIGHT // 2
    paper = panel(_CARD_WIDTH, _CARD_HEIGHT, Tone.CELL if lit else Tone.PANEL)
    canvas.stamp(paper, (_CARD_WIDTH // 2, middle))
    canvas.stamp(marks.halo(_ICON), (middle, middle))
    icon = stones.stone(tiling_of(_ICON, False), colour, 0, stones.Finish.PLAIN)
    canvas.stamp(icon, (middle, middle))
    return canvas
