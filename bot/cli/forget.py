"""`mirrorfence forget`, for a member or a server that can no longer reach the bot."""

import asyncio
import re
from argparse import Namespace
from pathlib import Path

from bot.errors import OperatorError
from bot.settings import load_settings
from bot.store import Store
from bot.store.errors import DatabaseInUse, StorageError


def forget(arguments: Namespace) -> int:
    what = "member" if arguments.server is None else "server"
    id, path = _discord_id(getattr(arguments, what), what), load_settings().database
    if not path.is_file():
        raise OperatorError(f"there is no database at {path}; set MIRRORFENCE_DATABASE")
    if not asyncio.run(_erase(path, what, id)):
        print(f"Nothing is stored about {what} {id} in {path}.")
        return 0
    print(f"Erased {what} {id} from {path}. Earlier backups still hold what was erased.")
    if what == "member":
        print("They leave any open games when the bot next starts.")
    return 0


def _discord_id(typed: str, what: str) -> int:
    """Also as a mention, which is what Discord copies from a message."""
    found = re.fullmatch(r"(?:<@!?)?(\d{1,19})>?", typed.strip())
    if not found or not 0 < int(found[1]) < 2**63:
        raise OperatorError(
            f"--{what} takes the number that Discord's Copy ID gives (in Developer Mode)"
        )
    return int(found[1])


async def _erase(path: Path, what: str, id: int) -> bool:
    store = Store(path)
    try:
        await store.database.open()
    except DatabaseInUse:
        raise OperatorError(
            "stop the bot first: it keeps names in memory, and would write them back."
            " No clock runs while it is stopped"
        ) from None
    try:
        was_known = await (store.erasure.member if what == "member" else store.erasure.server)(id)
        await store.erasure.sweep()
        return was_known
    except StorageError as error:
        raise OperatorError(f"can't finish erasing from {path}: {error}. Run this again") from None
    finally:
        await store.database.close()
