"""Messages that only follow the web board. They get the time that the games leave over."""

import time

from bot.runtime.alarm import Alarm
from bot.runtime.worker import Worker

LINGER_SECONDS = 3  # before one follows a change, since more may come
MOST_A_SECOND, LEAST_A_SECOND = 60, 3
_BUSY = 0.6  # the share of its time in which the event loop works
_SECONDS_MEASURED = 0.25


class Followers:
    """An edit costs as much as five moves on a page, so a busy bot makes few."""

    def __init__(self) -> None:
        self._due: dict[Worker, float] = {}  # the earliest first
        self._alarm = Alarm(lambda: time.monotonic(), self._wake_next)
        self._rate: float = MOST_A_SECOND
        self._measured = time.monotonic(), time.thread_time()

    def add(self, message: Worker) -> None:
        """One that is waiting already keeps its place."""
        self._due.setdefault(message, time.monotonic() + LINGER_SECONDS)
        if self._alarm.moment is None:
            self._alarm.set_in(LINGER_SECONDS)

    def _wake_next(self) -> None:
        message = next(iter(self._due))
        del self._due[message]
        message.wake()
        if self._due:
            spaced = time.monotonic() + 1 / self._affordable_rate()
            self._alarm.set_for(max(spaced, next(iter(self._due.values()))))

    def _affordable_rate(self) -> float:
        (then, worked_then), now, worked = self._measured, time.monotonic(), time.thread_time()
        if now - then >= _SECONDS_MEASURED:
            load = (worked - worked_then) / (now - then)
            self._rate = max(LEAST_A_SECOND, MOST_A_SECOND * (1 - load / _BUSY))
            self._measured = now, worked
        return self._rate
