"""Line charts: a game's winning chances, and a player's ratings and losses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle
from math import ceil, dist, floor

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.look import Look
from bot.render.names import seat_label
from bot.render.palette import Ink, Paint, Tone
from bot.render.picture import Picture
from bot.render.sprites import Point, Sketch
from bot.text import charts as text

_HEIGHT = 480
_PLOT = 656, 310
_TYPE = 26
_MOST_POINTS = 330  # More would be under two pixels apart.
_MOST_MARKERS = 24
# Each line differs from the others by its marker's shape as well as by its ink.
_LINES: tuple[tuple[Paint, str], ...] = (
    (Ink.GOLD, "disc"),
    (Ink.SKY, "square"),
    (Tone.WHITE, "diamond"),
)


@dataclass
class _Plot:
    """Axes, with a sketch to draw between them."""

    canvas: Canvas
    centre: Point
    last_x: int
    low: float
    high: float

    def __post_init__(self) -> None:
        size = _PLOT[0] + 52, _PLOT[1] + 52
        self.sketch = Sketch(*size)
        self.sketch.box((0, 0), size, 0, Tone.BACKDROP)

    def point(self, x: float, y: float) -> Point:
        across = x / self.last_x if self.last_x else 0.5
        return (across - 0.5) * _PLOT[0], (0.5 - (y - self.low) / (self.high - self.low)) * _PLOT[1]

    def grid_line(self, y: float, label: str, tone: int) -> None:
        _, down = self.point(0, y)
        self.sketch.line([(-_PLOT[0] / 2, down), (_PLOT[0] / 2, down)], 1.5, tone)
        at = self.centre[0] - _PLOT[0] / 2 - 28, self.centre[1] + down
        self.canvas.write(label, at, _TYPE, Tone.SHADE, 84, align=1)

    def finish(self, title: str, first_label: int = 0) -> None:
        self.canvas.stamp(self.sketch.sprite(), self.centre)
        self.canvas.write(title, (WIDTH / 2, 38), 32, Tone.WHITE, WIDTH - 2 * MARGIN)
        for x in range(0, self.last_x + 1, _round_step(self.last_x / 7)):
            at = self.centre[0] + self.point(x, 0)[0], self.centre[1] + _PLOT[1] / 2 + 40
            self.canvas.write(str(x + first_label), at, _TYPE, Tone.SHADE, 90)


def winning_chances(
    chances: Sequence[float], marked: Sequence[text.Swing], look: Look, seat: int | None = None
) -> Picture:
    """A seat's chance at each ply from 0, or else Black's, with the turning points numbered."""
    name = "" if seat is None else seat_label(look, seat, 32, 220)
    plot = _Plot(Canvas.blank(_HEIGHT), (446, 252), len(chances) - 1, 0, 1)
    sketch, (right, bottom) = plot.sketch, (_PLOT[0] / 2, _PLOT[1] / 2)
    levels = [[chance] for chance in chances]
    for swing in marked:  # a mistake in reply may begin from a slightly different estimate
        levels[swing.move].insert(0, swing.after)
    curve = [plot.point(ply, level) for ply, at in enumerate(levels) for level in dict.fromkeys(at)]
    curve = [(-right, curve[0][1]), *curve, (right, curve[-1][1])]
    sketch.box((0, 0), (_PLOT[0] + 4, _PLOT[1] + 4), 0, Tone.GRID)
    sketch.box((0, 0), _PLOT, 0, Tone.WHITE_STONE)
    sketch.polygon([*curve, (right, bottom), (-right, bottom)], Tone.BLACK)
    for level in (0, 0.5, 1):
        plot.grid_line(level, f"{level:.0%}", Tone.GRID)
    sketch.line(curve, 5, Ink.GOLD)
    taken: list[Point] = []
    for number, swing in enumerate(marked, 1):
        at = on_curve = plot.point(swing.move, swing.after)
        while any(dist(at, other) < 48 for other in taken):
            at = at[0], at[1] + (-8 if on_curve[1] > 0 else 8)
        taken.append(at)
        if at != on_curve:
            sketch.line([on_curve, at], 3, Ink.RED)
        sketch.disc(at, 24, Tone.WHITE)
        sketch.disc(at, 21, Ink.RED)
        sketch.text(at, str(number), 30, Tone.WHITE)
    plot.finish(text.chances_title(look.language, name))
    return plot.canvas.picture(look.theme, text.chances_alt(chances, marked, look.language, name))


def rating_history(series: Mapping[str, Sequence[float]], look: Look) -> Picture:
    """One line for each game, under its name."""
    series = {game: ratings for game, ratings in series.items() if ratings}
    every = [rating for ratings in series.values() for rating in ratings] or [0]
    step = _round_step(max(10, (max(every) - min(every)) / 4))
    low, high = step * (ceil(min(every) / step) - 1), step * (floor(max(every) / step) + 1)
    plot = _game_by_game(series, {level: str(level) for level in range(low, high + 1, step)})
    plot.finish(text.ratings_title(look.language))
    return plot.canvas.picture(look.theme, text.ratings_alt(series, look.language))


def loss_history(series: Mapping[str, Sequence[float]], look: Look) -> Picture:
    """The average loss a move in each reviewed game: one line for each kind, under its name."""
    worst = 100 * max(map(max, series.values()))
    step = _round_step(worst / 4)
    levels = range(0, floor(worst) + step + 1, step)
    plot = _game_by_game(series, {level / 100: f"{level}%" for level in levels})
    plot.finish(text.losses_title(look.language), first_label=1)
    return plot.canvas.picture(look.theme, text.losses_alt(series, look.language))


def _game_by_game(series: Mapping[str, Sequence[float]], grid: Mapping[float, str]) -> _Plot:
    """`grid` has a label for each level, from the lowest to the highest."""
    longest = max(map(len, series.values()), default=1)
    plot = _Plot(Canvas.blank(_HEIGHT + 44), (446, 296), longest - 1, min(grid), max(grid))
    for level, label in grid.items():
        plot.grid_line(level, label, Tone.PANEL + 1)
    for place, (game, style) in enumerate(zip(series, cycle(_LINES))):
        values = series[game]
        shown = [*range(0, len(values) - 1, ceil(longest / _MOST_POINTS)), len(values) - 1]
        curve = [plot.point(x, values[x]) for x in shown]
        plot.sketch.line(curve, 5, style[0])
        for at in curve[:: -ceil(longest / _MOST_MARKERS)]:
            _marker(plot.sketch, at, *style)
        room = (WIDTH - 4 * MARGIN) / len(series)
        key = Sketch(32)
        key.box((0, 0), (32, 32), 0, Tone.BACKDROP)
        _marker(key, (0, 0), *style)
        left = 2 * MARGIN + place * room
        plot.canvas.stamp(key.sprite(), (left + 16, 90))
        plot.canvas.write(game, (left + 40, 90), 28, Tone.WHITE, room - 52, align=0)
    return plot


def _marker(sketch: Sketch, at: Point, paint: Paint, shape: str) -> None:
    x, y = at
    if shape == "diamond":
        sketch.polygon([(x + 12, y), (x, y + 12), (x - 12, y), (x, y - 12)], paint)
    else:
        sketch.box(at, (19, 19), 9 if shape == "disc" else 0, paint)


def _round_step(at_least: float) -> int:
    """The first of 1, 2, 5, 10, 20 … that is as large."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= at_least)
