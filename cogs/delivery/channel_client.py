"""The requests to one channel, and the memory of what that channel has refused."""

import json
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot.matches.match import Match
from bot.store.rows import Notice, PlaceRow
from cogs.delivery.outbox import Outbox
from cogs.screens.controls import Action, Control
from cogs.screens.obstacles import Obstacle
from cogs.transport import failures
from cogs.transport.channel import Channel, unless_out_of_reach
from cogs.transport.payload import Payload

log = logging.getLogger(__name__)
Result = TypeVar("Result")

_SECONDS_OF_TEXT = 300  # after a refused upload, when no event will say that they work again


class Obstructed(Exception):
    """Discord refuses, or is known to refuse, for a reason that will not pass by itself."""


class ChannelClient:
    def __init__(self, client: discord.Client, outbox: Outbox, slot: int) -> None:
        self._client = client
        self._outbox = outbox
        self._slot = slot
        self.in_private_thread = False  # as an interaction has shown
        self._text_until = 0.0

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

    @property
    def takes_pictures(self) -> bool:
        return Obstacle.NO_FILES not in self.obstacles and time.monotonic() >= self._text_until

    async def open(self, dm_channel: Awaitable[int]) -> None:
        self.update(channel_id=await self._request(dm_channel))

    async def send(self, payload: Payload, match: Match, occasion: object) -> int:
        identity = json.dumps((match.id, match.opened_at, match.token, self.row[:2], occasion))
        return await self._write(lambda to: to.send(payload, identity), Obstacle.NO_SENDING)

    async def edit(self, payload: Payload) -> bool:
        """Whether the message could be edited. If not, only a new one will do."""
        return await self._write(lambda to: to.edit_if_possible(self.row.message_id or 0, payload))

    async def abandon(self) -> None:
        """Leaves the message without its controls, and forgets where it is."""
        if self.row.message_id:
            await self._channel().remove_controls(self.row.message_id)
            self.update(channel_id=None, message_id=None)

    async def still_stands(self) -> bool:
        return await self._channel().has(self.row.message_id or 0)

    async def find_lost_post(self, match: Match) -> int | None:
        """A later live message of the game than the one on record, if the channel can be read."""

        def is_live(controls: list[Control]) -> bool:
            # Of a game's other messages, only a ping to an absent player has a control.
            return any(c.is_for(match) and c.action != Action.BACK for c in controls)

        found = await self._channel().find(is_live)
        return found[0] if found and found[0] > (self.row.message_id or 0) else None

    async def reword(self, sent: Notice, payload: Payload) -> None:
        with unless_out_of_reach():
            await Channel(self._client, sent.channel_id or 0).edit(sent.message_id or 0, payload)

    async def delete(self, sent: Notice) -> None:
        await Channel(self._client, sent.channel_id or 0).delete(sent.message_id or 0)

    def _is_private_thread(self) -> bool:
        known = self._client.get_channel(self.row.channel_id or 0)
        return self.in_private_thread or failures.is_private_thread(known)

    def _channel(self) -> Channel:
        assert self.row.channel_id
        return Channel(self._client, self.row.channel_id)

    async def _write(
        self,
        write: Callable[[Channel], Awaitable[Result]],
        if_not_permitted: Obstacle = Obstacle.NO_ACCESS,
    ) -> Result:
        channel = self._channel()
        result = await self._request(write(channel), if_not_permitted)
        if channel.upload_refusal == failures.MISSING_PERMISSIONS:
            self.obstacles |= {Obstacle.NO_FILES}
        elif channel.upload_refusal is not None:
            log.warning(
                "game %d: a picture was refused (%d)", self._outbox.match_id, channel.upload_refusal
            )
            self._text_until = time.monotonic() + _SECONDS_OF_TEXT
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
