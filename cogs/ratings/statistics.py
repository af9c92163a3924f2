"""A member's results, ratings and rivals."""

from functools import partial

from bot.learning.daily_puzzles import Streaks
from bot.ratings import words as ratings
from bot.ratings.ratings import is_provisional
from bot.ratings.statistics import Statistics
from bot.render import charts
from bot.render.look import Look
from bot.store.results import Tally
from bot.text import markup
from bot.text.charts import ratings_alt
from bot.text.language import Language
from cogs.puzzles.daily_screens import streak_lines
from cogs.screens.registry import KINDS, rated_title
from cogs.screens.screen import Drawing, Screen


def statistics(name: str, found: Statistics, streaks: Streaks | None, look: Look) -> Screen:
    language, say = look.language, look.language.say
    name = f"**{markup.safe(name)}**"
    if not found.tallies and not streaks:
        return Screen(say("{name} has no results in this server yet.", name=name))
    lines = [say("How {name} has done in this server", name=name)]
    for kind, entry in KINDS.items():
        if kind in found.tallies:
            lines += [f"### {say(entry.name)}", *_in_one_game(kind, found, language)]
    if found.rivalries:
        lines.append("### " + say("Head to head"))
    for rival, tally in found.rivalries:
        told = _tally(tally, language)
        lines.append(say("Against {name}: {results}", name=markup.safe(rival), results=told))
    lines += streak_lines(streaks, language)
    if any(ranked and is_provisional(ranked.games) for ranked in found.ratings.values()):
        lines.append(markup.small(ratings.footnote(language)))
    curves = {
        rated_title(kind, language): found.curves[kind] for kind in KINDS if kind in found.curves
    }
    if not curves:
        return Screen(markup.lines(*lines))
    graph = Drawing("ratings", partial(charts.rating_history, curves, look))
    return Screen(markup.lines(*lines), (), [graph], markup.small(ratings_alt(curves, language)))


def _in_one_game(kind: str, found: Statistics, language: Language) -> list[str]:
    lines = [_tally(found.tallies[kind], language)]
    if ranked := found.ratings[kind]:
        lines.append(
            language.count(
                "Rating {rating} after {n} rated game, rank {rank}",
                "Rating {rating} after {n} rated games, rank {rank}",
                ranked.games,
                rating=f"**{ratings.figure(ranked.mu, ranked.games)}**",
                rank=ranked.rank,
            )
        )
    if kind == "jinme" and found.territory:
        area, game = found.territory
        lines.append(
            language.say("Largest territory: {area}, in game {number}", area=area, number=game)
        )
    return lines


def _tally(tally: Tally, language: Language) -> str:
    won, drawn, lost = tally
    return language.say("{won} won, {drawn} drawn, {lost} lost", won=won, drawn=drawn, lost=lost)
