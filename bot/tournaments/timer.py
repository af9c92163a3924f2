"""The one timer for all tournaments, and a task for each while it has work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime
from math import inf

from bot.runtime.tasks import Tasks
from bot.store.errors import StorageError
from bot.store.tournaments import TournamentStore

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10


class Timer:
    def __init__(
        self,
        store: TournamentStore,
        wall: Callable[[], datetime],
        tasks: Tasks,
        advance: Callable[[int], Awaitable[None]],
    ) -> None:
        self._store = store
        self._wall = wall
        self._tasks = tasks
        self._advance = advance
        self._is_running = False
        self._handle: asyncio.TimerHandle | None = None
        self._set_for = inf
        self._again: dict[int, bool] = {}  # for each tournament being advanced
        self._failed: set[int] = set()

    def now(self) -> int:
        """In whole seconds, so that a moment that is due is never a rounding error away."""
        return int(self._wall().timestamp())

    async def start(self) -> None:
        """Looks at every open tournament, since a crash may have lost the news of a game's end."""
        self._is_running = True
        for id in await self._store.due(inf):
            self.wake(id)

    def stop(self) -> None:
        self._is_running = False
        if self._handle:
            self._handle.cancel()

    def wake(self, id: int) -> None:
        if self._is_running:
            if id not in self._again:
                self._tasks.start(self._run(id), f"tournament {id}: moving on")
            self._again[id] = True

    def ring_by(self, moment: float | None) -> None:
        if self._is_running and moment is not None and moment < self._set_for:
            if self._handle:
                self._handle.cancel()
            delay = moment - self._wall().timestamp()
            self._handle = asyncio.get_running_loop().call_later(delay, self._ring)
            self._set_for = moment

    def _ring(self) -> None:
        self._set_for = inf
        self._tasks.start(self._wake_those_due(), "the tournaments' timer")

    async def _wake_those_due(self) -> None:
        now = self.now()
        while self._failed:
            self.wake(self._failed.pop())
        try:
            for id in await self._store.due(now):
                self.wake(id)
            self.ring_by(await self._store.earliest_wake(after=now))
        except StorageError:
            self.ring_by(now + _RETRY_SECONDS)

    async def _run(self, id: int) -> None:
        try:
            while self._again[id]:
                self._again[id] = False
                await self._advance(id)
        except Exception as error:
            trace = None if isinstance(error, StorageError) else error
            log.error("tournament %d: could not move on (%s)", id, error, exc_info=trace)
            self._failed.add(id)
            self.ring_by(self.now() + _RETRY_SECONDS)
        finally:
            del self._again[id]
