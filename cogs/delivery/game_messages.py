"""All the live messages of one game."""

from collections.abc import Sequence

from bot.matches.match import Match
from bot.store.rows import CARD, CHANNEL, Notice
from cogs.delivery.channel_message import ChannelMessage
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.direct_message import DirectMessage
from cogs.delivery.ephemeral_message import EphemeralMessage
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.outbox import Outbox
from cogs.screens.registry import kind_of
from cogs.transport.worker import MessageWorker


class GameMessages(MessageWorker):
    """Its own work is to load the outbox, and to wake each message that the game needs."""

    def __init__(self, match_id: int, deps: Dependencies) -> None:
        super().__init__(f"game {match_id}", deps.tasks, deps.limiter.pacing())
        self.outbox = Outbox(match_id, deps.matches.store)
        self.public = ChannelMessage(deps, self.outbox, CHANNEL, self)
        self.after_restart = False
        self._deps = deps
        self._directs: dict[int, DirectMessage] = {}
        self._ephemerals: dict[int, EphemeralMessage] = {}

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
            if row.message_id == message_id and row.slot != CARD:
                return self.public if row.slot == CHANNEL else self.direct(row.slot)
        return None

    def changed(self, notices: Sequence[Notice]) -> None:
        self.outbox.note_stored(notices)
        self.wake()

    def refresh(self) -> None:
        for slot in self.outbox.places.keys() - {CARD}:
            (self.public if slot == CHANNEL else self.direct(slot)).refresh()
        for ephemeral in self._ephemerals.values():
            ephemeral.refresh()

    def refresh_public(self) -> None:
        if CHANNEL in self.outbox.places:
            self.public.refresh()

    async def catch_up(self) -> None:
        await self.outbox.load()
        match = await self._deps.matches.get(self.outbox.match_id)
        for message in self._needed(match):
            # One that is waiting to try again keeps to its backoff, unless there is news.
            if message.has_news(match):
                message.wake()
        for ephemeral in self._ephemerals.values():
            ephemeral.wake()

    async def caught_up(self, match: Match) -> None:
        """A message is done. The last one to finish a version saves for them all."""
        messages = self._needed(match)
        if not all(message.attempted for message in messages):
            self.wake()
        reached = min((message.reached for message in messages), default=match.version)
        if reached >= match.version or any(message.failures for message in messages):
            self.outbox.delivered = 0 if self.public.owes_a_result(match) else reached
            await self.outbox.save()

    def _needed(self, match: Match) -> list[LiveMessage]:
        numbers = {*self.outbox.places, *(notice.slot for notice in self.outbox.notices.values())}
        if match.by_dm:
            numbers |= {*match.players, *match.invited}
        elif match.game and kind_of(match).has_hands:
            numbers |= {*match.players}
        for number in sorted(numbers - {CARD, CHANNEL, *match.computers}):
            self.direct(number)
        return [*([] if match.by_dm else [self.public]), *self._directs.values()]
