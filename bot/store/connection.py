"""A connection whose thread runs whole transactions, and commits those that wait as one."""

import sqlite3
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import aiosqlite

Statement = tuple[str, Sequence[object]]


@dataclass
class _Write:
    statements: list[Statement]
    error: Exception | None = None


class Connection(aiosqlite.Connection):
    """The thread does one job at a time, so nothing sees, or rolls back, half of another's work."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(sqlite3.connect, path), iter_chunk_size=64)
        # A program that never closes the bot must still exit. Whatever was confirmed is on disk.
        self._thread.daemon = True
        self._waiting: deque[_Write] = deque()

    async def transact(self, statements: Iterable[Statement]) -> None:
        self._waiting.append(write := _Write(list(statements)))
        await self._execute(self._commit_waiting)  # type: ignore[no-untyped-call]
        if write.error:
            raise write.error

    def _commit_waiting(self) -> None:
        """They share one flush to the disk. If that fails, each is tried on its own."""
        writes = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if len(writes) == 1 or self._attempt(writes):
            for write in writes:
                write.error = self._attempt([write])

    def _attempt(self, writes: list[_Write]) -> Exception | None:
        try:
            with self._conn as transaction:
                for write in writes:
                    for sql, parameters in write.statements:
                        transaction.execute(sql, parameters)
        except Exception as error:
            return error
        return None
