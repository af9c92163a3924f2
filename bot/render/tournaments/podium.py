"""The first three places."""

from collections.abc import Sequence

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.fonts import fitted
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.render.sprites import panel
from bot.render.tournaments.common import FAINT, alt_names, medal
from bot.text import tournaments as text
from bot.text.tournaments import Line

_STEP_HEIGHTS = {2: 215, 1: 270, 3: 180}  # by rank, from the left
_NAME_HEIGHT = 48
_MOST_NAMES = 4  # on one step


def podium(lines: Sequence[Line], look: Look, *, with_points: bool = True) -> Picture:
    """A place that is shared has all its names on one step, and leaves the next step out."""
    by_rank = {rank: [line for line in lines if line.rank == rank] for rank in _STEP_HEIGHTS}
    steps = {rank: players for rank, players in by_rank.items() if players}
    labels = {rank: _labels(players, look) for rank, players in steps.items()}
    floor = 40 + max(_STEP_HEIGHTS[rank] + _NAME_HEIGHT * len(labels[rank]) for rank in steps)
    canvas = Canvas.blank(floor + MARGIN)
    width = min(380, (WIDTH - 2 * MARGIN) // len(steps))
    for place, (rank, players) in enumerate(steps.items()):
        x, height = WIDTH / 2 + width * (place - (len(steps) - 1) / 2), _STEP_HEIGHTS[rank]
        top = floor - height
        canvas.stamp(panel(width - 8, height, Tone.PANEL), (x, top + height / 2))
        canvas.stamp(medal(rank, 46 if rank == 1 else 36), (x, top + (68 if rank == 1 else 52)))
        y = floor - 32
        if len({player.decided_by for player in players}) == 1 and players[0].decided_by:
            reason = text.by_tie_break(players[0].decided_by, look.language)
            canvas.write(reason, (x, y + 6), 24, FAINT, width - 20)
            y -= 30
        if with_points:
            points = text.with_unit(players[0].points, look.language)
            canvas.write(points, (x, y), 30, Tone.WHITE, width - 24)
        for above, label in enumerate(reversed(labels[rank])):
            at = x, top - 32 - _NAME_HEIGHT * above
            label, size = fitted(label, 42 if rank == 1 else 34, width - 12, 30)
            canvas.write(label, at, size, Tone.WHITE, width - 12)
    alt = text.podium_alt(lines, alt_names(look), look.language, with_points)
    return canvas.picture(look.theme, alt)


def _labels(lines: Sequence[Line], look: Look) -> list[str]:
    names = [seat_name(look, line.seat) for line in lines]
    if len(names) <= _MOST_NAMES:
        return names
    more = look.language.say("and {n} more", n=len(names) - _MOST_NAMES + 1)
    return [*names[: _MOST_NAMES - 1], more]
