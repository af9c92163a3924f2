"""A thread for each game, where the bot may make one."""

import discord

from bot.matches.match import AnyMatch
from bot.store.rows import CARD, PlaceRow
from cogs.transport import failures
from cogs.transport.channel import Channel, unless_out_of_reach
from cogs.transport.payload import Payload


def parent_for(client: discord.Client, channel_id: int | None) -> discord.TextChannel | None:
    channel = client.get_channel(channel_id or 0)
    if not isinstance(channel, discord.TextChannel):
        return None
    allowed = channel.permissions_for(channel.guild.me)
    return channel if allowed.create_public_threads and allowed.send_messages_in_threads else None


async def open_under(card: discord.PartialMessage, name: str) -> int | None:
    """The thread's id, or None if the game must stay in the channel."""
    try:
        return (await card.create_thread(name=name, auto_archive_duration=4320)).id
    except discord.HTTPException as error:
        if failures.is_transient(error):
            raise
        # A thread shares its id with the message that it hangs from.
        return card.id if error.code == failures.THREAD_EXISTS else None


def find_card(client: discord.Client, thread_id: int | None, match: AnyMatch) -> PlaceRow | None:
    """For a game from before cards were stored, whose thread is known by its name alone."""
    thread = client.get_channel(thread_id or 0)
    if isinstance(thread, discord.Thread) and thread.name.startswith(f"#{match.id} · "):
        return PlaceRow(CARD, thread.parent_id, thread.id)
    return None


async def edit_card(client: discord.Client, card: PlaceRow, payload: Payload) -> None:
    with unless_out_of_reach():
        await Channel(client, card.channel_id or 0).edit(card.message_id or 0, payload)


async def archive(client: discord.Client, card: PlaceRow) -> None:
    thread_id = card.message_id or 0
    with unless_out_of_reach():
        thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
        if isinstance(thread, discord.Thread) and not thread.archived:
            await thread.edit(archived=True)
