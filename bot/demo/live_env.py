"""simcord's world, in real time.

simcord is made for tests: its clock stands still, and each action waits until the bot is idle.
This overrides private methods, which is why simcord's version is pinned.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Self

import discord
import simcord
from simcord._settlement import _next_virtual_timer, _run_due_virtual_callbacks
from simcord.backend.models import Interaction

_TICK_SECONDS = 0.05
_PATIENCE_SECONDS = 0.4  # after which an acknowledged click stops waiting for its effects
_TIMEOUT_SECONDS = 60
_SKIP_PATIENCE_SECONDS = 5  # with each timer's work, after which a skip goes on without it


class LiveEnv(simcord.Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=_TIMEOUT_SECONDS)
        self._latest: Interaction | None = None
        self._skipped = timedelta()
        self._catch_up()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        ticking = asyncio.create_task(self._keep_time())
        try:
            await self.start()
            yield self
        finally:
            with self.time_context():
                await self.bot.close()  # which simcord never does
            ticking.cancel()
            await self.shutdown()

    async def skip(self, seconds: float) -> None:
        """Stops at each timer on the way. After one leap the bot would think that it had slept."""
        end = self._virtual_time + seconds
        while True:
            with suppress(TimeoutError):
                await super()._settle_internal(timeout=_SKIP_PATIENCE_SECONDS, idle=0.002)
            if self._virtual_time >= end:
                return
            stop = min(end, _next_virtual_timer(self._settlement_state()) or end)
            self._skipped += timedelta(seconds=max(0, stop - self._virtual_time))
            self._catch_up()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self._catch_up()
            deadline = asyncio.get_running_loop().time() + _TIMEOUT_SECONDS
            _run_due_virtual_callbacks(self._settlement_state(), deadline)

    def _catch_up(self) -> None:
        behind = datetime.now(UTC) + self._skipped - self.now()
        self.backend.advance_clock(max(0, behind.total_seconds()))

    def _schedule_timer(self, *arguments: Any, **options: Any) -> None:
        """`_keep_time` rings the bot's timers."""

    def _notify_dispatch_observers(self, interaction: Interaction) -> None:
        self._latest = interaction
        super()._notify_dispatch_observers(interaction)

    async def _settle_internal(self, **options: Any) -> None:
        """A player's move shows at once, without waiting for the computer's reply."""
        if self._latest is None:
            return await super()._settle_internal(**options)
        for _ in range(round(_TIMEOUT_SECONDS / _PATIENCE_SECONDS)):
            with suppress(TimeoutError):
                return await super()._settle_internal(timeout=_PATIENCE_SECONDS, idle=0.01)
            if self._latest.responded:
                break
        return None
