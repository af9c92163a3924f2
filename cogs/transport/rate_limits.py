"""Keeps all of the bot's requests under Discord's global limit of 50 a second.

discord.py learns of that limit only by breaking it, and 10,000 refusals get a host banned.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp

from cogs.transport import asking
from cogs.transport.slots import Claim, Priority, Slots

REQUESTS = 49
KEPT_FOR_PLAYERS = 9
KEPT_FOR_THE_BACKGROUND = 4
STALLED_SECONDS = 60
_WINDOW_SECONDS = 1.0

_current: "ContextVar[Pacing | None]" = ContextVar("pacing", default=None)
"""A request with none is made in answer to a member, who is waiting."""


class RateLimiter:
    """A request holds a slot until a second after its answer, so no delay can bunch them up."""

    def __init__(self) -> None:
        self._slots = Slots(REQUESTS, KEPT_FOR_PLAYERS, KEPT_FOR_THE_BACKGROUND)
        # When each unfinished job began, of those begun since Discord last took a request.
        self._unanswered: dict[Pacing, float] = {}

    def trace(self) -> aiohttp.TraceConfig:
        """For the client's `http_trace`."""
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._started)
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._ended)
        return trace

    def pacing(self, priority: Priority = Priority.LIVE) -> "Pacing":
        return Pacing(self._slots, self._unanswered, priority)

    @property
    def is_crowded(self) -> bool:
        """Whether players' own requests take over half of the limit."""
        return self._slots.held_for_players > REQUESTS / 2

    async def check_progress(self) -> str | None:
        """A long queue is no fault while it moves."""
        now = time.monotonic()
        waited = now - next(iter(self._unanswered.values()), now)
        if waited < STALLED_SECONDS:
            return None
        return f"messages are waiting, and Discord has taken no request for {waited:.0f} s"

    async def _started(
        self, session: object, request: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        request.claim = claim = None
        if "Authorization" in sent.headers:  # an interaction's answer has none, and is exempt
            claim = await (_current.get() or self.pacing(Priority.AWAITED)).slot()
        if asking.is_given_up():
            if claim:
                self._slots.release(claim)
            raise TimeoutError
        request.claim = claim

    async def _answered(
        self, session: object, request: SimpleNamespace, answer: aiohttp.TraceRequestEndParams
    ) -> None:
        if request.claim and answer.response.status < 500 and answer.response.status != 429:
            self._unanswered.clear()
        await self._ended(session, request, answer)

    async def _ended(self, session: object, request: SimpleNamespace, outcome: object) -> None:
        if request.claim:
            loop = asyncio.get_running_loop()
            loop.call_later(_WINDOW_SECONDS, self._slots.release, request.claim)


class Pacing:
    """One writer's place in the queue.

    A background job gets the slot of its first request before it begins. So it draws only the
    latest state, however many changes came while it waited.
    """

    def __init__(self, slots: Slots, unanswered: "dict[Pacing, float]", priority: Priority) -> None:
        self._slots = slots
        self._unanswered = unanswered
        self._priority = priority
        self._channel_id: int | None = None
        self._hurry_next = self._hurry_this = False
        self._job: Claim | None = None  # while it waits for its turn
        self._unused: Claim | None = None  # the slot that came with its turn
        self._requests: set[Claim] = set()

    @property
    def priority(self) -> Priority:
        return Priority.AWAITED if self._hurry_next or self._hurry_this else self._priority

    def place(self, priority: Priority, channel_id: int | None = None) -> None:
        """Background jobs take turns at a channel, whose own limit then holds up no other."""
        self._priority, self._channel_id = priority, channel_id
        self._reorder()

    def hurry(self) -> None:
        """A member is waiting for the next job, and so for any that is under way."""
        self._hurry_next = True
        self._reorder()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Around a job. An awaited one begins at once, since it may need no slot at all."""
        self._unanswered.setdefault(self, time.monotonic())
        job = None
        if self.priority is not Priority.AWAITED:
            job = self._job = Claim(self.priority, self._channel_id)
            await self._slots.acquire(job)
        self._job, self._unused = None, job
        self._hurry_this, self._hurry_next = self._hurry_next, False
        outside = _current.set(self)
        try:
            yield
            self._unanswered.pop(self, None)
        finally:
            _current.reset(outside)
            unused, self._unused, self._hurry_this = self._unused, None, False
            if unused:
                self._slots.release(unused)
            if job:
                self._slots.release_channel(job)

    async def slot(self) -> Claim:
        """For one request."""
        claim, self._unused = self._unused, None
        if claim and self._slots.holds(claim):
            return claim
        self._requests.add(claim := Claim(min(self.priority, Priority.BEGUN)))
        try:
            await self._slots.acquire(claim)
        finally:
            self._requests.remove(claim)
        return claim

    def _reorder(self) -> None:
        if self._job and not self._job.granted.is_set():
            if self.priority is Priority.AWAITED:
                self._slots.withdraw(self._job)
            else:
                self._slots.reorder(self._job, self.priority)
        for request in self._requests:
            self._slots.reorder(request, min(self.priority, Priority.BEGUN))
