"""One writer for one message: a task while it is behind, and a timer while Discord fails."""

import asyncio
import logging
from abc import ABC, abstractmethod

from bot.runtime.tasks import Tasks
from bot.store.errors import StorageError
from cogs.transport import failures
from cogs.transport.rate_limits import Pacing

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 300


class Worker(ABC):
    def __init__(self, name: str, tasks: Tasks, pacing: Pacing) -> None:
        self.name = name  # for the log
        self.failures = 0  # in a row
        self.pacing = pacing
        self._tasks = tasks
        self._running = self._woken = False
        self._retry: asyncio.TimerHandle | None = None

    @abstractmethod
    async def catch_up(self) -> None:
        """Brings the message up to date. It is called again if it raises."""

    def failed(self) -> None:  # noqa: B027
        """Called after each failure."""

    def wake(self) -> None:
        self._woken = True
        if self._retry:
            self._retry.cancel()
        if not self._running and not self._tasks.closed:
            self._running = True
            self._tasks.start(self._run(), f"{self.name}: a delivery")

    async def _run(self) -> None:
        try:
            while self._woken:
                async with self.pacing.turn():
                    self._woken = False
                    await self.catch_up()
                self.failures = 0
        except Exception as error:
            delay = min(2**self.failures, _LONGEST_BACKOFF)
            self.failures += 1
            self._report(error, delay)
            self._retry = asyncio.get_running_loop().call_later(delay, self.wake)
            self.failed()
        finally:
            self._running = False

    def _report(self, error: Exception, delay: int) -> None:
        if failures.is_transient(error) or isinstance(error, StorageError):
            cause = failures.describe(error)
            log.warning("%s: delivery failed (%s); again in %d s", self.name, cause, delay)
        else:
            log.error("%s: delivery failed; again in %d s", self.name, delay, exc_info=error)
