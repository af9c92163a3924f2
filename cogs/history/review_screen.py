"""A Jinmetori game's review: the graph, and a page for each turning point."""

from functools import partial

from bot.learning.reviews import Review
from bot.render import charts
from bot.render import jinme as pictures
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


def review(display: MatchDisplay, found: Review, page: int) -> Screen:
    if not GRAPH < page <= len(found.turning_points):
        return _graph(display, found)
    point = found.turning_points[page - 1]
    position = found.positions[point.ply]
    picture = Drawing(
        "better",
        partial(
            pictures.board, position, display.look, suggested=point.better, played=point.played
        ),
    )
    language, told = display.language, _told(display, found, page)
    text = markup.lines(
        _heading(display), markup.small(language.say("This is the board before that move."))
    )
    buttons = [*_buttons(display, found, page, point.ply), explore_button(display, point.ply)]
    return Screen(text, button_rows(buttons), [picture], diagram(position, language), prompt=told)


def _graph(display: MatchDisplay, found: Review) -> Screen:
    language, marked = display.language, [point.ply + 1 for point in found.turning_points]
    told = [_told(display, found, number) for number, _ in enumerate(marked, 1)]
    text = markup.lines(
        _heading(display),
        *(told or [language.say("I found no turning point: no single move cost much.")]),
        markup.small(language.say("The chances are the computer's estimates.")),
    )
    graph = Drawing("chances", partial(charts.winning_chances, found.chances, marked, display.look))
    stand_in = chances_alt(found.chances, marked, language)
    return Screen(text, button_rows(_buttons(display, found, GRAPH, 0)), [graph], stand_in)


def _heading(display: MatchDisplay) -> str:
    return display.heading(display.language.listing(display.names))


def _told(display: MatchDisplay, found: Review, number: int) -> str:
    language, point = display.language, found.turning_points[number - 1]
    name = display.names[found.positions[point.ply].seat_of(point.colour)]
    title = language.say("Turning point {number}", number=number)
    move = language.say("Move {number}", number=point.ply + 1)
    told = language.say(
        "{name} chose {played}, and their chance fell from {before}% to {after}%. "
        "Better: {better}.",
        name=f"{STONES[point.colour]} {name}",
        played=move_name(point.played, language),
        before=round(100 * point.before),
        after=round(100 * point.after),
        better=f"**{move_name(point.better, language)}**",
    )
    return markup.lines(f"**{title}** · {move}", told)


def _buttons(display: MatchDisplay, found: Review, page: int, ply: int) -> list[Button]:
    say = display.language.say
    points = range(1, len(found.turning_points) + 1)
    labels = [say("Graph"), *(say("Turning point {number}", number=n) for n in points)]
    pages = [
        Button(label, display.control(Action.REVIEW_POINT, number), disabled=number == page)
        for number, label in enumerate(labels if points else ())
    ]
    return [*pages, display.button(say("Replay"), Action.REPLAY, ply), *open_board(display)]
