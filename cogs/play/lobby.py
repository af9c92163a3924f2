"""Opens challenges and lobbies, and handles their buttons."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.proposals import Proposal
from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.translator import term_choices
from cogs.framework.venues import venue_after, venue_here
from cogs.options.game_option import Decorated
from cogs.play.turns import decide
from cogs.screens.controls import Action


def pace_option(command: Decorated) -> Decorated:
    app_commands.describe(pace=later("The time for one turn"))(command)
    return app_commands.choices(pace=term_choices("pace", Pace))(command)


async def propose(ctx: Context, proposal: Proposal) -> Snapshot:
    """A command is answered by the new match's own message."""

    def numbered(match_id: int) -> None:
        if ctx.interaction.type is discord.InteractionType.application_command:
            ctx.services.delivery.answer_with_first_post(ctx.interaction, match_id)

    venue = await venue_here(ctx)
    await ctx.remember_locale()
    return await ctx.services.play.propose(proposal, venue, numbered)


class Lobby(commands.Cog):
    @on_click(Action.JOIN)
    async def join(self, ctx: Context) -> None:
        person = ctx.person_in((await ctx.open_match()).guild_id)
        await ctx.remember_locale()
        await decide(ctx, ctx.act_by(ctx.services.play.join, person, ctx.control.version))

    @on_click(Action.OFFER_HANDICAP)
    async def offer_handicap(self, ctx: Context) -> None:
        await decide(ctx, ctx.act_by(ctx.services.play.offer_handicap))

    @on_click(Action.DECLINE)
    async def decline(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.DECLINE))

    @on_click(Action.CANCEL)
    async def cancel(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.CANCEL))

    @on_click(Action.LEAVE_LOBBY)
    async def leave(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.LEAVE_LOBBY))

    @on_click(Action.ADD_COMPUTER)
    async def add_computer(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.ADD_COMPUTER))

    @on_click(Action.SET_LEVEL)
    async def set_level(self, ctx: Context) -> None:
        number, level = ctx.choice.split()
        await decide(ctx, ctx.act_by(ctx.services.play.set_level, int(number), Level(level)))

    @on_click(Action.SET_OPTION)
    async def set_option(self, ctx: Context) -> None:
        await decide(
            ctx, ctx.act_by(ctx.services.play.set_option, ctx.control.detail, int(ctx.choice))
        )

    @on_click(Action.REMOVE)
    async def remove(self, ctx: Context) -> None:
        await decide(ctx, ctx.act_by(ctx.services.play.remove, int(ctx.choice)))

    @on_click(Action.START)
    async def start(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.START))

    @on_click(Action.REMATCH)
    async def rematch(self, ctx: Context) -> None:
        await _play_again(ctx, ctx.services.play.rematch)

    @on_click(Action.NEXT_LEVEL)
    async def next_level(self, ctx: Context) -> None:
        await _play_again(ctx, ctx.services.play.next_level)


async def _play_again(ctx: Context, ask: Callable[..., Awaitable[Snapshot]]) -> None:
    match = await ctx.open_match()
    await ctx.remember_locale()
    person, venue = ctx.person_in(match.guild_id), partial(venue_after, ctx, match)
    await _point_to(ctx, await ask(match.id, ctx.viewer, person, venue))


async def _point_to(ctx: Context, rematch: Snapshot) -> None:
    """Unless it appears right where the member is."""
    channel_id = (await ctx.services.delivery.location(rematch)).channel_id
    if channel_id and channel_id != ctx.interaction.channel_id:
        await ctx.reply(
            ctx.language.say("The rematch is in {channel}.", channel=f"<#{channel_id}>")
        )
