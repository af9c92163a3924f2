"""`/games leaderboard` and `/games stats`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.matches.statistics import statistics_of
from bot.rules import RULESETS
from bot.text.language import later
from cogs.screens.controls import Action
from cogs.screens.leaderboard import LEADERS, Ladder, leaderboard
from cogs.screens.statistics import statistics
from cogs.utils.clicks import on_click
from cogs.utils.context import Context
from cogs.utils.tree import with_context


class Standings(commands.Cog):
    @app_commands.command(
        name="leaderboard", description=later("This server's ratings in both games")
    )
    @with_context
    async def show_leaderboard(self, ctx: Context) -> None:
        await _show_leaders(ctx, page=0)

    @on_click(Action.LEADERBOARD)
    async def turn_leaderboard_page(self, ctx: Context) -> None:
        await _show_leaders(ctx, max(0, int(ctx.choice)))

    @app_commands.command(
        name="stats", description=later("Results, ratings and head-to-head records in this server")
    )
    @app_commands.describe(player=later("Whose statistics, if not your own"))
    @with_context
    async def stats(self, ctx: Context, player: discord.User | None = None) -> None:
        member = player or ctx.interaction.user
        if member.bot:
            raise Denied(later("Bots have no statistics. Choose a member."))
        found = await statistics_of(ctx.services.matches, member.id, ctx.guild_id, ctx.user_id)
        await ctx.reply(statistics(member.display_name, found, ctx.look))


async def _show_leaders(ctx: Context, page: int) -> None:
    store, guild_id, ladders = ctx.services.store.ratings, ctx.guild_id, {}
    for kind in RULESETS:
        found = await store.leaders(guild_id, kind, LEADERS + 1, page * LEADERS)
        own = await store.ranked(ctx.user_id, guild_id, kind)
        ladders[kind] = Ladder(found[:LEADERS], len(found) > LEADERS, own)
    if page and not any(ladder.leaders for ladder in ladders.values()):
        return await _show_leaders(ctx, page=0)  # its members have been forgotten since
    return await ctx.reply_or_edit(leaderboard(ladders, page, ctx.language))
