"""`/games stop`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.matches import play
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.refusals import GameOver
from bot.text.language import later
from cogs.screens import questions
from cogs.screens.controls import Action
from cogs.screens.screen import MENU_CHOICES
from cogs.utils import game_option
from cogs.utils.clicks import on_click
from cogs.utils.context import Context
from cogs.utils.tree import with_context

_NOT_A_MODERATOR = later("Only members with the Manage Messages permission can stop a game.")


def _check_moderator(ctx: Context) -> None:
    if not (ctx.guild_id and ctx.interaction.permissions.manage_messages):
        raise Denied(_NOT_A_MODERATOR)


async def _check_moderates(ctx: Context, match: Match) -> None:
    """In the game's own channel, or in the whole server if that channel is gone."""
    _check_moderator(ctx)
    channel_id = (await ctx.services.delivery.location(match)).channel_id
    member = ctx.interaction.user
    if channel_id != ctx.interaction.channel_id and isinstance(member, discord.Member):
        channel = member.guild.get_channel_or_thread(channel_id or 0)
        allowed = channel.permissions_for(member) if channel else member.guild_permissions
        if not allowed.manage_messages:
            raise Denied(_NOT_A_MODERATOR)


async def _open_games(ctx: Context, name: str) -> list[Match]:
    _check_moderator(ctx)
    here = [] if name else (await game_option.open_here(ctx))[-MENU_CHOICES:]
    players = await ctx.services.store.games.players_in_server(ctx.guild_id)
    named = (match_id for match_id, *names in players if game_option.is_called(name, *names))
    return await ctx.services.matches.get_all([*dict.fromkeys((*here, *named))][:MENU_CHOICES])


_OPEN = game_option.Chooser(
    _open_games,
    later("This server has no open game."),
    (game_option.in_this_channel,),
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
        await ctx.services.matches.change(match.id, play.stop, ctx.person)
        await ctx.reply_or_edit(ctx.language.say("The game is stopped."))
