"""Background work that shutdown waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

log = logging.getLogger(__name__)
Result = TypeVar("Result")


class Tasks:
    def __init__(self) -> None:
        self.closed = False
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object], name: str) -> None:
        """Nobody awaits this work, so its failure is logged."""
        self._track(asyncio.create_task(work, name=name)).add_done_callback(_log_failure)

    async def shielded(self, work: Coroutine[Any, Any, Result]) -> Result:
        """The work runs to its end even if the caller is cancelled."""
        return await asyncio.shield(self._track(asyncio.create_task(work)))

    def include_current_task(self) -> None:
        """For work that someone else has started."""
        if task := asyncio.current_task():
            self._track(task)

    async def close(self, seconds: float) -> None:
        """As `finish`, but says at once that no more work is wanted."""
        self.closed = True
        await self.finish(seconds)

    async def finish(self, seconds: float) -> None:
        """Waits so long for the work, and for any that it starts, and cancels the rest."""
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while self._running and (left := end - loop.time()) > 0:
            await asyncio.wait(self._running, timeout=left)
        self.closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _track(self, task: asyncio.Task[Result]) -> asyncio.Task[Result]:
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task


def _log_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("%s failed", task.get_name(), exc_info=error)
