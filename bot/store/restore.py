"""Checks a backup and puts it in the database's place. Nothing is changed until it has passed."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from filelock import Timeout

from bot.store import schema
from bot.store.backup import make_restorable
from bot.store.companions import beside, owners_lock, uses_a_wal
from bot.store.errors import DatabaseInUse, UnusableDatabase

_SQLITES_HEADER = b"SQLite format 3\0"
_SQLITES_FILES = ("", "-wal", "-shm", "-journal")
_CONTENTS = "SELECT count(*), count(*) - count(ended_at), (SELECT max(at) FROM log) FROM games"


@dataclass(frozen=True)
class Restored:
    games: int
    open_games: int
    latest_entry: float | None  # of any game's log, on the wall clock
    replaced: Path | None  # where the earlier database is now


def restore(backup: Path, database: Path) -> Restored:
    """The backup is only read, and may be a pipe."""
    database = database.resolve()
    if database.is_dir():
        raise UnusableDatabase(f"MIRRORFENCE_DATABASE must be a file, and {database} is a folder")
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        with owners_lock(database), tempfile.TemporaryDirectory(dir=database.parent) as folder:
            copy = Path(folder) / "restored.db"
            _fetch(backup, copy)
            games, open_games, latest_entry = _check(copy)
            _hand_over(copy, database)
            replaced = _set_aside(database)
            copy.rename(database)
    except Timeout:
        raise DatabaseInUse(f"stop the bot first: it is using {database}") from None
    except (sqlite3.Error, UnusableDatabase) as error:
        raise UnusableDatabase(f"can't restore {backup}: {error}. Nothing has changed") from None
    return Restored(games, open_games, latest_entry, replaced)


def _fetch(backup: Path, copy: Path) -> None:
    with backup.open("rb") as source, copy.open("w+b") as target:
        if not (header := source.read(len(_SQLITES_HEADER))):
            raise UnusableDatabase("it is empty")
        if header != _SQLITES_HEADER:
            raise UnusableDatabase(
                "it is not an SQLite database. Unpack it if it is compressed,"
                " and copy it as binary, not as text"
            )
        target.write(header)
        shutil.copyfileobj(source, target)
        target.flush()
        os.fsync(target.fileno())
        # A database that was not closed, such as one that was set aside, is whole only with this.
        if uses_a_wal(target) and beside(backup, "-wal").exists():
            shutil.copyfile(beside(backup, "-wal"), beside(copy, "-wal"))


def _check(copy: Path) -> tuple[int, int, float | None]:
    with closing(sqlite3.connect(copy)) as connection:
        try:
            [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
            [(page_size,)] = connection.execute("PRAGMA page_size")
            if copy.stat().st_size % page_size:  # SQLite would read what is missing as zeros
                verdict = "it ends in the middle of a page"
        except sqlite3.OperationalError:  # the disk's fault, and not the file's
            raise
        except sqlite3.DatabaseError as error:
            verdict = str(error)
        if verdict != "ok":
            raise UnusableDatabase(f"it is damaged or cut short ({verdict})")
        if not schema.checked_version(*connection.execute(schema.IDENTIFY).fetchone()):
            raise UnusableDatabase("it holds nothing")
        make_restorable(connection)
        [(games, open_games, latest_entry)] = connection.execute(_CONTENTS)
        return games, open_games, latest_entry


def _hand_over(copy: Path, database: Path) -> None:
    """Root's restore must leave a file that the bot's user can open."""
    copy.chmod(0o600)  # it holds hidden hands
    wanted = (database if database.exists() else database.parent).stat()
    if wanted.st_uid != copy.stat().st_uid:
        with suppress(PermissionError):
            for file in (copy, *filter(Path.exists, [beside(database, ".lock")])):
                os.chown(file, wanted.st_uid, wanted.st_gid)


def _set_aside(database: Path) -> Path | None:
    """Its files are renamed together and never opened, so even a damaged one stays as it is."""
    found = [suffix for suffix in _SQLITES_FILES if beside(database, suffix).exists()]
    if not found:
        return None
    names = (beside(database, f".replaced-{number}") for number in count(1))
    kept = next(n for n in names if not any(beside(n, end).exists() for end in _SQLITES_FILES))
    for suffix in found:
        beside(database, suffix).rename(beside(kept, suffix))
    return beside(kept, found[0])
