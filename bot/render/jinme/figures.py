"""The figure that teaches the difference between a mirror line and a half turn."""

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.jinme import marks
from bot.render.jinme.grid import Grid, tiling_of
from bot.render.jinme.lines import draw_axis
from bot.render.jinme.painter import Painter
from bot.render.look import Look
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.rules.jinme import Colour
from bot.rules.jinme.board import board_named
from bot.rules.jinme.symmetry import symmetry_named
from bot.scenes.jinme import Shape, axis_of
from bot.text.jinme import pictures as text

_PITCH = 70
_HEIGHT = 530
# For each lattice: a small board, and a shape that has only the one symmetry or only the other.
EXAMPLES = {
    "hex": ("hex3", {"mirror": "a1 a3 b2 b3 c3 d2 d3 e2", "point": "a2 b2 c2 c3 c4 d3 e2"}),
    "square": ("square5", {"mirror": "b2 b4 c2 c3 c4 d3", "point": "b2 b3 c3 d3 d4"}),
}


def symmetry_figure(look: Look, lattice: str = "hex", symmetry: str = "mirror") -> Picture:
    """A line-symmetric shape beside a point-symmetric one, with a tick on the one that is legal."""
    board_name, shapes = EXAMPLES[lattice]
    board = board_named(board_name)
    canvas = Canvas.blank(_HEIGHT)
    for side, (kind, names) in enumerate(shapes.items()):
        middle = WIDTH * (1 + 2 * side) / 4
        tiling = tiling_of(_PITCH, lattice == "square")
        painter = Painter(canvas, Grid.centred(board, tiling, board.cells, (middle, 200)))
        shape = sum(board.by_name[name].bit for name in names.split())
        painter.empty_cells(board.everywhere)
        painter.shape(Shape(Colour.BLACK, shape))
        if axis := axis_of(symmetry_named(kind, board), shape):
            draw_axis(painter, Colour.BLACK, axis)
        canvas.stamp(marks.tick_or_cross(64, allowed=kind == symmetry), (middle, 434))
        caption = text.figure_caption(kind, look.language)
        canvas.write(caption, (middle, 494), 32, Tone.WHITE_STONE, WIDTH / 2 - MARGIN)
    return canvas.picture(look.theme, text.figure_alt(symmetry, look.language))
