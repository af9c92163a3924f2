"""`/games leaderboard` and `/games stats`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.ratings.rankings import Ladder, ladders
from bot.ratings.statistics import statistics_of
from bot.text.language import language_for, later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context, person_of
from cogs.framework.tree import PUBLIC, with_context
from cogs.ratings.leaderboard import leaderboard
from cogs.ratings.statistics import statistics
from cogs.screens.controls import Action

_NOBODY = 0  # a public leaderboard marks no line as the reader's own


class Standings(commands.Cog):
    @app_commands.command(
        name="leaderboard", description=later("This server's ratings in both games"), extras=PUBLIC
    )
    @app_commands.describe(public=later("Post it for everyone in the channel to see"))
    @with_context
    async def show_leaderboard(self, ctx: Context, public: bool = False) -> None:
        guild_id = ctx.guild_id
        if public:
            await ctx.interaction.response.defer(thinking=True)
            language = language_for(ctx.server.language, str(ctx.interaction.guild_locale or ""))
            found = await _ladders(ctx, guild_id, _NOBODY, page=0)
            await ctx.edit_reply(leaderboard(found, 0, language))
        else:
            await ctx.acknowledge(answering=True)
            await _show_leaders(ctx, page=0)

    @on_click(Action.LEADERBOARD)
    async def turn_leaderboard_page(self, ctx: Context) -> None:
        await _show_leaders(ctx, max(0, int(ctx.choice)))

    @app_commands.command(
        name="stats", description=later("Results, ratings, puzzles and progress in this server")
    )
    @app_commands.describe(player=later("Whose statistics, if not your own"))
    @with_context
    async def stats(self, ctx: Context, player: discord.User | None = None) -> None:
        member = player or ctx.interaction.user
        if member.bot:
            raise Denied(later("Bots have no statistics. Choose a member."))
        services = ctx.services
        if member.id != ctx.user_id:  # never in the DM, where results are their member's alone
            await services.membership.require(ctx.guild_id, person_of(member))
        if not ctx.in_dm:  # so that no rank counts a departed leader
            await _ladders(ctx, ctx.guild_id, member.id, page=0)
        found = await statistics_of(services.store, member.id, ctx.scope, ctx.user_id)
        streaks = await services.daily_puzzles.streaks(ctx.scope, member.id)
        await ctx.reply(statistics(member.display_name, found, streaks, ctx.look, by_dm=ctx.in_dm))


async def _ladders(ctx: Context, guild_id: int, user_id: int, page: int) -> dict[str, Ladder]:
    services = ctx.services
    return await ladders(services.store.ratings, services.membership, guild_id, user_id, page)


async def _show_leaders(ctx: Context, page: int) -> None:
    found = await _ladders(ctx, ctx.guild_id, ctx.user_id, page)
    if page and not any(ladder.leaders for ladder in found.values()):
        return await _show_leaders(ctx, page=0)  # its members have gone since
    return await ctx.reply_or_edit(leaderboard(found, page, ctx.language))
