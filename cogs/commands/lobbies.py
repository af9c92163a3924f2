"""Opens challenges and lobbies, and handles their buttons."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Concatenate, ParamSpec

import discord

from bot.ai.levels import Level
from bot.matches import lobby
from bot.matches.admission import Venue
from bot.matches.change import Change
from bot.matches.clock import Pace
from bot.matches.match import Match
from bot.matches.refusals import Denied, RematchIsOpen
from bot.text.language import later
from cogs.commands.exchange import Exchange
from cogs.commands.routing import Option, click
from cogs.delivery import failures
from cogs.screens.controls import Action
from cogs.screens.obstacles import Obstacle

Details = ParamSpec("Details")

PACE = Option(later("The time for one turn"), values=list(Pace))


def check_channel(exchange: Exchange) -> Venue:
    """This channel, if a game may be played in it."""
    interaction, guild_id = exchange.interaction, exchange.guild_id
    channel, allowed = interaction.channel, exchange.server.channels
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if allowed and interaction.channel_id not in allowed and parent_id not in allowed:
        listed = exchange.language.listing(f"<#{channel_id}>" for channel_id in allowed)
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


async def propose(exchange: Exchange, proposal: lobby.Proposal, venue: Venue | None = None) -> None:
    """A command is answered by the new match's own message."""

    def numbered(game: int) -> None:
        is_command = exchange.interaction.type is discord.InteractionType.application_command
        table = exchange.app.delivery.unloaded(game).table
        table.announcement = exchange.interaction if is_command else None

    venue = venue or check_channel(exchange)
    await exchange.remember_locale()
    await exchange.app.admission.open(proposal, venue, numbered)


async def act(
    exchange: Exchange,
    decide: Callable[Concatenate[Change, int, Details], None],
    *args: Details.args,
    **kwargs: Details.kwargs,
) -> None:
    """Makes the member's decision in the clicked game."""
    match = await exchange.open_match()
    async with exchange.acting_on(match):
        await exchange.app.matches.change(match.id, decide, exchange.user_id, *args, **kwargs)


@click(Action.JOIN)
async def join(exchange: Exchange) -> None:
    match = await exchange.open_match()
    await exchange.remember_locale()
    async with exchange.acting_on(match):
        await exchange.app.admission.join(match.id, exchange.person)


@click(Action.DECLINE)
async def decline(exchange: Exchange) -> None:
    await act(exchange, lobby.decline)


@click(Action.CANCEL)
async def cancel(exchange: Exchange) -> None:
    await act(exchange, lobby.cancel)


@click(Action.LEAVE_LOBBY)
async def leave(exchange: Exchange) -> None:
    await act(exchange, lobby.leave)


@click(Action.ADD_COMPUTER)
async def add_computer(exchange: Exchange) -> None:
    await act(exchange, lobby.add_computer)


@click(Action.SET_LEVEL)
async def set_level(exchange: Exchange) -> None:
    number, level = exchange.choice.split()
    await act(exchange, lobby.set_level, int(number), Level(level))


@click(Action.SET_OPTION)
async def set_option(exchange: Exchange) -> None:
    await act(exchange, lobby.set_option, exchange.control.detail, int(exchange.choice))


@click(Action.REMOVE)
async def remove(exchange: Exchange) -> None:
    await act(exchange, lobby.remove, int(exchange.choice))


@click(Action.START)
async def start(exchange: Exchange) -> None:
    await act(exchange, lobby.start)


@click(Action.REMATCH)
async def rematch(exchange: Exchange) -> None:
    """If another of its players has asked already, this accepts."""
    proposal = lobby.rematch(await exchange.open_match(), exchange.person)
    open_rematch = partial(exchange.app.store.games.open_rematch_of, exchange.control.game)
    if not await open_rematch():
        with suppress(RematchIsOpen):  # both pressed at once
            return await propose(exchange, proposal)
    offered = await open_rematch()
    if not offered or not _is_awaited(await exchange.open_match(offered), exchange.user_id):
        raise RematchIsOpen
    await exchange.app.admission.join(offered, exchange.person)
    return None


def _is_awaited(match: Match, user_id: int) -> bool:
    return match.game is None and match.number_of(user_id) not in match.players
