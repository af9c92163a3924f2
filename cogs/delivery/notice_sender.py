"""Sends what must be said once in one channel, and deletes it when it has served."""

import logging
from abc import abstractmethod
from typing import Protocol

import discord

from bot.matches.match import Match
from bot.play.notices import LASTING, audience, is_due
from bot.store.rows import Notice, NoticeKind
from cogs.delivery.channel_client import ChannelClient, Obstructed
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.outbox import NoticeKey, Outbox
from cogs.screens import notices
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Screen
from cogs.transport import failures
from cogs.transport.payload import Payload
from cogs.transport.rate_limits import Pacing
from cogs.transport.worker import MessageWorker

log = logging.getLogger(__name__)


class Owner(Protocol):
    """A game's `GameMessages`, as each of them knows it."""

    after_restart: bool
    pacing: Pacing

    def wake(self) -> None: ...

    def refresh_public(self) -> None: ...

    async def caught_up(self, match: Match) -> None: ...


class NoticeSender(MessageWorker):
    def __init__(self, deps: Dependencies, outbox: Outbox, slot: int, owner: Owner) -> None:
        super().__init__(f"game {outbox.match_id}", deps.tasks, owner.pacing)
        self.match_id = outbox.match_id
        self.deps = deps
        self.outbox = outbox
        self.slot = slot
        self.channel = ChannelClient(deps.client, outbox, slot)
        self.owner = owner
        self._may_have_said: set[NoticeKey] = set()  # in requests whose answers never came

    @abstractmethod
    async def display(self, match: Match) -> MatchDisplay: ...

    @abstractmethod
    async def payload(self, screen: Screen, match: Match) -> Payload: ...

    @abstractmethod
    def reroute(self, notice: Notice, match: Match) -> None:
        """Finds another way for a notice that cannot be sent here, or drops it."""

    def unsent(self, match: Match) -> list[Notice]:
        waiting = (notice for notice in self.outbox.in_slot(self.slot) if not notice.message_id)
        return [notice for notice in waiting if notice.version <= match.version]

    async def send_notice(self, notice: Notice, match: Match) -> bool:
        """Whether it made a message."""
        try:
            return await self._send(notice, match)
        except Obstructed:
            self.reroute(notice, match)
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            log.warning("game %d: a notice was refused (%s)", match.id, error.code)
            self.outbox.drop(notice)
        return False

    async def delete_served_notices(self, match: Match) -> None:
        for notice in self.outbox.in_slot(self.slot):
            served = notice.version <= match.version and not is_due(notice, match)
            if notice.message_id and served and not self.channel.is_blocked:
                await self.channel.delete(notice.channel_id, notice.message_id)
                self.outbox.drop(notice)

    def discard(self, message_id: int | None) -> None:
        """Has a message deleted, even if that takes until after a restart."""
        if message_id:
            channel_id = self.channel.row.channel_id
            self.outbox.put(
                Notice(0, NoticeKind.LITTER, message_id, self.slot, channel_id, message_id)
            )

    async def prepare_to_send(self, match: Match) -> None:
        if not self.channel.may_send:
            raise Obstructed
        if self.channel.row.channel_id is None:
            await self.channel.open_dm(match.people[self.slot].user_id or 0)

    async def _send(self, notice: Notice, match: Match) -> bool:
        if not (screen := await self._screen_of(notice, match)):
            self.outbox.drop(notice)
            return False
        await self.prepare_to_send(match)
        payload = await self.payload(screen, match)
        self._may_have_said.add(notice.key)
        message_id = await self.channel.send(payload, match, notice.key)
        self._may_have_said.remove(notice.key)
        if notice.kind in LASTING:
            self.outbox.drop(notice)
        else:
            channel_id = self.channel.row.channel_id
            self.outbox.put(notice._replace(channel_id=channel_id, message_id=message_id))
        await self.outbox.save()
        return True

    async def _screen_of(self, notice: Notice, match: Match) -> Screen | None:
        if is_due(notice, match):
            pings = await self.deps.wanting_pings(match, audience(notice, match))
            return notices.screen(await self.display(match), notice, pings)
        if notice.key in self._may_have_said:
            # Sent for its nonce alone: the answer names the message, which is then deleted.
            return Screen((await self.display(match)).heading())
        return None
