"""The one timer for all tournaments, and a worker for each while it has work."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from math import inf

from bot.runtime.alarm import Alarm
from bot.runtime.tasks import Tasks
from bot.runtime.worker import KeyedWorkers, Worker
from bot.store.tournaments import TournamentStore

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
        self._is_running = False
        self._workers = KeyedWorkers("tournament {}: moving on", advance, tasks, _RETRY_SECONDS)
        waker = Worker("the tournaments' timer", self._wake_those_due, tasks, _RETRY_SECONDS)
        self._alarm = Alarm(lambda: wall().timestamp(), waker.wake)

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
        self._alarm.cancel()

    def wake(self, id: int) -> None:
        if self._is_running:
            self._workers.wake(id)

    def ring_by(self, moment: float | None) -> None:
        if self._is_running and moment is not None:
            self._alarm.ring_by(moment)

    async def _wake_those_due(self) -> None:
        now = self.now()
        for id in await self._store.due(now):
            self.wake(id)
        self.ring_by(await self._store.earliest_wake(after=now))
