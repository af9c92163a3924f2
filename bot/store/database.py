"""The one connection, and one transaction at a time on it."""

import sqlite3
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from bot.store import schema
from bot.store.connection import Statement, Write, connect
from bot.store.errors import StorageError, UnusableDatabase

__all__ = ["TRIAL_WRITE", "Database", "Statement"]

TRIAL_WRITE: Sequence[Statement] = (
    ("INSERT INTO settings VALUES ('trial', 0, zeroblob(100000))", ()),
    ("DELETE FROM settings WHERE scope = 'trial'", ()),
)
"""Changes nothing, but needs more room on the disk than any move."""

_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;  -- a confirmed move outlives a power cut too
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;  -- a forgotten name is overwritten, not only unlinked
"""


class Database:
    _connection: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources = AsyncExitStack()
        self._waiting: deque[Write] = deque()

    async def open(self) -> None:
        try:
            await self._open()
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            await self.close()
            cause = "another bot process is using it" if isinstance(error, Timeout) else error
            raise UnusableDatabase(f"can't use the database {self.path}: {cause}") from None

    async def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A singleton, so that the lock keeps out other processes only.
        owner = FileLock(
            f"{self.path.resolve()}.lock", timeout=0, thread_local=False, is_singleton=True
        )
        self._resources.enter_context(owner)
        connecting = connect(self.path, self._waiting)
        self._connection = await self._resources.enter_async_context(connecting)
        version = await schema.checked_version(self._connection)
        await self._connection.executescript(_PRAGMAS)
        await schema.migrate(self._connection, version)

    async def close(self) -> None:
        await self._resources.aclose()

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        try:
            return list(await self._connection.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in await self.read(sql, *parameters)]

    async def write(self, statements: Iterable[Statement]) -> None:
        """All of the statements or none."""
        self._waiting.append(write := Write(list(statements)))
        await self._connection.commit()
        if isinstance(write.error, sqlite3.Error):
            raise StorageError(str(write.error)) from write.error
        if write.error:
            raise write.error
