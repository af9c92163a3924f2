"""`/games stop`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.matches.summaries import Summary, summaries_of
from bot.play.snapshot import Snapshot
from bot.rules.refusals import GameOver
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.options import game_finders
from cogs.options.game_option import Chooser
from cogs.screens import questions
from cogs.screens.controls import Action
from cogs.screens.screen import MENU_CHOICES

_NOT_A_MODERATOR = later("Only members with the Manage Messages permission can stop a game.")


def _check_moderator(ctx: Context) -> None:
    if not (ctx.guild_id and ctx.interaction.permissions.manage_messages):
        raise Denied(_NOT_A_MODERATOR)


async def _check_moderates(ctx: Context, match: Snapshot) -> None:
    _check_moderator(ctx)
    channel_id = (await ctx.services.delivery.location(match)).channel_id
    member = ctx.interaction.user
    assert isinstance(member, discord.Member)
    is_elsewhere = channel_id != ctx.interaction.channel_id
    if is_elsewhere and not _permissions_in(channel_id, member).manage_messages:
        raise Denied(_NOT_A_MODERATOR)


def _permissions_in(channel_id: int | None, member: discord.Member) -> discord.Permissions:
    """The server's, if the channel is gone or hidden from the bot, which gets false overwrites."""
    channel = member.guild.get_channel_or_thread(channel_id or 0)
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if channel and channel.permissions_for(member.guild.me).view_channel:
        return channel.permissions_for(member)
    return member.guild_permissions


async def _open_games(ctx: Context, name: str) -> list[Summary]:
    _check_moderator(ctx)
    here = [] if name else await game_finders.latest_here(ctx)
    players = await ctx.services.store.games.players_in_server(ctx.guild_id)
    found = dict.fromkeys((*here, *game_finders.games_naming(name, players, ctx.guild_id)))
    return await summaries_of(ctx.services.store, [*found][:MENU_CHOICES])


_OPEN = Chooser(
    _open_games,
    later("This server has no open game."),
    (game_finders.in_this_channel,),
    description=later("Which game: type a player's name"),
)


class Moderation(commands.Cog):
    @app_commands.command(
        name="stop", description=later("End a game or a lobby with no winner (for moderators)")
    )
    @_OPEN.option
    @with_context
    async def ask_stop(self, ctx: Context, game: str | None = None) -> None:
        _check_moderator(ctx)
        match = await _OPEN.choose(ctx, game)
        await _check_moderates(ctx, match)
        if not match.is_open:
            raise GameOver
        await ctx.reply(questions.stop(await ctx.display(match)))

    @on_click(Action.STOP)
    async def stop(self, ctx: Context) -> None:
        match = await ctx.open_match()
        await _check_moderates(ctx, match)
        await ctx.services.play.stop(match.id, ctx.person)
        await ctx.reply_or_edit(ctx.language.say("The game is stopped."))
