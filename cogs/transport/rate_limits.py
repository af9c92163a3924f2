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


_Turn = asyncio.Future[None]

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
    """A semaphore that serves waiting players first.

    Background work may fill a part of it, and is sure of a quarter of that part, or else a busy
    evening would starve it.
    """

    def __init__(self, size: float, background: int, queue_changed: Callable[[], None]) -> None:
        self.queue: dict[_Turn, Pacing | None] = {}
        self._size, self._background = size, background
        self._queue_changed = queue_changed
        self._held: dict[_Turn, asyncio.TimerHandle] = {}
        self._held_in_background: set[_Turn] = set()

    async def acquire(self, pacing: Pacing | None) -> _Turn:
        """Returns what to release."""
        turn = asyncio.get_running_loop().create_future()
        if len(self._held) < self._size and (_is_awaited(pacing) or self._has_background_room()):
            self._grant(turn, pacing)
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

    def release(self, turn: _Turn) -> None:
        if expiry := self._held.pop(turn, None):
            expiry.cancel()
            self._held_in_background.discard(turn)
            while len(self._held) < self._size and (waiting := self._next()):
                self._grant(waiting, self.queue.pop(waiting))

    def _next(self) -> _Turn | None:
        awaited, background = (
            next((turn for turn, pacing in self.queue.items() if _is_awaited(pacing) == kind), None)
            for kind in (True, False)
        )
        if background and len(self._held_in_background) < self._background / 4:
            return background
        return awaited or (background if self._has_background_room() else None)

    def _has_background_room(self) -> bool:
        return len(self._held_in_background) < self._background

    def _grant(self, turn: _Turn, pacing: Pacing | None) -> None:
        self._held[turn] = turn.get_loop().call_later(_LONGEST_HOLD_SECONDS, self.release, turn)
        if not _is_awaited(pacing):
            self._held_in_background.add(turn)
        turn.set_result(None)


def _is_awaited(pacing: Pacing | None) -> bool:
    return pacing is None or pacing.is_awaited
