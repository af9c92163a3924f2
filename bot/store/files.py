"""Notices when the database's path no longer leads to the files that are open.

SQLite would go on writing to them, and the next start would find none of those moves.
"""

import logging
import os
import sqlite3
from pathlib import Path
from typing import BinaryIO

from bot.store.backup import write_copy
from bot.store.companions import beside, uses_a_wal
from bot.store.errors import StorageError

log = logging.getLogger(__name__)


class OpenFiles:
    """`file` is the database, and must outlive the connection: closing it drops SQLite's locks."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path, self._file = path.absolute(), file
        wal = beside(path, "-wal")
        self._as_opened = {self._path: os.fstat(file.fileno()), wal: wal.stat()}
        self._is_rescued = False

    def check(self, connection: sqlite3.Connection) -> None:
        """Raises StorageError while a write would be lost, after saving the earlier ones."""
        if not (trouble := self._trouble()):
            self._is_rescued = False
            return
        if not self._is_rescued:
            try:
                outcome = self._rescue(connection)
            except (OSError, sqlite3.Error) as error:
                raise StorageError(f"{trouble}, and its moves can't be saved: {error}") from error
            self._is_rescued = True
            log.error("%s while in use, so moves are refused. %s", trouble, outcome)
        raise StorageError(trouble)

    def _trouble(self) -> str | None:
        for path, opened in self._as_opened.items():
            try:
                if not os.path.samestat(path.stat(), opened):
                    return f"{path} was replaced"
            except OSError:
                return f"{path} was moved or deleted"
        return f"{self._path} was overwritten" if self._is_overwritten() else None

    def _is_overwritten(self) -> bool:
        return not uses_a_wal(self._file)

    def _rescue(self, connection: sqlite3.Connection) -> str:
        """Returns what the operator should do."""
        if self._is_overwritten():
            return "Stop the bot, and run `mirrorfence restore FILE` on the backup."
        # The latest moves are in the -wal file, which must not be left for another database.
        [(is_busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if is_busy:
            raise sqlite3.OperationalError("another program is reading it")
        if os.fstat(self._file.fileno()).st_nlink:
            return "The database file has every confirmed move: put it back, or restart on it."
        copy = self._path.with_name(f"{self._path.name}.rescued")
        while copy.exists():
            copy = copy.with_name(f"{copy.name}-again")
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_copy(connection, copy)
        return (
            f"Every confirmed move is saved in {copy}: stop the bot, and `mirrorfence restore` it."
        )
