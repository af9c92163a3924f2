"""`/games history` and `/games replay`."""

import asyncio
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.learning import replay
from bot.matches.refusals import Denied
from bot.play.snapshot import Snapshot
from bot.rules.game import Game
from bot.rules.records import Record
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.history import history_screen, replay_screen
from cogs.history.animation_screen import animation
from cogs.history.history_screen import GAMES_A_PAGE, HistoryAction
from cogs.options import game_option
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import display_of, kind_of
from cogs.screens.screen import Screen
from cogs.transport.payload import may_attach

FINISHED = replace(
    game_option.played(finished=True), description=later("Which game, if not your latest")
)


def finished_display(ctx: Context, match: Snapshot) -> MatchDisplay:
    has_web_board = bool(ctx.services.web_url)
    return display_of(match, ctx.language, theme=ctx.look.theme, has_web_board=has_web_board)


class Replays(commands.Cog):
    @app_commands.command(
        name="history", description=later("Your finished games in this server, or by DM")
    )
    @app_commands.describe(everyone=later("The whole server's games, not only your own"))
    @with_context
    async def show_history(self, ctx: Context, everyone: bool = False) -> None:
        await (_server_history if everyone else _own_history)(ctx, page=0)

    @on_click(Action.HISTORY)
    async def turn_history_page(self, ctx: Context) -> None:
        await _own_history(ctx, max(0, int(ctx.choice)))

    @on_click(HistoryAction.SERVER)
    async def turn_server_history_page(self, ctx: Context) -> None:
        await _server_history(ctx, max(0, int(ctx.choice)))

    @app_commands.command(
        name="replay", description=later("Step through a finished game, or get it as a GIF")
    )
    @FINISHED.option
    @with_context
    async def replay_command(self, ctx: Context, game: str | None = None) -> None:
        await ctx.reply(await _screen(ctx, await FINISHED.choose(ctx, game), 0))

    @on_click(Action.REPLAY, answers=True)
    async def open_replay(self, ctx: Context) -> None:
        """From a game's button, which may name a step, or from the history's menu of games."""
        match = await ctx.open_match(int(ctx.choice) if ctx.picks else None)
        await ctx.reply(await _screen(ctx, match, int(ctx.control.detail or 0)))

    @on_click(Action.REPLAY_STEP)
    async def go_to_step(self, ctx: Context) -> None:
        step = int(ctx.choice.partition(" ")[0])
        await ctx.reply_or_edit(await _screen(ctx, await ctx.open_match(), step))

    @on_click(Action.REPLAY_GIF, answers=True)
    async def send_gif(self, ctx: Context) -> None:
        display = finished_display(ctx, await ctx.open_match())
        game = await ctx.services.play.finished_game(display.match.id, ctx.viewer)
        if not may_attach(ctx.interaction):
            raise Denied(later("I lack Attach Files in this channel. Try it in another."))
        at = _bookmark(game, ctx.control.version)
        gif = await ctx.services.animations.of(display, game, at.span, ctx.user_id)
        await ctx.reply(animation(display, at, gif))


async def _own_history(ctx: Context, page: int) -> None:
    found = await ctx.services.store.games.played_by(
        ctx.user_id, ctx.scope, finished=True, limit=GAMES_A_PAGE + 1, offset=page * GAMES_A_PAGE
    )
    displays, more = await _page_of(ctx, found)
    await ctx.reply_or_edit(
        history_screen.own(displays, ctx.user_id, page, more, ctx.language, in_dm=ctx.in_dm)
    )


async def _server_history(ctx: Context, page: int) -> None:
    found = await ctx.services.store.history.finished_in(
        ctx.guild_id, GAMES_A_PAGE + 1, page * GAMES_A_PAGE
    )
    displays, more = await _page_of(ctx, found)
    await ctx.reply_or_edit(history_screen.of_server(displays, page, more, ctx.language))


async def _page_of(ctx: Context, found: list[int]) -> tuple[list[MatchDisplay], bool]:
    """And whether another follows."""
    matches = [await ctx.services.play.open(number, ctx.viewer) for number in found[:GAMES_A_PAGE]]
    return [finished_display(ctx, match) for match in matches], len(found) > GAMES_A_PAGE


async def _screen(ctx: Context, match: Snapshot, step: int) -> Screen:
    display = finished_display(ctx, match)
    game = await ctx.services.play.finished_game(match.id, ctx.viewer)
    at = _bookmark(game, step)
    # A long domino match takes too long to play through on the event loop.
    then = await asyncio.to_thread(replay.step, Record.of(game, display.plain_names), at.step)
    screen = replay_screen.replay(display, then.view(None), at)
    return kind_of(match).with_secrets(screen, display, then)


def _bookmark(game: Game, step: int) -> replay_screen.Bookmark:
    rounds = replay.rounds(game)
    return replay_screen.Bookmark(rounds, max(0, min(step, rounds[-1][-1])))
