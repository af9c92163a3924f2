"""Explore. Each control holds the whole line that it leads to, so nothing is kept."""

import asyncio

from discord.ext import commands

from bot.matches.refusals import Denied
from bot.rules.game import Game
from bot.rules.jinme import JINME
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.jinme.exploration import Exploration
from cogs.jinme.explore_screen import ExploreScreen
from cogs.screens.jinme.explore import ExploreAction
from cogs.screens.registry import display_of


class Explore(commands.Cog):
    @on_click(ExploreAction.OPEN, answers=True)
    async def open_exploration(self, ctx: Context) -> None:
        game = await _game(ctx)
        plies = int(ctx.control.detail) if ctx.control.detail.isdecimal() else None
        await _show(ctx, await asyncio.to_thread(Exploration.of, game, plies))

    @on_click(ExploreAction.TRY)
    async def try_line(self, ctx: Context) -> None:
        if at := await _unpacked(ctx, ctx.control.detail):
            await _show(ctx, at)

    @on_click(ExploreAction.ROW)
    async def choose_row_to_try(self, ctx: Context) -> None:
        row, packed = ctx.control.detail[:1], ctx.control.detail[1:]
        if at := await _unpacked(ctx, packed):
            await ctx.edit_controls(await asyncio.to_thread((await _screen(ctx, at)).controls, row))

    @on_click(ExploreAction.CLOSE)
    async def close_exploration(self, ctx: Context) -> None:
        """It opened as a message of its own, under the board or the replay that it came from."""
        await ctx.withdraw_reply()


async def _game(ctx: Context) -> Game:
    match = ctx.match or await ctx.open_match()
    if match.game is None or match.ruleset is not JINME:
        raise Denied(later("Only a Jinmetori game that has started can be explored."))
    return await ctx.services.play.whole_game(match.id, ctx.viewer)


async def _unpacked(ctx: Context, packed: str) -> Exploration | None:
    """None, and the member has been answered, if its position was taken back."""
    game = await _game(ctx)
    # With a twist on a large board, playing a line through takes too long for the event loop.
    at = await asyncio.to_thread(Exploration.unpack, game, ctx.control.version, packed)
    if at is None:
        remark = ctx.language.say("That position was taken back. This is the game as it stands.")
        await _show(ctx, Exploration.of(game), remark)
    return at


async def _show(ctx: Context, at: Exploration, remark: str = "") -> None:
    await ctx.reply_or_edit(await asyncio.to_thread((await _screen(ctx, at)).screen, remark))


async def _screen(ctx: Context, at: Exploration) -> ExploreScreen:
    assert ctx.match
    display = display_of(ctx.match, ctx.language, theme=ctx.look.theme)
    return ExploreScreen(display, await _game(ctx), at)
