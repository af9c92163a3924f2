"""All the live messages of one game."""

from collections.abc import Sequence

from bot.matches.match import Match
from bot.store.rows import CHANNEL, Notice
from cogs.delivery.channel_message import ChannelMessage
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.direct_message import DirectMessage
from cogs.delivery.ephemeral_message import EphemeralMessage
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.outbox import Outbox
from cogs.screens.registry import kind_of
from cogs.transport.worker import Worker


class GameMessages(Worker):
    """Its own work is to load the outbox, and to wake each message that the game needs."""

    def __init__(self, match_id: int, deps: Dependencies) -> None:
        super().__init__(f"game {match_id}", deps.tasks, deps.limiter.pacing())
        self.outbox = Outbox(match_id, deps.matches.store)
        self.public = ChannelMessage(deps, self.outbox, CHANNEL, self)
        self.after_restart = False
        self._deps = deps
        self._directs: dict[int, DirectMessage] = {}
        self._ephemerals: dict[int, EphemeralMessage] = {}

    @property
    def _stored(self) -> list[LiveMessage]:
        return [self.public, *self._directs.values()]

    def direct(self, number: int) -> DirectMessage:
        if number not in self._directs:
            self._directs[number] = DirectMessage(self._deps, self.outbox, number, self)
        return self._directs[number]

    def ephemeral(self, number: int) -> EphemeralMessage:
        if number not in self._ephemerals:
            self._ephemerals[number] = EphemeralMessage(self.direct(number))
        return self._ephemerals[number]

    def with_id(self, message_id: int) -> LiveMessage | None:
        for row in self.outbox.places.values():
            if row.message_id == message_id:
                return self.public if row.slot == CHANNEL else self.direct(row.slot)
        return None

    def changed(self, notices: Sequence[Notice]) -> None:
        self.outbox.note_stored(notices)
        self.wake()

    def refresh(self) -> None:
        for slot in self.outbox.places:
            (self.public if slot == CHANNEL else self.direct(slot)).refresh()

    async def catch_up(self) -> None:
        await self.outbox.load()
        match = await self._deps.matches.get(self.outbox.match_id)
        self._open_directs(match)
        for worker in (*self._stored, *self._ephemerals.values()):
            # One that is waiting to try again keeps to its backoff, unless there is news.
            if not isinstance(worker, LiveMessage) or worker.has_news(match):
                worker.wake()

    async def caught_up(self, match: Match) -> None:
        """A message is done. The last one to finish a version saves for them all."""
        self._open_directs(match)
        if not all(message.attempted for message in self._stored):
            self.wake()
        reached = min(message.reached for message in self._stored)
        if reached >= match.version or any(message.failures for message in self._stored):
            self.outbox.delivered = 0 if self.public.owes_a_result(match) else reached
            await self.outbox.save()

    def _open_directs(self, match: Match) -> None:
        if match.game and kind_of(match).has_hands:
            for number in set(match.players) - set(match.computers):
                self.direct(number)
        for notice in self.outbox.notices.values():
            if notice.slot != CHANNEL:
                self.direct(notice.slot)
