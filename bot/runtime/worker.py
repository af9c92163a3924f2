"""Work that is done whenever it is asked for, but never twice at once."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.runtime.tasks import Tasks
from bot.store.errors import StorageError

log = logging.getLogger(__name__)
Key = TypeVar("Key", bound=Hashable)

_JITTER = 0.2  # so that workers which failed together do not all try again together


class Worker:
    """Runs its work when woken, once more if woken meanwhile, and again later if it raises.

    An idle worker has no task.
    """

    def __init__(
        self,
        name: str,
        work: Callable[[], Awaitable[object]],
        tasks: Tasks,
        longest_backoff: float = 300,
    ) -> None:
        self.name = name  # for the log
        self.failures = 0  # in a row
        self._work = work
        self._tasks = tasks
        self._longest_backoff = longest_backoff
        self._running = self._woken = False
        self._retry: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        self._woken = True
        if self._retry:
            self._retry.cancel()
        if not self._running and not self._tasks.closed:
            self._running = True
            self._tasks.start(self._run(), self.name)

    def turn(self) -> AbstractAsyncContextManager[object]:
        """What each run waits for. One run serves all the wakes that came before its turn."""
        return nullcontext()

    def report(self, error: Exception, delay: float) -> None:
        trace = None if isinstance(error, StorageError) else error
        log.error("%s failed (%s); again in %.0f s", self.name, error, delay, exc_info=trace)

    async def _run(self) -> None:
        try:
            while self._woken:
                async with self.turn():
                    self._woken = False
                    await self._work()
                self.failures = 0
        except Exception as error:
            delay = min(2**self.failures, self._longest_backoff) * random.uniform(1 - _JITTER, 1)
            self.failures += 1
            self._retry = asyncio.get_running_loop().call_later(delay, self.wake)
            self.report(error, delay)
        finally:
            self._running = False


class KeyedWorkers(Generic[Key]):
    """A worker for each key, which lives only while it runs or waits to try again."""

    def __init__(
        self,
        name: str,
        work: Callable[[Key], Awaitable[object]],
        tasks: Tasks,
        longest_backoff: float,
    ) -> None:
        """The name has a `{}` for the key."""
        self._new: Callable[[Key], Worker] = lambda key: Worker(
            name.format(key), partial(work, key), tasks, longest_backoff
        )
        self._workers: WeakValueDictionary[Key, Worker] = WeakValueDictionary()

    def wake(self, key: Key) -> None:
        worker = self._workers[key] = self._workers.get(key) or self._new(key)
        worker.wake()
