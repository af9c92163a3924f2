"""All the live messages of one game, and its clock, which stops while the mover's is late."""

import time
from collections.abc import Sequence
from contextlib import suppress

from bot.matches.clocks import deadlines
from bot.matches.match import Match
from bot.matches.refusals import UnknownGame
from bot.store.rows import CARD, CHANNEL, Notice
from cogs.delivery.channel_message import ChannelMessage
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.direct_message import DirectMessage
from cogs.delivery.ephemeral_message import EphemeralMessage
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.outbox import Outbox
from cogs.screens.registry import kind_of
from cogs.transport.slots import Priority
from cogs.transport.worker import MessageWorker

_LIVELY_SECONDS = 30  # long enough for the computer's reply


class GameMessages(MessageWorker):
    """Its own work is to load the outbox, to wake each message, and to set the clock."""

    def __init__(self, match_id: int, deps: Dependencies) -> None:
        super().__init__(f"game {match_id}", deps.tasks, deps.limiter.pacing(Priority.AWAITED))
        self.outbox = Outbox(match_id, deps.matches.store)
        self.public = ChannelMessage(deps, self.outbox, CHANNEL, self)
        self.after_restart = False
        self._deps = deps
        self._lively_until = 0.0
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
                return self._in_slot(row.slot)
        return None

    def touched(self) -> None:
        """By a click or a command."""
        self._lively_until = time.monotonic() + _LIVELY_SECONDS

    def acts_in(self, channel_id: int | None, version: int) -> None:
        """The member waits to see the change in the message that is there."""
        for row in self.outbox.places.values():
            if row.channel_id == channel_id and row.slot != CARD:
                self._in_slot(row.slot).acted_on = version

    def is_lively(self, match: Match) -> bool:
        """Whether someone has just acted, so that the others are probably watching."""
        last_move = max(match.moved_at.values(), default=0)
        age = self._deps.matches.time.wall().timestamp() - last_move
        return time.monotonic() < self._lively_until or 0 <= age < _LIVELY_SECONDS

    def changed(self, match: Match, notices: Sequence[Notice]) -> None:
        self.outbox.note_stored(notices)
        if not self.outbox.is_loaded or self._must_hold(match) or self._may_release(match):
            self.wake()
        else:
            self._wake_messages(match)

    def refresh(self) -> None:
        for slot in self.outbox.places.keys() - {CARD}:
            self._in_slot(slot).refresh()
        for ephemeral in self._ephemerals.values():
            ephemeral.refresh()

    def refresh_public(self) -> None:
        if CHANNEL in self.outbox.places:
            self.public.refresh()

    async def catch_up(self) -> None:
        with suppress(UnknownGame):  # its server has been erased
            await self.outbox.load()
            self._wake_messages(await self._deps.matches.get(self.outbox.match_id))
            await self.set_clock()

    async def set_clock(self) -> Match:
        matches = self._deps.matches
        match = await matches.get(self.outbox.match_id)
        if self._must_hold(match):
            return await matches.change(match.id, deadlines.hold, self._unseen_since(match))
        if self._may_release(match):
            return await matches.change(match.id, deadlines.release)
        return match

    async def caught_up(self, match: Match) -> None:
        """A message is done. The last one to finish a version saves for them all."""
        messages = self._needed(match)
        active = [message for message in messages if not message.can_wait(match)]
        if not all(message.is_started for message in active):
            self.wake()
        is_done = all(message.reached >= match.version for message in active)
        if is_done or any(message.failures for message in messages):
            reached = min((message.reached for message in messages), default=match.version)
            self.outbox.delivered = 0 if self.public.owes_a_result(match) else reached
            await self.outbox.save()

    def _in_slot(self, slot: int) -> LiveMessage:
        return self.public if slot == CHANNEL else self.direct(slot)

    def _wake_messages(self, match: Match) -> None:
        # In this order, since with room for all they are drawn in it.
        for message in sorted(self._needed(match), key=lambda m: m.slot != match.to_move):
            message.follow(match)
        for ephemeral in self._ephemerals.values():
            ephemeral.wake()

    def _unseen_since(self, match: Match) -> float | None:
        """From when, in running time, the player to move has been without the game."""
        moments = (message.unseen_since(match) for message in self._needed(match))
        return min((moment for moment in moments if moment is not None), default=None)

    def _must_hold(self, match: Match) -> bool:
        is_running = match.game and match.is_open and match.clock.held_since is None
        return bool(is_running) and self._unseen_since(match) is not None

    def _may_release(self, match: Match) -> bool:
        """After a restart, only once it is known that the game is in sight."""
        if match.clock.held_since is None or self._unseen_since(match) is not None:
            return False
        messages = self._needed(match)
        return all(m.reached for m in messages if m is self.public or m.is_played_from(match))

    def _needed(self, match: Match) -> list[LiveMessage]:
        numbers = {*self.outbox.places, *(notice.slot for notice in self.outbox.notices.values())}
        if match.by_dm:
            numbers |= {*match.players, *match.invited}
        elif match.game and kind_of(match).has_hands:
            numbers |= {*match.players}
        for number in sorted(numbers - {CARD, CHANNEL, *match.computers}):
            self.direct(number)
        return [*([] if match.by_dm else [self.public]), *self._directs.values()]
