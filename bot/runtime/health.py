"""The named checks that together say whether the bot is fit to be played with."""

import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

Check = Callable[[], Awaitable[str | None]]
"""Gives what is wrong, in words for the operator, or None. It runs every second, so it is quick."""


class Health:
    def __init__(self) -> None:
        self._checks: dict[str, Check] = {}
        self._broken: set[str] = set()

    def add(self, name: str, check: Check) -> None:
        """The name shows in `mirrorfence health --json`, so it never changes."""
        self._checks[name] = check

    async def causes(self) -> dict[str, str | None]:
        """By the name of each check, and None for one that passes."""
        return {name: await self._run(name) for name in self._checks}

    async def _run(self, name: str) -> str | None:
        try:
            return await self._checks[name]()
        except Exception:
            if name not in self._broken:  # or the log would get a traceback every second
                self._broken.add(name)
                log.exception("the health check %r is broken", name)
            return "this check is broken; the log has the traceback"
