"""`/games history` and `/games replay`."""

import asyncio

from bot.matches import replay
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.records import Record
from bot.text.language import later
from cogs.commands import choosing
from cogs.commands.exchange import Exchange
from cogs.commands.routing import Option, click, slash
from cogs.delivery.parcel import may_attach
from cogs.screens import history
from cogs.screens import replay as screens
from cogs.screens.animation import animation
from cogs.screens.controls import Action
from cogs.screens.history import GAMES_A_PAGE
from cogs.screens.screen import Screen
from cogs.screens.stage import Stage

WHICH_GAME = later("Which game, if not your latest")

_FINISHED = choosing.played(finished=True)


def finished_stage(exchange: Exchange, match: Match) -> Stage:
    """Looking back shows what was hidden and what was best, so it waits for the end."""
    if match.is_open:
        raise Denied(later("That game isn't over yet."))
    if match.game is None:
        raise Denied(later("That game never started."))
    return Stage(match, exchange.language, exchange.look.theme)


@slash("games history", later("Your finished games in this server"))
async def show_history(exchange: Exchange) -> None:
    await _history(exchange, page=0)


@click(Action.HISTORY)
async def turn_page(exchange: Exchange) -> None:
    await _history(exchange, max(0, int(exchange.choice)))


async def _history(exchange: Exchange, page: int) -> None:
    app, user_id = exchange.app, exchange.user_id
    found = await app.store.games.played_by(
        user_id,
        exchange.guild_id,
        finished=True,
        limit=GAMES_A_PAGE + 1,
        offset=page * GAMES_A_PAGE,
    )
    matches = await app.matches.get_all(found[:GAMES_A_PAGE])
    stages = [finished_stage(exchange, match) for match in matches]
    more = len(found) > GAMES_A_PAGE
    await exchange.show(history.history(stages, user_id, page, more, exchange.language))


@slash(
    "games replay",
    later("Step through a finished game, or get it as a GIF"),
    game=Option(WHICH_GAME, complete=_FINISHED.complete),
)
async def replay_command(exchange: Exchange, game: str | None = None) -> None:
    await exchange.tell(await _screen(exchange, await _FINISHED.choose(exchange, game), 0))


@click(Action.REPLAY, answers=True)
async def open_replay(exchange: Exchange) -> None:
    """From a game's button, which may name a step, or from the history's menu of games."""
    match = await exchange.open_match(int(exchange.choice) if exchange.picks else None)
    await exchange.tell(await _screen(exchange, match, int(exchange.control.detail or 0)))


@click(Action.REPLAY_STEP)
async def go_to_step(exchange: Exchange) -> None:
    step = int(exchange.choice.partition(" ")[0])
    await exchange.show(await _screen(exchange, await exchange.open_match(), step))


@click(Action.REPLAY_GIF, answers=True)
async def send_gif(exchange: Exchange) -> None:
    stage = finished_stage(exchange, await exchange.open_match())
    if not may_attach(exchange.interaction):
        raise Denied(later("I lack Attach Files in this channel. Try it in another."))
    at = _bookmark(stage, exchange.control.version)
    await exchange.tell(animation(stage, at, await exchange.app.animations.of(stage, at.span)))


async def _screen(exchange: Exchange, match: Match, step: int) -> Screen:
    stage = finished_stage(exchange, match)
    at = _bookmark(stage, step)
    # A long domino match takes too long to play through on the event loop.
    then = await asyncio.to_thread(replay.step, Record.of(stage.game, stage.plain_names), at.step)
    return screens.replay(stage, then, at)


def _bookmark(stage: Stage, step: int) -> screens.Bookmark:
    rounds = replay.rounds(stage.game)
    return screens.Bookmark(rounds, max(0, min(step, rounds[-1][-1])))
