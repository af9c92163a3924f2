"""The clocks that tournaments go by, and an alarm and a worker for each tournament."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.matches.clocks.timekeeper import Timekeeper
from bot.runtime.alarm import Alarm
from bot.runtime.tasks import Tasks
from bot.runtime.worker import KeyedWorkers
from bot.tournaments.change import Now

_RETRY_SECONDS = 10
_SHORTEST_PAUSED_WAIT = 1


class Timer:
    def __init__(
        self, time: Timekeeper, tasks: Tasks, advance: Callable[[int], Awaitable[None]]
    ) -> None:
        self._is_running = False
        self._time = time
        self._workers = KeyedWorkers("tournament {}: moving on", advance, tasks, _RETRY_SECONDS)
        self._alarms: dict[int, Alarm] = {}
        self._steady_offset: float | None = None  # from the monotonic clock

    def now(self) -> Now:
        wall, monotonic = self._time.wall().timestamp(), asyncio.get_running_loop().time()
        if self._steady_offset is None:
            self._steady_offset = wall - monotonic
        # The wall clock is in whole seconds, so that a start is never a rounding error away.
        steady = monotonic + self._steady_offset
        return Now(int(wall), self._time.now(), steady, not self._time.is_running())

    def start(self) -> None:
        self._is_running = True

    def stop(self) -> None:
        self._is_running = False
        for id in list(self._alarms):
            self.cancel(id)

    def wake(self, id: int) -> None:
        if self._is_running:
            self._workers.wake(id)

    def wake_in(self, id: int, seconds: float) -> None:
        """Replaces the tournament's alarm."""
        self.cancel(id)
        if not self._time.is_running():  # the wait will be the same when the alarm rings
            seconds = max(seconds, _SHORTEST_PAUSED_WAIT)
        if self._is_running:
            self._alarms[id] = Alarm(asyncio.get_running_loop().time, lambda: self.wake(id))
            self._alarms[id].set_in(seconds)

    def cancel(self, id: int) -> None:
        if alarm := self._alarms.pop(id, None):
            alarm.cancel()
