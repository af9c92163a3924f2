"""Brings a database up to date through the numbered files in `migrations`."""

import aiosqlite

from bot.store.errors import UnusableDatabase
from bot.version import MAJOR, MIGRATIONS, SCHEMA, VERSION

APPLICATION_ID = 0x4D466E63  # "MFnc", in the file's header

IDENTIFY = (
    "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
    " FROM pragma_user_version, pragma_application_id"
)
"""Only reads, so a refused file stays untouched. Its one row is for `checked_version`."""


def migrations() -> list[str]:
    return [script.read_text(encoding="utf-8") for script in MIGRATIONS]


def checked_version(version: int, application: int, tables: int) -> int:
    """How many migrations the database has had."""
    if tables and application != APPLICATION_ID:
        raise UnusableDatabase("it belongs to another program")
    if version > SCHEMA:
        raise UnusableDatabase(
            f"it was written by a newer version of Mirror & Fence, {MAJOR}.{version}, and this is"
            f" {VERSION}; upgrade, or restore a backup that {MAJOR}.{SCHEMA} or earlier made"
        )
    return version


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    for number, script in enumerate(migrations()[version:], version + 1):
        await connection.executescript(
            f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT"
        )
