"""Sends what must be said once in one channel, and deletes it when it has served."""

import logging
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

import discord

from bot.matches.match import Match
from bot.play.notices import LASTING, audience, is_due, is_ping, round_behind, still_said
from bot.store.rows import Notice, NoticeKind
from cogs.delivery.channel_client import ChannelClient, Obstructed
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.outbox import Outbox
from cogs.screens import notices
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen
from cogs.transport import failures
from cogs.transport.payload import Payload
from cogs.transport.worker import MessageWorker

log = logging.getLogger(__name__)


class Owner(Protocol):
    """A game's `GameMessages`, as each of them knows it."""

    after_restart: bool

    def wake(self) -> None: ...

    def is_lively(self, match: Match) -> bool: ...

    def refresh_public(self) -> None: ...

    async def set_clock(self) -> Match: ...

    async def caught_up(self, match: Match) -> None: ...


class NoticeSender(MessageWorker):
    """All of a game's pings in a channel share one message, so that its board stays on screen."""

    def __init__(self, deps: Dependencies, outbox: Outbox, slot: int, owner: Owner) -> None:
        super().__init__(f"game {outbox.match_id}", deps.tasks, deps.limiter.pacing())
        self.match_id = outbox.match_id
        self.deps = deps
        self.outbox = outbox
        self.slot = slot
        self.channel = ChannelClient(deps.client, outbox, slot)
        self.owner = owner
        self._may_have_said: Sequence[Notice] = ()  # in a request whose answer never came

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

    def unsent_pings(self, match: Match) -> list[Notice]:
        """One for a player who has the web board in view is kept until they leave it."""
        pings = (notice for notice in self.unsent(match) if is_ping(notice))
        return [ping for ping in pings if self.absent(ping, match)]

    def absent(self, notice: Notice, match: Match) -> list[int]:
        """Those whom it is for, and who do not have the web board in view."""
        return [n for n in audience(notice, match) if not self.deps.has_in_view(match, n)]

    async def send_round_result(self, notice: Notice, match: Match) -> bool:
        """Whether it made a message."""
        with self._unless_refused([notice], match):
            number, display = round_behind(notice, match), await self.display(match)
            screen = kind_of(match).round_result(display, number) if number else None
            if screen:
                await self.prepare_to_send(match)
                await self.channel.send(await self.payload(screen, match), match, notice.key)
            self.outbox.drop(notice)
            await self.outbox.save()
            return screen is not None
        return False

    async def send_pings(self, match: Match) -> None:
        if self._may_have_said:  # the same nonce gets the id of its message, if there is one
            await self._post_pings(self._may_have_said, match)
        if new := self.unsent_pings(match):
            await self._post_pings(new, match)

    async def delete_served_notices(self, match: Match) -> None:
        for notice in self._sent(match):
            if self.channel.is_blocked or is_due(notice, match):
                continue
            sharing = [n for n in self._sent(match) if n.message_id == notice.message_id]
            left = [other for other in sharing if is_due(other, match)]
            if screen := await self._screen_of(left, (), match):
                await self.channel.reword(notice, Payload(screen))
            else:
                await self.channel.delete(notice)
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
            user_id, is_awaited = match.people[self.slot].user_id, self.owner.is_lively(match)
            await self.channel.open(self.deps.dms.id_of(user_id or 0, is_awaited=is_awaited))

    def _sent(self, match: Match) -> Iterator[Notice]:
        sent = (notice for notice in self.outbox.in_slot(self.slot) if notice.message_id)
        return (notice for notice in sent if notice.version <= match.version)

    async def _post_pings(self, new: Sequence[Notice], match: Match) -> None:
        """In place of the message of the earlier ones, whose lines it keeps while they hold."""
        earlier = [notice for notice in self._sent(match) if is_ping(notice)]
        said = still_said([*earlier, *new], match)
        is_news = await self._screen_of([n for n in new if n in said], new, match)
        if not is_news and not self._may_have_said:
            for notice in new:
                self.outbox.drop(notice)
            return
        with self._unless_refused(new, match):
            await self.prepare_to_send(match)
            for notice in {notice.message_id: notice for notice in earlier}.values():
                await self.channel.delete(notice)
            screen = await self._screen_of(said, new, match)
            payload = Payload(screen or Screen((await self.display(match)).heading()))
            self._may_have_said = new
            message_id = await self.channel.send(payload, match, [notice.key for notice in new])
            for notice in (*earlier, *new):
                self.outbox.drop(notice)
            channel_id = self.channel.row.channel_id
            for notice in said:
                if notice.kind not in LASTING:
                    self.outbox.put(notice._replace(channel_id=channel_id, message_id=message_id))
            if not screen:  # it was sent for its nonce alone
                self.discard(message_id)
        self._may_have_said = ()
        await self.outbox.save()

    async def _screen_of(
        self, said: Sequence[Notice], new: Sequence[Notice], match: Match
    ) -> Screen | None:
        """It mentions whom each notice calls, and notifies those of the new ones alone."""
        calls = {n: await self.deps.wanting_pings(match, self.absent(n, match)) for n in said}
        if not (calls := {n: users for n, users in calls.items() if notices.is_said(n, users)}):
            return None
        return notices.pings(await self.display(match), calls, new)

    @contextmanager
    def _unless_refused(self, sent: Sequence[Notice], match: Match) -> Iterator[None]:
        try:
            yield
        except Obstructed:
            for notice in sent:
                self.reroute(notice, match)
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            log.warning("game %d: a notice was refused (%s)", match.id, error.code)
            for notice in sent:
                self.outbox.drop(notice)
