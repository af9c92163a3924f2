"""A member's results, ratings, rivals and progress."""

from functools import partial

from bot.ai.levels import Level
from bot.learning.daily_puzzles import Streaks
from bot.ratings import words as ratings
from bot.ratings.ratings import is_provisional
from bot.ratings.statistics import Losses, Statistics
from bot.render import charts
from bot.render.look import Look
from bot.store.results import Tally
from bot.text import markup, terms
from bot.text.charts import losses_alt, ratings_alt, small_percent
from bot.text.language import Language
from cogs.puzzles.daily_screens import streak_lines
from cogs.screens.registry import KINDS, rated_title
from cogs.screens.screen import Drawing, Screen


def statistics(
    name: str, found: Statistics, streaks: Streaks | None, look: Look, *, by_dm: bool
) -> Screen:
    language, say = look.language, look.language.say
    name = f"**{markup.safe(name)}**"
    if not (found.tallies or found.puzzles or streaks):
        if by_dm:
            return Screen(say("You have no results by DM yet. Each server has its own."))
        return Screen(say("{name} has no results in this server yet.", name=name))
    lines = [
        say("How you have done by DM")
        if by_dm
        else say("How {name} has done in this server", name=name)
    ]
    for kind, entry in KINDS.items():
        if kind in found.tallies:
            lines += [f"### {say(entry.name)}", *_in_one_game(kind, found, language)]
    if found.rivalries:
        lines.append("### " + say("Head to head"))
    lines += [_against(markup.safe(rival), tally, language) for rival, tally in found.rivalries]
    lines += [*_puzzles(found, language), *streak_lines(streaks, language)]
    lines += map(markup.small, _footnotes(found, language))
    graphs = _graphs(found, look)
    in_words = markup.lines(*(markup.small(alt) for _, alt in graphs))
    return Screen(markup.lines(*lines), (), [graph for graph, _ in graphs], in_words)


def _in_one_game(kind: str, found: Statistics, language: Language) -> list[str]:
    lines = [_tally(found.tallies[kind], language)]
    for level, tally in found.against_levels[kind].items():
        lines.append(_against(_level_name(level, language), tally, language))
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
    if kind in found.losses:
        lines.append(_average_loss(found.losses[kind], language))
    return lines


def _average_loss(losses: Losses, language: Language) -> str:
    recent, games = f"**{small_percent(losses.recent)}**", losses.recent_games
    if losses.earlier is None:
        return language.count(
            "Average loss a move: {loss} in {n} game",
            "Average loss a move: {loss} in {n} games",
            games,
            loss=recent,
        )
    return language.say(
        "Average loss a move: {loss} in the last {number} games, {earlier} before",
        loss=recent,
        number=games,
        earlier=small_percent(losses.earlier),
    )


def _puzzles(found: Statistics, language: Language) -> list[str]:
    say = language.say
    lines = [
        say(
            "{grade}: {solved} of {tried} solved at the first try",
            grade=_level_name(grade, language),
            solved=solved,
            tried=tried,
        )
        for grade, (solved, tried) in found.puzzles.items()
    ]
    return ["### " + say("Puzzles"), *lines] if lines else []


def _footnotes(found: Statistics, language: Language) -> list[str]:
    notes = []
    if any(ranked and is_provisional(ranked.games) for ranked in found.ratings.values()):
        notes.append(ratings.footnote(language))
    if found.losses:
        notes.append(
            language.say(
                "A move's loss is the chance of winning that it gave away. "
                "Only reviewed games count."
            )
        )
    elif found.tallies:
        notes.append(
            language.say("Review a game with `/games review` to see the average loss a move here.")
        )
    return notes


def _graphs(found: Statistics, look: Look) -> list[tuple[Drawing, str]]:
    """Each with the words that stand in for it."""
    language, graphs = look.language, []
    curves = {
        rated_title(kind, language): found.curves[kind] for kind in KINDS if kind in found.curves
    }
    losses = {
        language.say(entry.name): found.losses[kind].by_game
        for kind, entry in KINDS.items()
        if kind in found.losses
    }
    if curves:
        graph = Drawing("ratings", partial(charts.rating_history, curves, look))
        graphs.append((graph, ratings_alt(curves, language)))
    if any(len(by_game) > 1 for by_game in losses.values()):
        graph = Drawing("losses", partial(charts.loss_history, losses, look))
        graphs.append((graph, losses_alt(losses, language)))
    return graphs


def _level_name(level: Level, language: Language) -> str:
    return terms.term("level", level, language).name


def _against(name: str, tally: Tally, language: Language) -> str:
    return language.say("Against {name}: {results}", name=name, results=_tally(tally, language))


def _tally(tally: Tally, language: Language) -> str:
    won, drawn, lost = tally
    return language.say("{won} won, {drawn} drawn, {lost} lost", won=won, drawn=drawn, lost=lost)
