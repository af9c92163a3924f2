"""Plots of shares with their intervals, for one study or for many."""

from collections.abc import Mapping, Sequence

from bot.lab import report
from bot.render.canvas import WIDTH, Canvas
from bot.render.look import Theme
from bot.render.palette import Ink, Tone
from bot.render.picture import Picture
from bot.render.sprites import Sketch
from bot.studies import Share, Study

_ROW = 40  # the height of a row, in pixels
_FONT = 24  # the size of its text
_MARGIN = 24
_GAP = 56  # between scales, for their end labels and marks


def study_plot(study: Study) -> Picture:
    shares, measures = report.shares(study), report.measures(study)
    top, name_width = 170, 330
    below = top + _ROW * (len(shares) + 2)
    canvas = Canvas.blank(below + _ROW * len(measures))
    canvas.write(report.heading(study), (WIDTH / 2, 38), 32, Tone.WHITE, WIDTH - 2 * _MARGIN)
    canvas.write(report.method(study), (WIDTH / 2, 80), _FONT, Tone.SHADE, WIDTH - 2 * _MARGIN)
    _column(canvas, list(shares), _MARGIN, top, name_width)
    span = _MARGIN + name_width + _GAP / 2, WIDTH - _MARGIN - _GAP / 2
    _scale(canvas, "Share of the points", list(shares.values()), study.even_share, span, top)
    _column(canvas, list(measures), _MARGIN, below, name_width)
    _column(canvas, list(measures.values()), span[0], below, WIDTH - _MARGIN - span[0])
    return canvas.picture(Theme.CLASSIC, report.report(study))


def survey_plot(studies: Mapping[str, Study]) -> Picture:
    """Two-player studies by name, each with its first seat's share and its depth."""
    top, name_width, scale = 80, 200, 360
    canvas = Canvas.blank(
        top + _ROW * (len(studies) + 1), _MARGIN + name_width + 2 * (scale + 2 * _GAP)
    )
    _column(canvas, list(studies), _MARGIN, top, name_width)
    columns: dict[str, list[Share | None]] = {
        "The first player's share": [study.shares[0] for study in studies.values()],
        "The stronger level's share": [study.depth for study in studies.values()],
    }
    for place, (title, shares) in enumerate(columns.items()):
        left = _MARGIN + name_width + _GAP + place * (scale + 2 * _GAP)
        _scale(canvas, title, shares, 0.5, (left, left + scale), top)
    return canvas.picture(Theme.CLASSIC, ", and ".join(columns))


def _column(canvas: Canvas, lines: Sequence[str], left: float, top: int, width: float) -> None:
    for row, line in enumerate(lines):
        canvas.write(line, (left, top + row * _ROW), _FONT, Tone.WHITE, width, align=0)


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

    def x_of(share: float) -> float:
        return (share - 0.5) * width

    for share in (0, even, 1):
        tone = Tone.SHADE if share == even else Tone.PANEL + 1
        sketch.line([(x_of(share), -height / 2), (x_of(share), height / 2)], 2, tone)
        at = middle + x_of(share), top + height
        canvas.write(f"{share:.0%}", at, _FONT, Tone.SHADE, 90)
    for row, shown in enumerate(shares):
        y = (row + 0.5) * _ROW - height / 2
        sketch.line([(x_of(0), y), (x_of(1), y)], 1, Tone.PANEL)
        if shown:
            ink = Ink.SKY if shown.low <= even <= shown.high else Ink.GOLD
            sketch.line([(x_of(shown.low), y), (x_of(shown.high), y)], 6, ink)
            sketch.disc((x_of(shown.mean), y), 9, ink)
    canvas.stamp(sketch.sprite(), (middle, top + (height - _ROW) / 2))
    canvas.write(title, (middle, top - _ROW), _FONT, Tone.SHADE, width + _GAP)
