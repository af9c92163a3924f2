"""A connection whose thread runs whole transactions, and commits those that wait as one."""

import sqlite3
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import aiosqlite

Statement = tuple[str, Sequence[object]]


@dataclass
class Write:
    statements: list[Statement]
    error: Exception | None = None


def connect(path: Path, waiting: deque[Write]) -> aiosqlite.Connection:
    """Its `commit` stores the waiting writes, in one job, so that no read sees half of one."""

    class Batching(sqlite3.Connection):
        def commit(self) -> None:
            """They share one flush to the disk. If that fails, each is tried on its own."""
            writes = [waiting.popleft() for _ in range(len(waiting))]
            if len(writes) == 1 or _attempt(self, writes):
                for write in writes:
                    write.error = _attempt(self, [write])

    # A daemon's threads are daemons too, so a program that never closes the bot still exits.
    made: SimpleQueue[aiosqlite.Connection] = SimpleQueue()
    Thread(target=lambda: made.put(aiosqlite.connect(path, factory=Batching)), daemon=True).start()
    return made.get()


def _attempt(connection: sqlite3.Connection, writes: list[Write]) -> Exception | None:
    try:
        with connection:
            for write in writes:
                for sql, parameters in write.statements:
                    connection.execute(sql, parameters)
    except Exception as error:
        return error
    return None
