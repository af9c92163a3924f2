"""Opens challenges and lobbies, and handles their buttons."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai.levels import Level
from bot.matches import lobby
from bot.matches.admission import Venue
from bot.matches.clock import Pace
from bot.matches.match import Match
from bot.matches.refusals import Denied, RematchIsOpen
from bot.text.language import later
from cogs.screens.controls import Action
from cogs.screens.obstacles import Obstacle
from cogs.screens.registry import kind_of
from cogs.transport import failures
from cogs.utils.clicks import on_click
from cogs.utils.context import Context
from cogs.utils.game_option import Decorated
from cogs.utils.translator import term_choices


def pace_option(command: Decorated) -> Decorated:
    app_commands.describe(pace=later("The time for one turn"))(command)
    return app_commands.choices(pace=term_choices("pace", Pace))(command)


def check_channel(ctx: Context) -> Venue:
    """This channel, if a game may be played in it."""
    interaction, guild_id = ctx.interaction, ctx.guild_id
    channel, allowed = interaction.channel, ctx.server.channels
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if allowed and interaction.channel_id not in allowed and parent_id not in allowed:
        listed = ctx.language.listing(f"<#{channel_id}>" for channel_id in allowed)
        raise Denied(later("This server keeps its games in {channels}."), channels=listed)
    if failures.obstacles_under(interaction.app_permissions, channel) - {Obstacle.NO_FILES}:
        raise Denied(
            later(
                "I can't post in this channel. A moderator can give me View Channel and "
                "Send Messages here (Send Messages in Threads, for a thread)."
            )
        )
    locale = interaction.guild_locale or discord.Locale.american_english
    return Venue(guild_id, interaction.channel_id or 0, locale.value)


async def propose(ctx: Context, proposal: lobby.Proposal) -> Match:
    """A command is answered by the new match's own message."""

    def numbered(match_id: int) -> None:
        if ctx.interaction.type is discord.InteractionType.application_command:
            ctx.services.delivery.answer_with_first_post(ctx.interaction, match_id)

    venue = check_channel(ctx)
    await ctx.remember_locale()
    return await ctx.services.admission.open(proposal, venue, numbered)


class Lobby(commands.Cog):
    @on_click(Action.JOIN)
    async def join(self, ctx: Context) -> None:
        match = await ctx.open_match()
        await ctx.remember_locale()
        async with ctx.services.delivery.answering(match, ctx.interaction):
            await ctx.services.admission.join(match.id, ctx.person)

    @on_click(Action.DECLINE)
    async def decline(self, ctx: Context) -> None:
        await ctx.act(lobby.decline)

    @on_click(Action.CANCEL)
    async def cancel(self, ctx: Context) -> None:
        await ctx.act(lobby.cancel)

    @on_click(Action.LEAVE_LOBBY)
    async def leave(self, ctx: Context) -> None:
        await ctx.act(lobby.leave)

    @on_click(Action.ADD_COMPUTER)
    async def add_computer(self, ctx: Context) -> None:
        await ctx.act(lobby.add_computer)

    @on_click(Action.SET_LEVEL)
    async def set_level(self, ctx: Context) -> None:
        number, level = ctx.choice.split()
        await ctx.act(lobby.set_level, int(number), Level(level))

    @on_click(Action.SET_OPTION)
    async def set_option(self, ctx: Context) -> None:
        await ctx.act(lobby.set_option, ctx.control.detail, int(ctx.choice))

    @on_click(Action.REMOVE)
    async def remove(self, ctx: Context) -> None:
        await ctx.act(lobby.remove, int(ctx.choice))

    @on_click(Action.START)
    async def start(self, ctx: Context) -> None:
        await ctx.act(lobby.start)

    @on_click(Action.REMATCH)
    async def rematch(self, ctx: Context) -> None:
        """If another of its players has asked already, this accepts."""
        match = await ctx.open_match()
        swapped = match.game is not None and kind_of(match).has_swapped(match.game)
        proposal = lobby.rematch(match, ctx.person, swapped=swapped)
        open_rematch = partial(ctx.services.store.games.open_rematch_of, ctx.control.match_id)
        if not await open_rematch():
            with suppress(RematchIsOpen):  # both pressed at once
                await propose(ctx, proposal)
                return
        offered = await open_rematch()
        if not offered or not _is_awaited(await ctx.open_match(offered), ctx.user_id):
            raise RematchIsOpen
        await ctx.services.admission.join(offered, ctx.person)


def _is_awaited(match: Match, user_id: int) -> bool:
    return match.game is None and match.number_of(user_id) not in match.players
