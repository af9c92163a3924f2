"""A Jinmetori game's review: the graph, and a page for each turning point."""

from functools import partial

from bot.matches.reviews import Review
from bot.render import charts
from bot.render import jinme as pictures
from bot.text import markup
from bot.text.charts import chances_alt
from bot.text.jinme.diagram import diagram
from bot.text.jinme.narration import STONES, move_name
from cogs.screens.controls import Action
from cogs.screens.screen import Button, Drawing, Screen
from cogs.screens.stage import Stage

GRAPH = 0
"""The first page. The others have their turning points' numbers."""

_BAR = 12


def progress(stage: Stage, done: int, total: int) -> Screen:
    filled = _BAR * done // total
    words = stage.language.say(
        "Reviewing the game: {done} of {total} positions…", done=done, total=total
    )
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return Screen(markup.lines(_heading(stage), words, bar))


def review(stage: Stage, found: Review, page: int) -> Screen:
    if not GRAPH < page <= len(found.turning_points):
        return _graph(stage, found)
    point = found.turning_points[page - 1]
    position = found.positions[point.ply]
    picture = Drawing(
        "better", partial(pictures.board, position, stage.look, suggested=point.better)
    )
    text = markup.lines(
        _heading(stage),
        _told(stage, found, page),
        markup.small(stage.language.say("This is the board before that move.")),
    )
    buttons = _buttons(stage, found, page, point.ply)
    return Screen(text, [buttons], [picture], diagram(position, stage.language))


def _graph(stage: Stage, found: Review) -> Screen:
    language, marked = stage.language, [point.ply + 1 for point in found.turning_points]
    told = [_told(stage, found, number) for number, _ in enumerate(marked, 1)]
    text = markup.lines(
        _heading(stage),
        *(told or [language.say("I found no turning point: no single move cost much.")]),
        markup.small(language.say("The chances are the computer's estimates.")),
    )
    graph = Drawing("chances", partial(charts.winning_chances, found.chances, marked, stage.look))
    stand_in = chances_alt(found.chances, marked, language)
    return Screen(text, [_buttons(stage, found, GRAPH, 0)], [graph], stand_in)


def _heading(stage: Stage) -> str:
    return stage.heading(stage.language.listing(stage.names))


def _told(stage: Stage, found: Review, number: int) -> str:
    language, point = stage.language, found.turning_points[number - 1]
    name = stage.names[found.positions[point.ply].seat_of(point.colour)]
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


def _buttons(stage: Stage, found: Review, page: int, ply: int) -> list[Button]:
    say = stage.language.say
    points = range(1, len(found.turning_points) + 1)
    labels = [say("Graph"), *(say("Turning point {number}", number=n) for n in points)]
    pages = [
        Button(label, stage.control(Action.REVIEW_POINT, number), disabled=number == page)
        for number, label in enumerate(labels if points else ())
    ]
    return [*pages, stage.button(say("Replay"), Action.REPLAY, ply)]
