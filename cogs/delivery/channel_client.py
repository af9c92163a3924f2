"""The requests to one channel, and the memory of what that channel has refused."""

import json
import logging
from collections.abc import Awaitable, Callable
from hashlib import blake2s
from typing import Any, TypeVar

import discord

from bot.matches.match import Match
from bot.store.rows import PlaceRow
from cogs.delivery.outbox import Outbox
from cogs.screens.controls import Action, Control
from cogs.screens.obstacles import Obstacle
from cogs.transport import failures
from cogs.transport.payload import Payload, with_or_without_pictures

log = logging.getLogger(__name__)
Result = TypeVar("Result")

_LOOKED_THROUGH = 50


class Obstructed(Exception):
    """Discord refuses, or is known to refuse, for a reason that will not pass by itself."""


class ChannelClient:
    def __init__(self, client: discord.Client, outbox: Outbox, slot: int) -> None:
        self._client = client
        self._outbox = outbox
        self._slot = slot
        self.in_private_thread = False  # as an interaction has shown

    @property
    def row(self) -> PlaceRow:
        return self._outbox.row(self._slot)

    def update(self, **changes: Any) -> None:
        self._outbox.places[self._slot] = self.row._replace(**changes)

    @property
    def obstacles(self) -> set[Obstacle]:
        return set(map(Obstacle, self.row.obstacles.split()))

    @obstacles.setter
    def obstacles(self, obstacles: set[Obstacle]) -> None:
        self.update(obstacles=" ".join(sorted(obstacles)))

    @property
    def is_blocked(self) -> bool:
        return any(obstacle.blocks for obstacle in self.obstacles)

    @property
    def may_send(self) -> bool:
        return not any(obstacle.stops_sending for obstacle in self.obstacles)

    async def open_dm(self, user_id: int) -> None:
        channel = await self._request(self._client.create_dm(discord.Object(user_id)))
        self.update(channel_id=channel.id)

    async def send(self, payload: Payload, match: Match, occasion: object) -> int:
        """Discord drops a second send for the same occasion, so a retry cannot post twice."""
        identity = json.dumps((match.id, match.opened_at, match.token, self.row[:2], occasion))
        nonce = blake2s(identity.encode(), digest_size=12).hexdigest()
        channel = self._channel(self.row.channel_id)
        sending = self._with_or_without_pictures(
            payload, lambda payload: channel.send(**payload.to_send(), nonce=nonce)
        )
        return (await self._request(sending, Obstacle.NO_SENDING)).id

    async def edit(self, payload: Payload) -> None:
        message = self._channel(self.row.channel_id).get_partial_message(self.row.message_id or 0)
        editing = self._with_or_without_pictures(payload, lambda p: message.edit(**p.to_edit()))
        await self._request(editing)

    async def still_stands(self) -> bool:
        try:
            await self._channel(self.row.channel_id).fetch_message(self.row.message_id or 0)
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            return False
        return True

    async def find_lost_post(self, match: Match) -> int | None:
        """A later live message of the game than the one on record, if the channel can be read."""
        try:
            async for message in self._channel(self.row.channel_id).history(limit=_LOOKED_THROUGH):
                is_later = message.id > (self.row.message_id or 0)
                if is_later and message.author == self._client.user and _is_live(message, match):
                    return message.id
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
        return None

    async def delete(self, channel_id: int | None, message_id: int) -> None:
        """Gives up quietly on a message that is gone, or out of reach for good."""
        try:
            await self._channel(channel_id).get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise

    def _is_private_thread(self) -> bool:
        known = self._client.get_channel(self.row.channel_id or 0)
        return self.in_private_thread or failures.is_private_thread(known)

    def _channel(self, channel_id: int | None) -> discord.PartialMessageable:
        assert channel_id
        return self._client.get_partial_messageable(channel_id)

    async def _with_or_without_pictures(
        self, payload: Payload, request: Callable[[Payload], Awaitable[Result]]
    ) -> Result:
        result, refused = await with_or_without_pictures(payload, request)
        if refused:
            self.obstacles |= {Obstacle.NO_FILES}
        return result

    async def _request(
        self, request: Awaitable[Result], if_not_permitted: Obstacle = Obstacle.NO_ACCESS
    ) -> Result:
        try:
            return await request
        except discord.HTTPException as error:
            obstacle = failures.obstacle_behind(error)
            if obstacle is None or failures.needs_new_message(error):
                raise
            if error.code == failures.MISSING_PERMISSIONS:
                obstacle = if_not_permitted
            elif error.code == failures.MISSING_ACCESS and self._is_private_thread():
                obstacle = Obstacle.NOT_IN_THREAD
            elif error.code == failures.DMS_QUARANTINED:
                log.warning("Discord has quarantined the bot's DMs as spam; appeal to its support")
            self.obstacles |= {obstacle}
            raise Obstructed from None


def _is_live(message: discord.Message, match: Match) -> bool:
    """Of a game's other messages, only a ping to an absent player has a control."""
    rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
    controls = (Control.parse(item.custom_id or "") for row in rows for item in row)
    return any(c and c.is_for(match) and c.action != Action.BACK for c in controls)
