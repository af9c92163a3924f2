"""The one writer of a message, which waits for room in Discord's rate limit."""

import logging
import time
from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager

from bot.runtime.alarm import Alarm
from bot.runtime.tasks import Tasks
from bot.runtime.worker import Worker
from bot.store.errors import StorageError
from cogs.transport import failures
from cogs.transport.rate_limits import Pacing

log = logging.getLogger(__name__)


class MessageWorker(Worker, ABC):
    def __init__(self, name: str, tasks: Tasks, pacing: Pacing) -> None:
        super().__init__(name, self.catch_up, tasks)
        self.pacing = pacing
        self._later = Alarm(lambda: time.monotonic(), self.wake)

    @abstractmethod
    async def catch_up(self) -> None:
        """Brings the message up to date. It is called again if it raises."""

    def wake(self) -> None:
        self._later.cancel()
        super().wake()

    def wake_within(self, seconds: float) -> None:
        self._later.ring_by(time.monotonic() + seconds)

    def failed(self) -> None:
        """Called after each failure."""

    def turn(self) -> AbstractAsyncContextManager[object]:
        return self.pacing.turn()

    def report(self, error: Exception, delay: float) -> None:
        if failures.is_transient(error) or isinstance(error, StorageError):
            cause = failures.describe(error)
            log.warning("%s: delivery failed (%s); again in %.0f s", self.name, cause, delay)
        else:
            log.error("%s: delivery failed; again in %.0f s", self.name, delay, exc_info=error)
        self.failed()
