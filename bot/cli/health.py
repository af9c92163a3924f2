"""`mirrorfence health`, and the two files beside the database through which the bot informs it.

`.health` exists only while every check passes, and `.checks` has what each last found. The verdict
rests on the first, which is empty, so that it stays right on a full disk.
"""

import asyncio
import json
import time
from argparse import Namespace
from contextlib import suppress
from math import inf
from pathlib import Path

from bot.runtime.health import Health
from bot.settings import load_settings

Causes = dict[str, str | None]

_REPORT_SECONDS = 1
_FRESH_SECONDS = 30
_REPORT_BYTES = 4096  # always the same room, which a full disk cannot then refuse


def health(arguments: Namespace) -> int:
    database = load_settings().database.absolute()
    healthy = is_healthy(database)
    checks = _last_report(database)
    failures = [f"{name}: {cause}" for name, cause in checks.items() if cause]
    cause = None if healthy else "; ".join(failures) or _why_silent(database)
    if arguments.json:
        report = {"healthy": healthy, "cause": cause, "database": str(database), "checks": checks}
        print(json.dumps(report))
    else:
        print("connected" if healthy else f"{cause}\ndatabase: {database}")
    return int(not healthy)


def is_healthy(database: Path) -> bool:
    return _age(_mark(database)) < _FRESH_SECONDS


async def keep_reporting(database: Path, health: Health) -> None:
    """On the event loop, so that a loop that hangs fails the check too."""
    try:
        while True:
            _report(database, await health.causes())
            await asyncio.sleep(_REPORT_SECONDS)
    finally:
        for file in (_mark(database), _findings(database)):
            with suppress(OSError):
                file.unlink()


def _report(database: Path, causes: Causes) -> None:
    with suppress(OSError):
        _findings(database).touch()
        with _findings(database).open("r+b") as file:
            file.write(json.dumps(causes).encode().ljust(_REPORT_BYTES))
            file.truncate()
    with suppress(OSError):
        _mark(database).unlink() if any(causes.values()) else _mark(database).touch()


def _last_report(database: Path) -> Causes:
    """Empty unless it is recent, and whole."""
    if _age(_findings(database)) < _FRESH_SECONDS:
        with suppress(OSError, ValueError):
            return dict(json.loads(_findings(database).read_bytes()))
    return {}


def _why_silent(database: Path) -> str:
    try:
        database.stat()
    except FileNotFoundError:
        return "not connected: there is no database; MIRRORFENCE_DATABASE must be the bot's"
    except OSError as error:
        return f"can't look at the database ({error.strerror}); run this as the bot's user"
    age = _age(_findings(database))
    if age == inf:
        return "not connected: no bot is running on this database, or it can't write in its folder"
    if age < _FRESH_SECONDS:
        return "the bot's report can't be read or written: check the disk, and who runs this"
    return f"not connected: the bot last reported {age:.0f} s ago, so it was killed or it hangs"


def _age(file: Path) -> float:
    try:
        return time.time() - file.stat().st_mtime
    except OSError:
        return inf


def _mark(database: Path) -> Path:
    return database.with_name(f"{database.name}.health")


def _findings(database: Path) -> Path:
    return database.with_name(f"{database.name}.checks")
