"""`mirrorfence backup`."""

from argparse import Namespace
from pathlib import Path

from bot.settings import load_settings
from bot.store.backup import back_up


def backup(arguments: Namespace) -> int:
    database = load_settings().database
    back_up(database, Path(arguments.out))
    print(f"Copied {database} to {arguments.out}")
    return 0
