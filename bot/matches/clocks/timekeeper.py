"""Running time, and the one timer that waits for the earliest deadline."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot.runtime.tasks import Tasks
from bot.store import Store
from bot.store.database import TRIAL_WRITE
from bot.store.errors import StorageError

log = logging.getLogger(__name__)

STARTING = "starting"
_STOPPING = "stopping"
_STORAGE = "storage"
_BACKLOG = "backlog"

_RETRY_SECONDS = 10.0
_SHORTEST_BEAT = 75.0
_BEATS_PER_WAIT = 16
"""Each beat stores the running time. A crash forgets what followed, in the players' favour."""
_TOLERATED_LATENESS = 5.0


class Timekeeper:
    """Running time stands still while there is any reason to pause, and between runs."""

    def __init__(
        self,
        store: Store,
        wall: Callable[[], datetime],
        tasks: Tasks,
        wake: Callable[[int], Awaitable[object]],
    ) -> None:
        self.wall = wall
        self._store = store
        self._tasks = tasks
        self._wake = wake
        self._pauses = {STARTING}
        self._counted = 0.0  # running time at `_since`
        self._since: datetime | None = None  # None while paused
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: float | None = None
        self._ticking = self._tick_again = False

    async def open(self) -> None:
        self._counted = await self._store.games.running_time()

    async def close(self) -> None:
        self.pause(_STOPPING)
        await self._beat()

    def is_running(self) -> bool:
        return not self._pauses

    async def check_health(self) -> bool:
        """Whether players can move: every shard is connected, and the database takes writes."""
        try:
            await self._store.database.write(())
        except StorageError:
            if _STORAGE not in self._pauses:  # or the next trial would be put off for ever
                self.storage_failed()
        return self._pauses <= {_BACKLOG}

    def now(self) -> float:
        if self._since is None:
            return self._counted
        running = self._counted + (self.wall() - self._since).total_seconds()
        if self._set_for is not None and running > self._set_for + _TOLERATED_LATENESS:
            # The timer should have rung long ago, so the machine was asleep.
            self._counted, self._since = self._set_for, self.wall()
            self._set_timer(self._set_for)
            return self._counted
        return running

    def on_the_wall(self, running_time: float) -> datetime:
        return self.wall() + timedelta(seconds=running_time - self.now())

    def pause(self, reason: str) -> None:
        self._counted, self._since = self.now(), None
        self._pauses.add(reason)
        self._cancel_timer()
        if _STORAGE in self._pauses and _STOPPING not in self._pauses:
            self._timer = asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._ring)

    def resume(self, reason: str) -> None:
        if reason in self._pauses:
            self._pauses.remove(reason)
            if not self._pauses:
                self._since = self.wall()
                self._ring()

    def set_backlog(self, exists: bool) -> None:
        """Nobody's time runs while messages queue for Discord's rate limit."""
        (self.pause if exists else self.resume)(_BACKLOG)

    def storage_failed(self) -> None:
        """Nobody can move, so nobody's time runs until a write succeeds."""
        self.pause(_STORAGE)

    def stored(self, wake_at: float | None) -> None:
        """A change was stored, and its game next needs the timer then."""
        self.resume(_STORAGE)
        if wake_at is None or self._pauses:
            return
        now = self.now()
        ring_at = min(wake_at, now + max(_SHORTEST_BEAT, (wake_at - now) / _BEATS_PER_WAIT))
        if self._set_for is None or ring_at < self._set_for:
            self._set_timer(max(now, ring_at))

    def _set_timer(self, ring_at: float) -> None:
        self._cancel_timer()
        delay = ring_at - self.now()
        self._timer = asyncio.get_running_loop().call_later(delay, self._ring)
        self._set_for = ring_at

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._set_for = None

    def _ring(self) -> None:
        self.now()  # notices a sleep
        self._cancel_timer()
        self._tick_again = True
        if not self._ticking:
            self._ticking = True
            self._tasks.start(self._tick(), "the timer")

    async def _tick(self) -> None:
        try:
            while self._tick_again:
                self._tick_again = False
                await self._beat()
                if not self._pauses:
                    await self._wake_due_games()
        except StorageError:
            self.storage_failed()
        finally:
            self._ticking = False

    async def _beat(self) -> None:
        # A beat alone is so small that it may fit where a move does not.
        trial = TRIAL_WRITE if _STORAGE in self._pauses else ()
        try:
            beat = self._store.games.noting_running_time(self.now())
            await self._store.database.write([beat, *trial])
        except StorageError:
            self.storage_failed()
        else:
            self.resume(_STORAGE)

    async def _wake_due_games(self) -> None:
        not_before = 0.0
        for match_id in await self._store.games.due(self.now()):
            try:
                await self._wake(match_id)
            except StorageError:
                raise
            except Exception:
                log.exception("game %d: its deadline failed", match_id)
                not_before = self.now() + _RETRY_SECONDS
        if (earliest := await self._store.games.earliest_wake()) is not None:
            self.stored(max(earliest, not_before))
