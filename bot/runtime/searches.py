"""Runs searches in other processes, at low priority, and shares those processes fairly.

A member has one search of each urgency in the queue at a time, and the rest wait behind it. The
queue goes by when a search is due, so less urgent work waits longer but is never passed for ever.
Only idle work may be: it runs, one search at a time, when nothing else has wanted a worker lately.
"""

import asyncio
import heapq
import itertools
import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum
from time import monotonic
from typing import Any, TypeVar

from bot.ai.players import compile_search
from bot.runtime.locks import KeyedLock
from bot.runtime.processes import Workers

log = logging.getLogger(__name__)
Result = TypeVar("Result")


class Urgency(IntEnum):
    PEOPLE_WAIT = 0  # several, or one for a quick answer
    ONE_WAITS = 1
    BACKGROUND = 2
    IDLE = 3  # a search can't be interrupted, so keep each to a few tenths of a second


_SECONDS_UNTIL_DUE = {Urgency.PEOPLE_WAIT: 0, Urgency.ONE_WAITS: 0.5, Urgency.BACKGROUND: 5}
_QUIET_SECONDS = 0.25  # longer than the gap between two searches of one review
_COMPILING_ORDER = ("domino", "jinme")  # the quicker first


class Dropped(Exception):
    """The search was called off, since nobody can use its answer any more."""


@dataclass
class _Shared:
    task: asyncio.Task[Any]
    askers: int = 0


class Searches:
    def __init__(self, workers: int, time_cap: float) -> None:
        self.time_cap = time_cap
        self._workers, self._free = Workers(workers), workers
        self._compiler = Workers(1)
        self._closed = False
        self._compiling: asyncio.Task[None] | None = None
        self._compiled: dict[str, asyncio.Event] = {}
        self._shared: dict[Hashable, _Shared] = {}
        self._lane = KeyedLock()
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._quiet_from = 0.0

    async def run(
        self,
        urgency: Urgency,
        search: Callable[..., Result],
        *args: object,
        member: int | None = None,
        key: Hashable = None,
    ) -> Result:
        """Whoever asks with the same key while it is under way gets the same answer."""
        key = object() if key is None else key
        if key not in self._shared:
            owner = key if member is None else member
            lane = urgency, None if urgency is Urgency.IDLE else owner
            self._shared[key] = _Shared(asyncio.create_task(self._run(lane, search, args)))
        shared = self._shared[key]
        shared.askers += 1
        try:
            await asyncio.wait([shared.task])
        finally:
            shared.askers -= 1
            if not shared.askers and self._shared.get(key) is shared:
                self.drop(key)
        if shared.task.cancelled():
            raise asyncio.CancelledError if self._closed else Dropped
        result: Result = shared.task.result()
        return result

    def drop(self, key: Hashable) -> None:
        """Those who wait for this search get `Dropped`."""
        if shared := self._shared.pop(key, None):
            shared.task.cancel()

    def compile(self) -> None:
        """Has the games' searches compiled, in a process that then gives its memory back."""
        self._compiled = {game: asyncio.Event() for game in _COMPILING_ORDER}
        self._compiling = asyncio.create_task(self._compile())

    def is_compiling(self, game: str) -> bool:
        return game in self._compiled and not self._compiled[game].is_set()

    async def compiled(self, game: str) -> None:
        """Await this before a search, or it would hold up a worker by compiling too."""
        if self.is_compiling(game):
            await self._compiled[game].wait()

    def close(self) -> None:
        """A search is never worth waiting for: a restart begins it afresh."""
        self._closed = True
        self._compiler.close()
        self._workers.close()

    async def _compile(self) -> None:
        try:
            for game, done in self._compiled.items():
                try:
                    await self._compiler.run(compile_search, game)
                except Exception:
                    log.exception("the %s search could not be compiled", game)
                done.set()
        finally:  # nobody is left waiting when the bot stops
            for done in self._compiled.values():
                done.set()
        self._compiler.close()

    async def _run(
        self,
        lane: tuple[Urgency, Hashable],
        search: Callable[..., Result],
        args: tuple[object, ...],
    ) -> Result:
        urgency, _ = lane

        def finished(_: object) -> None:
            if urgency is not Urgency.IDLE:
                self._quiet_from = monotonic() + _QUIET_SECONDS
            self._free_worker()

        async with self._lane(lane):
            if urgency is Urgency.IDLE:
                await self._take_spare_worker()
            else:
                await self._take_worker(monotonic() + _SECONDS_UNTIL_DUE[urgency])
            # A worker cannot be interrupted, so it stays taken even if the search is dropped.
            running = asyncio.create_task(self._workers.run(search, *args))
            running.add_done_callback(finished)
            return await asyncio.shield(running)

    async def _take_spare_worker(self) -> None:
        while not self._free or monotonic() < self._quiet_from:  # noqa: ASYNC110
            await asyncio.sleep(_QUIET_SECONDS)
        self._free -= 1

    async def _take_worker(self, due: float) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (due, next(self._arrivals), turn))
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
