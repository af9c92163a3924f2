"""`mirrorfence backup` and `mirrorfence restore`."""

from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.settings import load_settings
from bot.store.backup import back_up
from bot.store.restore import restore


def backup(arguments: Namespace) -> int:
    database, out = load_settings().database, Path(arguments.out)
    replaces = f", replacing the file of {_moment(out.stat().st_mtime)}" if out.is_file() else ""
    back_up(database, out)
    print(f"Copied {database} to {out}{replaces}")
    return 0


def restore_backup(arguments: Namespace) -> int:
    database = load_settings().database
    restored = restore(Path(arguments.file), database)
    print(f"Restored {arguments.file} to {database}.")
    latest = f" The last was played at {_moment(at)}." if (at := restored.latest_entry) else ""
    print(f"Games: {restored.games}, open: {restored.open_games}.{latest}")
    if restored.replaced:
        print(f"What it replaced is kept as {restored.replaced}: delete that once all is well.")
    print("Whoever was forgotten after the backup was made is back, and needs erasing again.")
    return 0


def _moment(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%d %H:%M} UTC"
