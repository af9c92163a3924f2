"""The queue in which all work waits for a share of Discord's rate limit."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

LONGEST_HOLD_SECONDS = 10.0  # what hangs gives up its slot and its channel all the same


class Priority(IntEnum):
    """The lowest goes first. All but the first are background work."""

    AWAITED = 0  # a member is looking for it at this moment
    BEGUN = 1  # a further request of a job that has had its turn
    LIVE = 2  # a player of a live game needs it
    NEEDED = 3  # someone needs it, but not within minutes
    FOLLOWING = 4  # it only keeps up with a game that is played elsewhere


@dataclass(eq=False)
class Claim:
    priority: Priority
    channel_id: int | None = None  # which it needs to itself, among background work
    granted: asyncio.Event = field(default_factory=asyncio.Event)


class Slots:
    """A semaphore that serves claims by priority, and in their order within one.

    Background work leaves `headroom` slots free, so that a player seldom has to wait for one. It is
    sure of `least_share` slots, or else a busy evening would starve it.
    """

    def __init__(self, size: float, headroom: int, least_share: int) -> None:
        self._size, self._headroom, self._least_share = size, headroom, least_share
        self._queues: list[dict[Claim, None]] = [{} for _ in Priority]
        self._held: dict[Claim, asyncio.TimerHandle] = {}
        self._held_in_background: set[Claim] = set()
        self._channels: dict[int | None, tuple[Claim, asyncio.TimerHandle]] = {}

    async def acquire(self, claim: Claim) -> None:
        self._queues[claim.priority][claim] = None
        self._serve()
        try:
            await claim.granted.wait()
        except asyncio.CancelledError:
            self.withdraw(claim)
            raise

    @property
    def held_for_players(self) -> int:
        return len(self._held) - len(self._held_in_background)

    def holds(self, claim: Claim) -> bool:
        return claim in self._held

    def reorder(self, claim: Claim, priority: Priority) -> None:
        if priority != claim.priority and claim in self._queues[claim.priority]:
            del self._queues[claim.priority][claim]
            claim.priority = priority
            self._queues[priority][claim] = None
            self._serve()

    def withdraw(self, claim: Claim) -> None:
        """Whoever waits for it goes on, without a slot."""
        self._queues[claim.priority].pop(claim, None)
        claim.granted.set()
        self.release(claim)
        self.release_channel(claim)

    def release(self, claim: Claim) -> None:
        if expiry := self._held.pop(claim, None):
            expiry.cancel()
            self._held_in_background.discard(claim)
            self._serve()

    def release_channel(self, claim: Claim) -> None:
        holder = self._channels.get(claim.channel_id)
        if holder and holder[0] is claim:
            holder[1].cancel()
            del self._channels[claim.channel_id]
            self._serve()

    def _serve(self) -> None:
        while (
            any(self._queues)
            and len(self._held) < self._size
            and (claim := next(self._candidates(), None))
        ):
            del self._queues[claim.priority][claim]
            after = asyncio.get_running_loop().call_later
            self._held[claim] = after(LONGEST_HOLD_SECONDS, self.release, claim)
            if claim.priority is not Priority.AWAITED:
                self._held_in_background.add(claim)
            if claim.channel_id:
                expiry = after(LONGEST_HOLD_SECONDS, self.release_channel, claim)
                self._channels[claim.channel_id] = claim, expiry
            claim.granted.set()

    def _candidates(self) -> Iterator[Claim]:
        awaited, *others = self._queues
        background = (c for queue in others for c in queue if c.channel_id not in self._channels)
        if len(self._held_in_background) < self._least_share:
            yield from background
        yield from awaited
        if len(self._held) < self._size - self._headroom:
            yield from background
