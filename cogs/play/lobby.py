"""Opens challenges and lobbies, and handles their buttons."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.decisions import lobby
from bot.matches.match import Match
from bot.matches.refusals import RematchIsOpen
from bot.pairing.admission import Venue
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.translator import term_choices
from cogs.framework.venues import venue_after, venue_here
from cogs.options.game_option import Decorated
from cogs.screens.controls import Action
from cogs.screens.registry import kind_of


def pace_option(command: Decorated) -> Decorated:
    app_commands.describe(pace=later("The time for one turn"))(command)
    return app_commands.choices(pace=term_choices("pace", Pace))(command)


async def propose(ctx: Context, proposal: lobby.Proposal, venue: Venue | None = None) -> Match:
    """A command is answered by the new match's own message."""

    def numbered(match_id: int) -> None:
        if ctx.interaction.type is discord.InteractionType.application_command:
            ctx.services.delivery.answer_with_first_post(ctx.interaction, match_id)

    venue = venue or await venue_here(ctx)
    await ctx.remember_locale()
    return await ctx.services.seeks.propose(proposal, venue, numbered)


class Lobby(commands.Cog):
    @on_click(Action.JOIN)
    async def join(self, ctx: Context) -> None:
        match = await ctx.open_match()
        await ctx.remember_locale()
        async with ctx.services.delivery.answering(match, ctx.interaction):
            await ctx.services.admission.join(match.id, ctx.person_in(match.guild_id))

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
        person = ctx.person_in(match.guild_id)
        proposal = lobby.rematch(match, person, swapped=swapped)
        open_rematch = partial(ctx.services.store.games.open_rematch_of, ctx.control.match_id)
        if not await open_rematch():
            with suppress(RematchIsOpen):  # both pressed at once
                return await _point_to(
                    ctx, await propose(ctx, proposal, await venue_after(ctx, match))
                )
        offered = await open_rematch()
        if not offered or not _is_awaited(await ctx.open_match(offered), ctx.user_id):
            raise RematchIsOpen
        await ctx.services.admission.join(offered, person)
        return await _point_to(ctx, await ctx.services.matches.get(offered))


async def _point_to(ctx: Context, rematch: Match) -> None:
    """Unless it appears right where the member is."""
    channel_id = (await ctx.services.delivery.location(rematch)).channel_id
    if channel_id and channel_id != ctx.interaction.channel_id:
        await ctx.reply(
            ctx.language.say("The rematch is in {channel}.", channel=f"<#{channel_id}>")
        )


def _is_awaited(match: Match, user_id: int) -> bool:
    return match.game is None and match.number_of(user_id) not in match.players
