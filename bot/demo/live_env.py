"""simcord's world, in real time.

simcord is made for tests: its clock stands still, and each action waits until the bot is idle.
This overrides private methods, which is why simcord's version is pinned.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Any, Self

import discord
import simcord
from simcord._settlement import _run_due_virtual_callbacks
from simcord.backend.models import Interaction

_TICK_SECONDS = 0.05
_PATIENCE_SECONDS = 0.4  # after which an acknowledged click stops waiting for its effects
_TIMEOUT_SECONDS = 60


class LiveEnv(simcord.Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=_TIMEOUT_SECONDS)
        self._latest: Interaction | None = None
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

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self._catch_up()
            deadline = asyncio.get_running_loop().time() + _TIMEOUT_SECONDS
            _run_due_virtual_callbacks(self._settlement_state(), deadline)

    def _catch_up(self) -> None:
        self.backend.advance_clock(max(0, (datetime.now(UTC) - self.now()).total_seconds()))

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
