"""The requests to a tournament's channel."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2s

import discord

from cogs.screens.controls import Control
from cogs.transport import failures
from cogs.transport.payload import Payload, with_or_without_pictures

_LOOKED_THROUGH = 100


class Channel:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel_id)

    async def send(self, payload: Payload, *occasion: object) -> int:
        """Discord drops a second send for the same occasion, so a retry cannot post twice."""
        identity = " ".join(map(str, (self._channel.id, *occasion)))
        nonce = blake2s(identity.encode(), digest_size=12).hexdigest()
        sent, _ = await with_or_without_pictures(
            payload, lambda p: self._channel.send(**p.to_send(), nonce=nonce)
        )
        return sent.id

    async def edit(self, message_id: int, payload: Payload) -> bool:
        """Whether the message was still there to be edited."""
        message = self._channel.get_partial_message(message_id)
        try:
            await with_or_without_pictures(payload, lambda p: message.edit(**p.to_edit()))
        except discord.HTTPException as error:
            if not failures.needs_new_message(error):
                raise
            return False
        return True

    async def delete(self, message_id: int) -> None:
        """Gives up quietly on a message that is gone, or out of reach for good."""
        with _ignoring_refusal():
            await self._channel.get_partial_message(message_id).delete()

    async def find(self, *wanted: Control) -> list[int]:
        """The bot's recent messages that begin with one of these controls, newest first.

        A nonce lasts only minutes, so this is how a post is found whose answer never came.
        """
        found = []
        with _ignoring_refusal():
            async for message in self._channel.history(limit=_LOOKED_THROUGH):
                rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
                control = Control.parse(rows[0].children[0].custom_id or "") if rows else None
                if message.author == self._client.user and control in wanted:
                    found.append(message.id)
        return found


@contextmanager
def _ignoring_refusal() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if failures.is_transient(error):
            raise
