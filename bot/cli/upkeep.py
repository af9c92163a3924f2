"""`mirrorfence backup` and `mirrorfence health`."""

from argparse import Namespace
from pathlib import Path

from bot.cli.health import is_connected
from bot.settings import load_settings
from bot.store.backup import back_up


def backup(arguments: Namespace) -> int:
    database = load_settings().database
    back_up(database, Path(arguments.out))
    print(f"Copied {database} to {arguments.out}")
    return 0


def health(arguments: Namespace) -> int:
    connected = is_connected(load_settings().database)
    print("connected" if connected else "not connected, or unable to store moves")
    return int(not connected)
