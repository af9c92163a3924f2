"""The one connection, and one transaction at a time on it."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import aiosqlite
from filelock import Timeout

from bot.store import schema
from bot.store.companions import owners_lock, refuse_a_stale_wal
from bot.store.connection import connect
from bot.store.errors import DatabaseInUse, StorageError, UnusableDatabase
from bot.store.files import OpenFiles

Statement = tuple[str, Sequence[object]]
Result = TypeVar("Result")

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
    PRAGMA user_version;  -- any read opens the -wal file
"""


@dataclass
class _Write:
    statements: list[Statement]
    error: Exception | None = None


class Database:
    schema_found: int  # on opening, before any migration; 0 for a new file
    _connection: aiosqlite.Connection
    _file: BinaryIO
    _files: OpenFiles
    _jobs: deque[Callable[[sqlite3.Connection], None]]
    _waiting: deque[_Write]

    def __init__(self, path: Path) -> None:
        self.path = path
        self.last_failure: str | None = None  # of a read or a write, in words for the operator
        self._resources = AsyncExitStack()

    async def open(self) -> None:
        try:
            await self._open()
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            await self.close()
            cant = f"can't use the database {self.path}"
            if isinstance(error, Timeout):
                raise DatabaseInUse(f"{cant}: another bot process is using it") from None
            raise UnusableDatabase(f"{cant}: {error}") from None

    async def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._resources.enter_context(owners_lock(self.path))
        refuse_a_stale_wal(self.path)
        if not self.path.exists():
            self.path.touch()
        self._file = self._resources.enter_context(self.path.open("r+b", buffering=0))
        self._waiting, self._jobs = deque(), deque()
        connecting = connect(self.path, self._commit_waiting)
        self._connection = await self._resources.enter_async_context(connecting)
        [identity] = await self._connection.execute_fetchall(schema.IDENTIFY)
        self.schema_found = schema.checked_version(*identity)
        await self._connection.executescript(_PRAGMAS)
        await schema.migrate(self._connection, self.schema_found)
        self._files = OpenFiles(self.path, self._file)
        self._resources.push_async_callback(self._last_check)

    async def close(self) -> None:
        await self._resources.aclose()

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        try:
            return list(await self._connection.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise self._failure(error) from error

    async def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in await self.read(sql, *parameters)]

    async def write(self, statements: Iterable[Statement]) -> None:
        """All of the statements or none. With none, it only checks that the file is in place."""
        self._waiting.append(write := _Write(list(statements)))
        await self._connection.commit()
        if isinstance(write.error, sqlite3.Error | StorageError):
            raise self._failure(write.error) from write.error
        if write.error:
            raise write.error

    async def alone(self, job: Callable[[sqlite3.Connection, BinaryIO], Result]) -> Result:
        """Gives it the connection and the file, between transactions. All else waits meanwhile."""
        outcome: Future[Result] = Future()

        def run(connection: sqlite3.Connection) -> None:
            try:
                self._files.check(connection)
                outcome.set_result(job(connection, self._file))
            except Exception as error:
                outcome.set_exception(error)

        self._jobs.append(run)
        await self._connection.commit()
        try:
            return outcome.result()
        except (OSError, sqlite3.Error) as error:
            raise StorageError(str(error)) from error

    def _failure(self, error: Exception) -> StorageError:
        self.last_failure = str(error)
        return StorageError(self.last_failure)

    async def _last_check(self) -> None:
        with suppress(StorageError):
            await self.write(())

    def _commit_waiting(self, connection: sqlite3.Connection) -> None:
        """They share one flush to the disk. If that fails, each is tried on its own."""
        writes = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if len(writes) < 2 or self._attempt(connection, writes):
            for write in writes:
                write.error = self._attempt(connection, [write])
        for _ in range(len(self._jobs)):
            self._jobs.popleft()(connection)

    def _attempt(self, connection: sqlite3.Connection, writes: list[_Write]) -> Exception | None:
        try:
            self._files.check(connection)
            with connection:
                for write in writes:
                    for sql, parameters in write.statements:
                        connection.execute(sql, parameters)
        except Exception as error:
            return error
        return None
