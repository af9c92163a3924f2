"""A Jinmetori game's review: the graph, and a page for each turning point."""

from functools import partial
from typing import cast

from bot.learning.judgement import JudgedMove, Review
from bot.render import charts
from bot.render import jinme as pictures
from bot.rules.jinme import Colour, Move, Position
from bot.text import markup
from bot.text.charts import chances_alt
from bot.text.jinme.diagram import diagram
from bot.text.jinme.narration import STONES, move_name
from cogs.screens.buttons import open_board
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.jinme.explore import explore_button
from cogs.screens.screen import Button, Drawing, Screen, button_rows

GRAPH = 0
"""The first page. The others have their turning points' numbers."""

_BAR = 12


def progress(display: MatchDisplay, done: int, total: int) -> Screen:
    filled = _BAR * done // total
    words = display.language.say(
        "Reviewing the game: {done} of {total} positions…", done=done, total=total
    )
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return Screen(markup.lines(_heading(display), words, bar))


def review(display: MatchDisplay, found: Review, seat: int | None, page: int) -> Screen:
    points = found.turning_points(seat)
    if not GRAPH < page <= len(points):
        return _graph(display, found, points)
    point = points[page - 1]
    position, played, better = _parts(point)
    picture = Drawing(
        "better",
        partial(pictures.board, position, display.look, suggested=better, played=played),
    )
    language, told = display.language, _told(display, point, page)
    text = markup.lines(
        _heading(display), markup.small(language.say("This is the board before that move."))
    )
    buttons = [*_buttons(display, len(points), page, point.ply), explore_button(display, point.ply)]
    return Screen(text, button_rows(buttons), [picture], diagram(position, language), prompt=told)


def _graph(display: MatchDisplay, found: Review, points: list[JudgedMove]) -> Screen:
    language, marked = display.language, [point.ply + 1 for point in points]
    told = [_told(display, point, number) for number, point in enumerate(points, 1)]
    by_seat, end = [found.chances(seat) for seat in (0, 1)], found.game
    positions = (cast(Position, game.position) for game in [*(m.before for m in found.moves), end])
    chances = [by_seat[at.seat_of(Colour.BLACK)][at.ply] for at in positions]
    text = markup.lines(
        _heading(display),
        *(told or [language.say("I found no turning point: no single move cost much.")]),
        markup.small(language.say("The chances are the computer's estimates.")),
    )
    graph = Drawing("chances", partial(charts.winning_chances, chances, marked, display.look))
    stand_in = chances_alt(chances, marked, language)
    return Screen(text, button_rows(_buttons(display, len(points), GRAPH, 0)), [graph], stand_in)


def _heading(display: MatchDisplay) -> str:
    return display.heading(display.language.listing(display.names))


def _parts(point: JudgedMove) -> tuple[Position, Move, Move]:
    return cast(tuple[Position, Move, Move], (point.before.position, point.move, point.best.move))


def _told(display: MatchDisplay, point: JudgedMove, number: int) -> str:
    language, name = display.language, display.names[point.seat]
    position, played, better = _parts(point)
    title = language.say("Turning point {number}", number=number)
    move = language.say("Move {number}", number=point.ply + 1)
    told = language.say(
        "{name} chose {played}, and their chance fell from {before}% to {after}%. "
        "Better: {better}.",
        name=f"{STONES[position.colour_of(point.seat)]} {name}",
        played=move_name(played, language),
        before=round(100 * point.chance),
        after=round(100 * point.played.chance),
        better=f"**{move_name(better, language)}**",
    )
    return markup.lines(f"**{title}** · {move}", told)


def _buttons(display: MatchDisplay, count: int, page: int, ply: int) -> list[Button]:
    say = display.language.say
    points = range(1, count + 1)
    labels = [say("Graph"), *(say("Turning point {number}", number=n) for n in points)]
    pages = [
        Button(label, display.control(Action.REVIEW_POINT, number), disabled=number == page)
        for number, label in enumerate(labels if points else ())
    ]
    return [*pages, display.button(say("Replay"), Action.REPLAY, ply), *open_board(display)]
