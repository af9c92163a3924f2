"""A consistent copy of a database that may be in use."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.companions import beside, refuse_a_stale_wal
from bot.store.errors import UnusableDatabase

# By the time a backup is restored, the messages of its open games may show later moves.
_DOUBT_THE_MESSAGES = """
    UPDATE games SET delivered = 0 WHERE ended_at IS NULL;
    UPDATE places SET shown = shown - 1
    WHERE (game_id, shown) IN (SELECT id, version FROM games WHERE ended_at IS NULL);
"""


def back_up(database: Path, out: Path) -> None:
    if not database.is_file():
        raise UnusableDatabase(f"there is no database at {database}; set MIRRORFENCE_DATABASE")
    if out.is_dir() or not out.parent.is_dir():
        raise UnusableDatabase(f"{out} must be a file, in a folder that exists")
    if out.resolve() in [beside(database, suffix) for suffix in ("", "-wal", "-shm", ".lock")]:
        raise UnusableDatabase(f"{out} is one of the database's own files; choose another name")
    try:
        refuse_a_stale_wal(database)
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as live:
            write_copy(live, out)
    except (sqlite3.Error, UnusableDatabase) as error:
        raise UnusableDatabase(f"can't copy {database} to {out}: {error}") from None


def write_copy(live: sqlite3.Connection, out: Path) -> None:
    """`out` appears whole or not at all, so a failure never spoils an earlier backup."""
    with tempfile.TemporaryDirectory(dir=out.parent) as folder:
        partial = Path(folder) / "backup.db"
        with closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            make_restorable(copy)
        partial.chmod(0o600)  # it holds hidden hands
        partial.replace(out)


def make_restorable(copy: sqlite3.Connection) -> None:
    copy.execute("PRAGMA journal_mode = DELETE")  # one self-contained file
    copy.execute("PRAGMA secure_delete = ON")  # as in the database that it may become
    copy.executescript(_DOUBT_THE_MESSAGES)
