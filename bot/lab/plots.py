"""Plots of shares with their intervals, for one study or for many."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.estimates import Estimate
from bot.render.canvas import WIDTH, Canvas
from bot.render.look import Look, Theme
from bot.render.palette import Ink, Paint, Tone
from bot.render.picture import Picture
from bot.render.sprites import Sketch
from bot.studies import EVEN_WITHIN, Study
from bot.text.findings import conclusions, level_name, percentages, standard_beside, verdict_name
from bot.text.language import Language

_ROW = 44  # the height of a row, in pixels
_FONT = 28  # the size of its text, which a phone shows at under a half
_MARGIN = 24
_NAMES, _FIGURES = 200, 250  # the widths of the columns on either side of a scale


class _Row(NamedTuple):
    name: str
    figure: Estimate | None
    paint: Paint = Ink.GOLD


class _Scale(NamedTuple):
    title: str
    rows: Sequence[_Row]
    even: float | None = None  # the share to mark
    band: float = 0  # how far to shade on either side of it

    @property
    def height(self) -> int:
        return _ROW * (len(self.rows) + 2) + _MARGIN // 2

    @property
    def ends(self) -> tuple[float, float]:
        """The tenths between which everything lies."""
        shown = [end for row in self.rows for end in row.figure or ()]
        if self.even:
            shown += self.even - 2 * self.band, self.even + 2 * self.band
        tenths = [tenth / 10 for tenth in range(11)]
        low = max(tenth for tenth in tenths[:-1] if tenth <= min(shown) + 1e-9)
        return low, min(tenth for tenth in tenths if tenth >= max(shown) - 1e-9 and tenth > low)


def study_plot(study: Study, title: str, look: Look) -> Picture:
    """Fairness, depth and drama in gold, each above the standard game's in blue."""
    language, top = look.language, 140
    scales = list(_scales(study, language))
    canvas = Canvas.blank(top + sum(scale.height for scale in scales) - _MARGIN // 2)
    verdict = verdict_name(study.verdict, language)
    canvas.write(title, (WIDTH / 2, 38), 34, Tone.WHITE, WIDTH - 2 * _MARGIN)
    named = language.labelled(language.say("Verdict"), verdict)
    canvas.write(named, (WIDTH / 2, 84), 34, Tone.WHITE, WIDTH - 2 * _MARGIN)
    span = _MARGIN + _NAMES + _MARGIN, WIDTH - _MARGIN - _FIGURES - _MARGIN
    for scale in scales:
        canvas.write(scale.title, (_MARGIN, top), 30, Tone.WHITE, WIDTH - 2 * _MARGIN, align=0)
        _draw_scale(canvas, scale, span, top + _ROW)
        for number, row in enumerate(scale.rows, 1):
            y, figure = top + number * _ROW, row.figure and percentages(row.figure, language)
            canvas.write(row.name, (_MARGIN, y), _FONT, Tone.SHADE, _NAMES, align=0)
            canvas.write(figure or "", (WIDTH - _MARGIN, y), _FONT, Tone.WHITE, _FIGURES, align=1)
        top += scale.height
    alt = language.labelled(verdict, language.sentences(*conclusions(study, language)))
    return canvas.picture(look.theme, alt)


def _scales(study: Study, language: Language) -> Iterator[_Scale]:
    say, standard = language.say, standard_beside(study)

    def beside(figure: Estimate | None) -> list[_Row]:
        return [_Row(say("Standard game"), figure, Ink.SKY)] if figure else []

    def at(level: str) -> str:
        return level_name(level, language).capitalize()

    rows = [_Row(at(study.level), study.shares[0])]
    if second := study.second_strength:
        rows.append(_Row(at(second.level), second.share))
    rows += beside(standard.shares[0] if standard else None)
    yield _Scale(say("Fairness: the first player's share"), rows, study.even_share, EVEN_WITHIN)
    if study.ladder_depth:
        rows = [
            _Row(say("Budget {budget}", budget=rung.budget), rung.share, Tone.SHADE)
            for rung in study.ladder
        ]
        rows.append(_Row(say("Whole ladder"), study.ladder_depth))
        rows += beside(standard.ladder_depth if standard else None)
        yield _Scale(say("Depth: the share won by thinking twice as long"), rows, study.even_share)
    if study.suspense:
        rows = [_Row(say("These rules"), study.suspense)]
        rows += beside(standard.suspense if standard and standard.level == study.level else None)
        yield _Scale(say("Drama: how much of a game is in doubt"), rows)


def survey_plot(studies: Mapping[str, Study]) -> Picture:
    """Two-player studies by name, each with its first seat's share, its depth and its drama."""
    top, width, gap, all_of = 80, 300, 90, studies.values()
    scales = (
        _Scale("First player", [_Row("", s.shares[0]) for s in all_of], 0.5, EVEN_WITHIN),
        _Scale("Depth", [_Row("", s.ladder_depth) for s in all_of], 0.5),
        _Scale("In doubt", [_Row("", s.suspense) for s in all_of]),
    )
    left = _MARGIN + _NAMES + gap // 2
    canvas = Canvas.blank(top + _ROW * (len(studies) + 1), left + len(scales) * (width + gap))
    for number, name in enumerate(studies):
        canvas.write(name, (_MARGIN, top + number * _ROW), _FONT, Tone.WHITE, _NAMES, align=0)
    for scale in scales:
        canvas.write(scale.title, (left + width / 2, top - _ROW), 30, Tone.WHITE, width)
        _draw_scale(canvas, scale, (left, left + width), top)
        left += width + gap
    return canvas.picture(Theme.CLASSIC, ", ".join(scale.title for scale in scales))


def _draw_scale(canvas: Canvas, scale: _Scale, span: tuple[float, float], top: int) -> None:
    """`top` is the middle of its first row."""
    width, height, middle = span[1] - span[0], _ROW * len(scale.rows), sum(span) / 2
    sketch, (low, high) = Sketch(width + _MARGIN, height), scale.ends
    sketch.box((0, 0), (width + _MARGIN, height), 0, Tone.BACKDROP)

    def x_of(share: float) -> float:
        return ((share - low) / (high - low) - 0.5) * width

    if scale.even and scale.band:
        band = 2 * scale.band / (high - low) * width
        sketch.box((x_of(scale.even), 0), (band, height), 0, Tone.PANEL)
    labelled: list[float] = []
    for share in (scale.even or low, low, high):
        tone = Tone.SHADE if share == scale.even else Tone.PANEL + 1
        sketch.line([(x_of(share), -height / 2), (x_of(share), height / 2)], 2, tone)
        if all(abs(x_of(share) - x) > 64 for x in labelled):
            labelled.append(x_of(share))
            canvas.write(
                f"{share:.0%}", (middle + x_of(share), top + height - 6), 26, Tone.SHADE, 90
            )
    for number, (_, figure, paint) in enumerate(scale.rows):
        y = (number + 0.5) * _ROW - height / 2
        sketch.line([(x_of(low), y), (x_of(high), y)], 1, Tone.PANEL + 1)
        if figure:
            sketch.line([(x_of(figure.low), y), (x_of(figure.high), y)], 7, paint)
            sketch.disc((x_of(figure.mean), y), 10, paint)
    canvas.stamp(sketch.sprite(), (middle, top + (height - _ROW) / 2))
