"""Keeps all of the bot's requests under Discord's global limit of 50 a second.

discord.py learns of that limit only by breaking it, and 10,000 refusals get a host banned.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp

REQUESTS = 49
BACKGROUND_REQUESTS = 40  # the rest are kept for players
_WINDOW_SECONDS = 1.0
BACKGROUND_JOBS = 16  # no more pictures than theirs are drawn ahead of a player's
_LONGEST_HOLD_SECONDS = 10.0  # what hangs gives up its slot all the same
_WAITING_SECONDS = 30  # long enough for the computer's reply


_current: "ContextVar[Pacing | None]" = ContextVar("pacing", default=None)
"""A request with none is made in answer to a member, who is waiting."""


class RateLimiter:
    """A request holds a slot until a second after its answer, so no delay can bunch them up."""

    def __init__(self, on_backlog: Callable[[bool], None]) -> None:
        def report() -> None:
            on_backlog(bool(self._requests.queue or self._jobs.queue))

        self._requests = _Slots(REQUESTS, BACKGROUND_REQUESTS, report)
        self._jobs = _Slots(math.inf, BACKGROUND_JOBS, report)

    def trace(self) -> aiohttp.TraceConfig:
        """For the client's `http_trace`."""
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._started)
        trace.on_request_end.append(self._ended)
        trace.on_request_exception.append(self._ended)
        return trace

    def pacing(self) -> "Pacing":
        return Pacing(self._jobs)

    async def _started(
        self, session: object, request: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        request.hold = None
        if "Authorization" in sent.headers:  # an interaction's answer has none, and is exempt
            request.hold = await self._requests.acquire(_current.get())

    async def _ended(self, session: object, request: SimpleNamespace, outcome: object) -> None:
        if request.hold:
            loop = asyncio.get_running_loop()
            loop.call_later(_WINDOW_SECONDS, self._requests.release, request.hold)


class Pacing:
    """For background work that belongs together, such as one game's messages."""

    def __init__(self, jobs: "_Slots") -> None:
        self._jobs = jobs
        self._awaited_until = 0.0

    def hurry(self) -> None:
        """A player is waiting for this work, including what is in a queue already."""
        self._awaited_until = time.monotonic() + _WAITING_SECONDS

    @property
    def is_awaited(self) -> bool:
        return time.monotonic() < self._awaited_until

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Around a job. Unless it is awaited, it and its requests let players' go first."""
        hold = await self._jobs.acquire(self)
        outside = _current.set(self)
        try:
            yield
        finally:
            _current.reset(outside)
            self._jobs.release(hold)


class _Slots:
    """A semaphore that serves waiting players first, and background work from a part of it."""

    def __init__(self, size: float, background: int, queue_changed: Callable[[], None]) -> None:
        self.queue: dict[asyncio.Future[None], Pacing | None] = {}
        self._size, self._background = size, background
        self._queue_changed = queue_changed
        self._held: dict[asyncio.Future[None], asyncio.TimerHandle] = {}

    async def acquire(self, pacing: Pacing | None) -> asyncio.Future[None]:
        """Returns what to release."""
        turn = asyncio.get_running_loop().create_future()
        if len(self._held) < (self._size if _is_awaited(pacing) else self._background):
            self._grant(turn)
            return turn
        self.queue[turn] = pacing
        self._queue_changed()
        try:
            await asyncio.shield(turn)
        except asyncio.CancelledError:
            self.queue.pop(turn, None)
            self.release(turn)
            raise
        finally:
            self._queue_changed()
        return turn

    def release(self, turn: asyncio.Future[None]) -> None:
        if not (expiry := self._held.pop(turn, None)):
            return
        expiry.cancel()
        first = next(iter(self.queue), None) if len(self._held) < self._background else None
        if waiting := next((t for t, pacing in self.queue.items() if _is_awaited(pacing)), first):
            del self.queue[waiting]
            self._grant(waiting)

    def _grant(self, turn: asyncio.Future[None]) -> None:
        self._held[turn] = turn.get_loop().call_later(_LONGEST_HOLD_SECONDS, self.release, turn)
        turn.set_result(None)


def _is_awaited(pacing: Pacing | None) -> bool:
    return pacing is None or pacing.is_awaited
