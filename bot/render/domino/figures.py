"""The figure that teaches the kinds of play."""

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import painter, strip
from bot.render.domino.colours import finished
from bot.render.domino.projection import Projection
from bot.render.look import Look
from bot.render.picture import Picture
from bot.render.sprites import words
from bot.rules.domino import End, Mode, Opening, Pair, Single, Tile
from bot.scenes.domino.arrangement import Arrangement
from bot.scenes.domino.geometry import Box
from bot.text.domino import pictures as text

_SCALE = 24
_CAPTIONS = 96
_HEIGHTS = {"single": 120, "pair": 176, "spinner": 372}


def plays_figure(look: Look, mode: Mode) -> Picture:
    """A single, a pair and a spinner, as far as the mode has them, each joined to the same tile."""
    first, examples = _examples(mode)
    canvas = Canvas.blank(MARGIN + sum(_CAPTIONS + _HEIGHTS[kind] + MARGIN for kind in examples))
    top = MARGIN
    for kind, play in examples.items():
        felt = Box(MARGIN, top, WIDTH - MARGIN, top + _CAPTIONS + _HEIGHTS[kind])
        painter.felt(canvas, top, felt.height)
        title, caption = text.figure_captions(kind, mode, look.language)
        for line, size, down in ((title, 36, 32), (caption, 28, 74)):
            canvas.write(line, (WIDTH / 2, top + down), size, painter.FELT_INK, WIDTH - 4 * MARGIN)

        x, y = WIDTH / 2, (top + _CAPTIONS + felt.y1) / 2 - 4
        if isinstance(play, Pair):
            strip.spread_play(canvas, play, (160, y), 3 * _SCALE)
            canvas.stamp(words("→", 48, painter.FELT_INK), (330, y))
            x = 575
        table = Arrangement.opened_with(Opening(first), largest_scale=8)  # This leaves room ahead.
        table = table._replace(space=table.space.after([], [], table.space.open[0])).after(play)
        shown = table.space.extent._replace(x0=table.plays[0][0].box.x0)
        Projection.centred(table, shown, _SCALE, (x, y)).draw(canvas, felt, recent=2, halo=False)
        top = felt.y1 + MARGIN
    return finished(canvas, look.theme, text.figure_alt(examples, mode, look.language))


def _examples(mode: Mode) -> tuple[Tile, dict[str, Single | Pair]]:
    one, two, three, four = list(mode.colours * 4)[:4]
    end, plain, double, base = End(one, 5), Tile(two, 2, 5), Tile(three, 5, 5), Tile(four, 2, 4)
    examples: dict[str, Single | Pair] = {
        "single": Single(end, plain),
        "pair": Pair(end, plain, base),
        "spinner": Single(end, double, spinner=True),
    }
    legal = set(mode.plays((plain, double, base), end))
    return Tile(one, 3, 5), {kind: play for kind, play in examples.items() if play in legal}
