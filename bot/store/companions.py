"""The files that lie beside a database: its write-ahead log, and the lock of whoever owns it."""

from pathlib import Path
from typing import BinaryIO

from filelock import BaseFileLock, FileLock

from bot.store.errors import UnusableDatabase

# A backup's header lacks this mark, so one that is copied over the file shows.
_WAL_MARK, _WAL_MARK_OFFSET = b"\2\2", 18


def beside(database: Path, suffix: str) -> Path:
    """SQLite follows links before it names its own files."""
    return Path(f"{database.resolve()}{suffix}")


def owners_lock(database: Path) -> BaseFileLock:
    """A singleton, so that it keeps out other processes only. It raises Timeout at once."""
    return FileLock(beside(database, ".lock"), timeout=0, thread_local=False, is_singleton=True)


def uses_a_wal(file: BinaryIO) -> bool:
    file.seek(_WAL_MARK_OFFSET)
    return file.read(len(_WAL_MARK)) == _WAL_MARK


def refuse_a_stale_wal(database: Path) -> None:
    """SQLite would lay a log over whatever file has the name, or delete it if there is none.

    Call this before connecting: closing any handle on the file drops SQLite's locks.
    """
    wal = beside(database, "-wal")
    if not wal.exists() or not wal.stat().st_size:
        return
    if not database.exists():
        raise UnusableDatabase(
            f"it is gone, but its latest moves are still in {wal}. Put it back, run"
            " `mirrorfence restore FILE` on a backup, or delete that file to start afresh"
        )
    with database.open("rb") as file:
        if not uses_a_wal(file):
            raise UnusableDatabase(
                f"a backup was copied over it, but {wal} still belongs to the old file."
                f" Run `mirrorfence restore {database}`, which sets that aside"
            )
