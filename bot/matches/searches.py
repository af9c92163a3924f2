"""Runs searches in other processes, at low priority, the most urgent first."""

import asyncio
import heapq
import itertools
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from enum import IntEnum
from typing import TypeVar

from bot.ai.worker import prepare_worker

log = logging.getLogger(__name__)
Result = TypeVar("Result")

_ATTEMPTS = 3


class Urgency(IntEnum):
    PEOPLE_WAIT = 0  # several, or one for a quick answer
    ONE_WAITS = 1
    BACKGROUND = 2


class Searches:
    def __init__(self, workers: int, time_cap: float) -> None:
        self.time_cap = time_cap
        self._workers = self._free = workers
        self._pool: ProcessPoolExecutor | None = None
        self._from_bot, self._to_workers = multiprocessing.Pipe(duplex=False)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    async def run(self, urgency: Urgency, search: Callable[..., Result], *args: object) -> Result:
        await self._take_worker(urgency)
        try:
            for _ in range(_ATTEMPTS - 1):
                try:
                    return await self._submit(search, args)
                except BrokenProcessPool:
                    log.warning("a search worker died; starting another")
            return await self._submit(search, args)
        finally:
            self._free_worker()

    def close(self) -> None:
        """Ends the workers. A search is never worth waiting for: a restart begins it afresh."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._to_workers.close()

    async def _submit(self, search: Callable[..., Result], args: tuple[object, ...]) -> Result:
        # Spawned, since a forked child would inherit the database and the event loop.
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._workers, context, prepare_worker, (self._from_bot,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(search, *args))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    async def _take_worker(self, urgency: Urgency) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._arrivals), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._free_worker()
            raise

    def _free_worker(self) -> None:
        while self._waiting:
            *_, turn = heapq.heappop(self._waiting)
            if not turn.done():
                turn.set_result(None)
                return
        self._free += 1
