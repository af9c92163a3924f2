"""The health check: a connected bot keeps touching a file beside its database."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

_REPORT_SECONDS = 1
_FRESH_SECONDS = 30


async def keep_reporting(database: Path, is_healthy: Callable[[], Awaitable[bool]]) -> None:
    """On the event loop, so that a loop that hangs fails the check too."""
    try:
        while True:
            _report(database, await is_healthy())
            await asyncio.sleep(_REPORT_SECONDS)
    finally:
        _report(database, False)


def is_connected(database: Path) -> bool:
    try:
        return time.time() - _file(database).stat().st_mtime < _FRESH_SECONDS
    except OSError:
        return False


def _report(database: Path, healthy: bool) -> None:
    with suppress(OSError):
        _file(database).touch() if healthy else _file(database).unlink(missing_ok=True)


def _file(database: Path) -> Path:
    return database.with_name(f"{database.name}.health")
