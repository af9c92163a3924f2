"""The requests to one channel, made so that a retry never posts twice."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from hashlib import blake2s

import discord

from cogs.screens.controls import Control
from cogs.transport import failures
from cogs.transport.payload import Payload, with_or_without_pictures

_LOOKED_THROUGH = 100


class Channel:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self.upload_refusal: int | None = None  # its code, if the last write got the words alone
        self._client = client
        self._channel = client.get_partial_messageable(channel_id)

    async def send(self, payload: Payload, occasion: str) -> int:
        """For some minutes, Discord answers a second send for the occasion with the first post."""
        nonce = blake2s(occasion.encode(), digest_size=12).hexdigest()
        return await self._write(payload, lambda p: self._channel.send(**p.to_send(), nonce=nonce))

    async def edit(self, message_id: int, payload: Payload) -> None:
        message = self._channel.get_partial_message(message_id)
        await self._write(payload, lambda p: message.edit(**p.to_edit()))

    async def edit_if_possible(self, message_id: int, payload: Payload) -> bool:
        """False if only a new message will do."""
        try:
            await self.edit(message_id, payload)
        except discord.HTTPException as error:
            if not failures.needs_new_message(error):
                raise
            return False
        return True

    async def delete(self, message_id: int) -> None:
        with unless_out_of_reach():
            await self._channel.get_partial_message(message_id).delete()

    async def remove_controls(self, message_id: int) -> None:
        with unless_out_of_reach():
            await self._channel.get_partial_message(message_id).edit(view=None)

    async def has(self, message_id: int) -> bool:
        with unless_out_of_reach():
            await self._channel.fetch_message(message_id)
            return True
        return False

    async def find(
        self, is_wanted: Callable[[list[Control]], bool], after: datetime | None = None
    ) -> list[int]:
        """The bot's messages that have the wanted controls, newest first.

        This finds a post whose answer never came, once its nonce has lapsed. It looks through the
        channel's latest messages, or the first ones after a time.
        """
        found = []
        with unless_out_of_reach():
            async for message in self._channel.history(limit=_LOOKED_THROUGH, after=after):
                controls = _controls_of(message) if message.author == self._client.user else []
                if controls and is_wanted(controls):
                    found.append(message.id)
        return sorted(found, reverse=True)

    async def _write(
        self, payload: Payload, request: Callable[[Payload], Awaitable[discord.Message]]
    ) -> int:
        message, self.upload_refusal = await with_or_without_pictures(payload, request)
        return message.id


@contextmanager
def unless_out_of_reach() -> Iterator[None]:
    """Gives up quietly on what is gone, or out of reach for good."""
    try:
        yield
    except discord.HTTPException as error:
        if failures.is_transient(error):
            raise


def _controls_of(message: discord.Message) -> list[Control]:
    rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
    controls = (Control.parse(item.custom_id or "") for row in rows for item in row)
    return [control for control in controls if control]
