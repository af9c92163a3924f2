"""Brings a database up to date through the numbered files in `migrations`."""

from importlib import resources

import aiosqlite

from bot.store.errors import UnusableDatabase

APPLICATION_ID = 0x4D466E63  # "MFnc", in the file's header


def migrations() -> list[str]:
    files = (resources.files("bot.store") / "migrations").iterdir()
    scripts = sorted((f for f in files if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def checked_version(connection: aiosqlite.Connection) -> int:
    """How many migrations the database has had. Only reads, so a refused file stays untouched."""
    [(version, application, tables)] = await connection.execute_fetchall(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if version > len(migrations()):
        raise UnusableDatabase("it was written by a newer version of Mirror & Fence; upgrade")
    if tables and application != APPLICATION_ID:
        raise UnusableDatabase("it belongs to another program; choose another MIRRORFENCE_DATABASE")
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    for number, script in enumerate(migrations()[version:], version + 1):
        await connection.executescript(
            f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT"
        )
