"""Processes that run functions for the bot, begun on first use and replaced if they die."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from logging.handlers import QueueHandler
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from typing import TypeVar

log = logging.getLogger(__name__)
Result = TypeVar("Result")

_ATTEMPTS = 3
_logged_in_worker: SimpleQueue[logging.LogRecord] = SimpleQueue()


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None
        self._from_bot, self._to_workers = multiprocessing.Pipe(duplex=False)

    async def run(self, function: Callable[..., Result], *args: object) -> Result:
        for _ in range(_ATTEMPTS - 1):
            try:
                return await self._submit(function, args)
            except BrokenProcessPool:
                log.warning("a search worker died; starting another")
        return await self._submit(function, args)

    def close(self) -> None:
        """Ends the processes at once, and cancels what they were doing."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._to_workers.close()

    async def _submit(self, function: Callable[..., Result], args: tuple[object, ...]) -> Result:
        if self._to_workers.closed:
            raise asyncio.CancelledError
        # Spawned, since a forked child would inherit the database and the event loop.
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, context, _prepare_worker, (self._from_bot,)
        )
        try:
            result, records = await asyncio.wrap_future(pool.submit(_call, function, args))
        except BrokenProcessPool:
            if self._to_workers.closed:
                raise asyncio.CancelledError from None
            if self._pool is pool:
                self._pool = None
            raise
        for record in records:
            logger = logging.getLogger(record.name)
            if logger.isEnabledFor(record.levelno):
                logger.handle(record)
        return result


def _call(
    function: Callable[..., Result], args: tuple[object, ...]
) -> tuple[Result, list[logging.LogRecord]]:
    """Runs in a worker. Its warnings go back with the result, since the log is the bot's."""
    result = function(*args)
    return result, [_logged_in_worker.get() for _ in range(_logged_in_worker.qsize())]


def _prepare_worker(from_bot: Connection) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    logging.getLogger().addHandler(QueueHandler(_logged_in_worker))
    threading.Thread(target=_exit_when_closed, args=[from_bot], daemon=True).start()


def _exit_when_closed(from_bot: Connection) -> None:
    """Nothing is ever sent. The pipe closes when the bot stops, and also when it is killed."""
    wait([from_bot])
    os._exit(0)
