"""What goes wrong in a fault run: with single requests, and with the bot's whole world."""

import asyncio
import time
from contextlib import suppress

import psutil

from tests.support.loopback import faults
from tests.support.loopback.api import refusal
from tests.support.loopback.launch import CLOCK_FILE
from tests.support.loopback.server import until

FAULT_RATE = 0.05
FAULTS = {
    "429": faults.rate_limited(0.3),
    "global 429": faults.rate_limited(0.05, everywhere=True),
    "500": faults.failing(500),
    "502 after acting": faults.failing(502, after_acting=True),
    "503": faults.failing(503),
    "503 after acting": faults.failing(503, after_acting=True),
    "dropped": faults.dropping(),
    "dropped after acting": faults.dropping(after_acting=True),
    "slow": faults.slow(1),
    "too slow to acknowledge": faults.slow(3.5),
}
EDIT_FAULTS = FAULTS | {"30046": faults.failing(400, 30046)}
CLOCK_ERRORS = (0, 90, -90, 3 * 3600, -3 * 3600, 50 * 3600, -50 * 3600)
_SPOILED_ROUTES = "/channels|/interactions|/webhooks|/members"


class Mishaps:
    """Each method of the whole world returns when its mishap is over."""

    def __init__(self, server, bot, random, counts):
        self._server, self._bot, self._random, self._counts = server, bot, random, counts
        self._refusing_until = 0
        self._set_clock_error(0)
        server.api.seconds_to_answer = 3
        server.interfere(_SPOILED_ROUTES, self._spoil)

    @property
    def passing(self):
        """Those that the bot lives through."""
        can_fill = [self.fill_the_disk] if hasattr(psutil, "RLIMIT_FSIZE") else []
        return [*can_fill, self.refuse_globally, self.set_the_clock, self.drop_the_gateway]

    async def kill(self):
        assert self._bot.is_running, self._bot.log
        await self._bot.kill()
        self._counts["kills"] += 1
        await self._bot.start()

    async def fill_the_disk(self):
        """Writes fail past some point in each file, so some transactions are cut in the middle."""
        self._counts["full disks"] += 1
        system, log = self._bot.system, self._bot.database.with_name("games.db-wal")
        limits = system.rlimit(psutil.RLIMIT_FSIZE)
        room = self._random.choice((0, log.stat().st_size + self._random.randrange(40_000)))
        system.rlimit(psutil.RLIMIT_FSIZE, (room, limits[1]))
        await asyncio.sleep(self._random.uniform(1, 3))
        for process in (system, *system.children(recursive=True)):  # which may have inherited it
            with suppress(psutil.NoSuchProcess):
                process.rlimit(psutil.RLIMIT_FSIZE, limits)

    async def refuse_globally(self):
        """For longer than any look-up is waited for."""
        self._counts["spells of global 429s"] += 1
        self._refusing_until = time.monotonic() + (seconds := self._random.uniform(2, 4))
        await asyncio.sleep(seconds)

    async def set_the_clock(self):
        """The bot's wall clock alone, and it stays wrong until the next jump."""
        self._counts["clock jumps"] += 1
        errors = [error for error in CLOCK_ERRORS if error != self._clock_error]
        self._set_clock_error(self._random.choice(errors))

    async def drop_the_gateway(self):
        self._counts["dropped gateways"] += 1
        self._server.gateway.drop()
        self._server.gateway.mend()
        await until(lambda: self._server.gateway.is_connected)

    def _set_clock_error(self, seconds):
        self._clock_error, draft = seconds, self._bot.folder / "clock.new"
        draft.write_text(str(seconds))
        draft.replace(self._bot.folder / CLOCK_FILE)

    async def _spoil(self, request, serve):
        left = self._refusing_until - time.monotonic()
        if left > 0 and "Authorization" in request.headers:
            return refusal(429, retry_after=left, **{"global": True})
        if self._random.random() >= FAULT_RATE:
            return await serve()
        is_edit = request.method == "PATCH" and "/channels/" in request.path
        name, fault = self._random.choice(list((EDIT_FAULTS if is_edit else FAULTS).items()))
        self._counts["faults"] += 1
        self._counts[f"fault: {name}"] += 1
        return await fault(request, serve)
