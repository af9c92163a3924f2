"""A connection whose thread does a job of ours at each commit."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import aiosqlite


def connect(path: Path, commit: Callable[[sqlite3.Connection], None]) -> aiosqlite.Connection:
    """The thread does one job at a time, so no read sees half of what `commit` does."""

    class Connection(sqlite3.Connection):
        def commit(self) -> None:
            commit(self)

    # A daemon's threads are daemons too, so a program that never closes the bot still exits.
    made: SimpleQueue[aiosqlite.Connection] = SimpleQueue()
    maker = Thread(target=lambda: made.put(aiosqlite.connect(path, factory=Connection)))
    maker.daemon = True
    maker.start()
    return made.get()
