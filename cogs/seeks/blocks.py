"""`/games block` and `/games unblock`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.text import markup
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context, person_of
from cogs.framework.tree import with_context
from cogs.screens.screen import MENU_CHOICES
from cogs.seeks.block_screen import BlockAction, blocks


class Blocks(commands.Cog):
    @app_commands.command(
        name="block", description=later("Keep a member from inviting you or joining your games")
    )
    @app_commands.describe(player=later("Leave it out to choose from a list"))
    @with_context
    async def block(self, ctx: Context, player: discord.User | None = None) -> None:
        if player and player.bot:
            raise Denied(later("Bots invite nobody. Choose a member."))
        if player:
            await ctx.services.blocks.block(ctx.user_id, person_of(player))
        await _show(ctx)

    @on_click(BlockAction.BLOCK)
    async def block_opponent(self, ctx: Context) -> None:
        match_id, number = map(int, ctx.choice.split())
        await ctx.services.blocks.block_opponent(ctx.user_id, match_id, number)
        await _show(ctx)

    @app_commands.command(name="unblock", description=later("Lift a block"))
    @app_commands.describe(player=later("Leave it out to choose from a list"))
    @with_context
    async def unblock(self, ctx: Context, player: discord.User | None = None) -> None:
        store = ctx.services.store.blocks
        if player:
            tokens = {block.blocked_id: block.token for block in await store.made_by(ctx.user_id)}
            if player.id not in tokens:
                name = markup.safe(player.display_name)
                raise Denied(later("You haven't blocked {name}."), name=name)
            await store.remove(ctx.user_id, tokens[player.id])
        await _show(ctx)

    @on_click(BlockAction.UNBLOCK)
    async def unblock_picked(self, ctx: Context) -> None:
        await ctx.services.store.blocks.remove(ctx.user_id, ctx.choice)
        await _show(ctx)


async def _show(ctx: Context) -> None:
    store = ctx.services.store.blocks
    opponents = await store.recent_opponents(ctx.user_id, MENU_CHOICES)
    await ctx.reply_or_edit(blocks(await store.made_by(ctx.user_id), opponents, ctx.language))
