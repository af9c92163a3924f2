"""A thread for each game, where the bot may make one."""

import discord

from bot.matches.match import AnyMatch
from bot.store.rows import CARD, PlaceRow
from cogs.transport import failures
from cogs.transport.asking import within
from cogs.transport.channel import Channel, unless_out_of_reach
from cogs.transport.payload import Payload

SECONDS_TO_OPEN = 8  # before the game's clock would stop


class ThreadOpener:
    """Discord can put a channel's next thread off for minutes. Its games do not wait for that."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._delayed: set[int] = set()  # the channels whose last request is still out

    def parent_for(self, channel_id: int | None) -> discord.TextChannel | None:
        channel = self._client.get_channel(channel_id or 0)
        if not isinstance(channel, discord.TextChannel) or channel.id in self._delayed:
            return None
        allowed = channel.permissions_for(channel.guild.me)
        may_open = allowed.create_public_threads and allowed.send_messages_in_threads
        return channel if may_open else None

    async def open_under(self, card: discord.PartialMessage, name: str) -> bool:
        """False if the game must stay in the channel. A thread shares its id with its card."""
        is_over = False

        async def request() -> None:
            nonlocal is_over
            try:
                await card.create_thread(name=name, auto_archive_duration=4320)
            finally:
                is_over = True
                self._delayed.discard(card.channel.id)

        try:
            await within(SECONDS_TO_OPEN, request())
        except TimeoutError:
            if not is_over:
                self._delayed.add(card.channel.id)
            # discord.py also sleeps after the request that uses up a limit, though it succeeded.
            return self._client.get_channel(card.id) is not None
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            return error.code == failures.THREAD_EXISTS
        return True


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
