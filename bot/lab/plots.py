"""Plots of shares with their intervals, for one study or for many."""

from collections.abc import Mapping, Sequence

from bot.lab import report
from bot.render.canvas import WIDTH, Canvas
from bot.render.look import Theme
from bot.render.palette import Ink, Tone
from bot.render.picture import Picture
from bot.render.sprites import Sketch
from bot.studies import Share, Study

_ROW = 40
_TYPE = 24
_EDGE = 24
_GAP = 56  # between scales, for their end labels and marks


def study_plot(study: Study) -> Picture:
    shares, measures = report.shares(study), report.measures(study)
    top, names = 170, 330
    below = top + _ROW * (len(shares) + 2)
    canvas = Canvas.blank(below + _ROW * len(measures))
    canvas.write(report.heading(study), (WIDTH / 2, 38), 32, Tone.WHITE, WIDTH - 2 * _EDGE)
    canvas.write(report.method(study), (WIDTH / 2, 80), _TYPE, Tone.SHADE, WIDTH - 2 * _EDGE)
    _column(canvas, list(shares), _EDGE, top, names)
    span = _EDGE + names + _GAP / 2, WIDTH - _EDGE - _GAP / 2
    _scale(canvas, "Share of the points", list(shares.values()), study.even_share, span, top)
    _column(canvas, list(measures), _EDGE, below, names)
    _column(canvas, list(measures.values()), span[0], below, WIDTH - _EDGE - span[0])
    return canvas.picture(Theme.CLASSIC, report.report(study))


def survey_plot(studies: Mapping[str, Study]) -> Picture:
    """Two-player studies by name, each with its first seat's share and its depth."""
    top, names, scale = 80, 200, 360
    canvas = Canvas.blank(top + _ROW * (len(studies) + 1), _EDGE + names + 2 * (scale + 2 * _GAP))
    _column(canvas, list(studies), _EDGE, top, names)
    columns: dict[str, list[Share | None]] = {
        "The first player's share": [study.shares[0] for study in studies.values()],
        "The stronger level's share": [study.depth for study in studies.values()],
    }
    for place, (title, shares) in enumerate(columns.items()):
        left = _EDGE + names + _GAP + place * (scale + 2 * _GAP)
        _scale(canvas, title, shares, 0.5, (left, left + scale), top)
    return canvas.picture(Theme.CLASSIC, ", and ".join(columns))


def _column(canvas: Canvas, lines: Sequence[str], left: float, top: int, width: float) -> None:
    for row, line in enumerate(lines):
        canvas.write(line, (left, top + row * _ROW), _TYPE, Tone.WHITE, width, align=0)


def _scale(
    canvas: Canvas,
    title: str,
    shares: Sequence[Share | None],
    even: float,
    span: tuple[float, float],
    top: int,
) -> None:
    """A row for each share, from 0% to 100%. One whose interval misses the even share is gold."""
    width, height, middle = span[1] - span[0], _ROW * len(shares), sum(span) / 2
    sketch = Sketch(width + _ROW, height)
    sketch.box((0, 0), (width + _ROW, height), 0, Tone.BACKDROP)

    def across(share: float) -> float:
        return (share - 0.5) * width

    for share in (0, even, 1):
        tone = Tone.SHADE if share == even else Tone.PANEL + 1
        sketch.line([(across(share), -height / 2), (across(share), height / 2)], 2, tone)
        at = middle + across(share), top + height
        canvas.write(f"{share:.0%}", at, _TYPE, Tone.SHADE, 90)
    for row, shown in enumerate(shares):
        down = (row + 0.5) * _ROW - height / 2
        sketch.line([(across(0), down), (across(1), down)], 1, Tone.PANEL)
        if shown:
            ink = Ink.SKY if shown.low <= even <= shown.high else Ink.GOLD
            sketch.line([(across(shown.low), down), (across(shown.high), down)], 6, ink)
            sketch.disc((across(shown.mean), down), 9, ink)
    canvas.stamp(sketch.sprite(), (middle, top + (height - _ROW) / 2))
    canvas.write(title, (middle, top - _ROW), _TYPE, Tone.SHADE, width + _GAP)
