"""Running time, and the one timer that waits for the earliest deadline."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextvars import copy_context
from datetime import datetime
from math import inf

from bot.matches.change import Change
from bot.matches.clocks import deadlines
from bot.matches.clocks.clock import ATTENTION_SECONDS
from bot.runtime.alarm import Alarm
from bot.runtime.listeners import Listeners
from bot.runtime.tasks import Tasks
from bot.runtime.worker import Worker
from bot.store import Store
from bot.store.database import TRIAL_WRITE
from bot.store.errors import StorageError

log = logging.getLogger(__name__)

STARTING = "starting"
_STOPPING = "stopping"
_STORAGE = "storage"

_RETRY_SECONDS = 10.0
_SHORTEST_BEAT = 75.0
_BEATS_PER_WAIT = 16
"""Each beat stores the running time. A crash forgets what followed, in the players' favour."""
_TOLERATED_LATENESS = 5.0


class Timekeeper:
    """Running time stands still while there is any reason to pause, and between runs.

    It is counted on the monotonic clock, so setting the wall clock gives and takes no time.
    """

    def __init__(
        self,
        store: Store,
        wall: Callable[[], datetime],
        tasks: Tasks,
        change: Callable[[int, Callable[[Change], None]], Awaitable[object]],
    ) -> None:
        self.wall = wall
        self.listeners: Listeners[[]] = Listeners()  # told when running time stops or starts
        self._store = store
        self._change = change
        self._pauses = {STARTING}
        self._counted = 0.0  # running time at `_since`
        self._since: float | None = None  # on the monotonic clock, and None while paused
        self._context = copy_context()
        self._ticker = Worker("the timer", self._tick, tasks, _RETRY_SECONDS)
        self._alarm = Alarm(self._elapsed, self._ring)
        self._next_trial = Alarm(self._monotonic, self._ticker.wake)  # of a failing database
        self._stood_still = True  # for long, since the games were last looked at
        self._paused_at = inf  # on the monotonic clock
        self._expected_by = inf  # the running time by which the alarm will have rung

    async def open(self) -> None:
        self._context = copy_context()
        self._counted = await self._store.games.running_time()

    async def close(self) -> None:
        self.pause(_STOPPING)
        await self._beat()

    def is_running(self) -> bool:
        return not self._pauses

    async def check_connection(self) -> str | None:
        waits = sorted(self._pauses - {_STORAGE})
        return f"not connected ({', '.join(waits)})" if waits else None

    async def check_storage(self) -> str | None:
        database = self._store.database
        try:
            await database.write(())
        except StorageError:
            if _STORAGE not in self._pauses:  # or the next trial would be put off for ever
                self.storage_failed()
        if _STORAGE in self._pauses:
            return f"moves can't be stored ({database.last_failure})"
        return None

    def now(self) -> float:
        if self._elapsed() > self._expected_by + _TOLERATED_LATENESS:
            # The alarm should have rung long ago, so the machine was asleep.
            self._counted, self._since = self._expected_by, self._monotonic()
            self._alarm.set_for(self._expected_by)
            self._stood_still = True
        return self._elapsed()

    def pause(self, reason: str) -> None:
        self._counted, self._since = self.now(), None
        was_running = self.is_running()
        self._pauses.add(reason)
        if was_running:
            self._paused_at = self._monotonic()
            self.listeners.tell()
        self._cancel_alarm()
        self._next_trial.cancel()
        if _STORAGE in self._pauses and _STOPPING not in self._pauses:
            self._next_trial.set_in(_RETRY_SECONDS)

    def resume(self, reason: str) -> None:
        if reason in self._pauses:
            self._pauses.remove(reason)
            if not self._pauses:
                self._since = self._monotonic()
                self._stood_still |= self._since - self._paused_at > ATTENTION_SECONDS
                self.listeners.tell()
                self._ring()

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
        self._expected_by = min(self._expected_by, max(now, ring_at))
        self._alarm.ring_by(self._expected_by)

    def _monotonic(self) -> float:
        # A simulator replaces this clock in the bot's own context only, and others call in.
        return self._context.run(time.monotonic)

    def _elapsed(self) -> float:
        return self._counted + (0 if self._since is None else self._monotonic() - self._since)

    def _cancel_alarm(self) -> None:
        self._alarm.cancel()
        self._expected_by = inf

    def _ring(self) -> None:
        self.now()  # notices a sleep
        self._cancel_alarm()
        self._ticker.wake()

    async def _tick(self) -> None:
        try:
            await self._beat()
            if not self._pauses:
                await self._wake_due_games()
        except StorageError:
            self.storage_failed()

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
        if self._stood_still:
            due_by = self.now() + deadlines.LONGEST_LIVE_LAST_CALL
            for match_id in await self._store.games.nearly_out_of_time(due_by):
                await self._change(match_id, deadlines.warn_after_a_break)
            self._stood_still = False
        not_before = 0.0
        for match_id in await self._store.games.due(self.now()):
            try:
                await self._change(match_id, deadlines.wake)
            except StorageError:
                raise
            except Exception:
                log.exception("game %d: its deadline failed", match_id)
                not_before = self.now() + _RETRY_SECONDS
        if (earliest := await self._store.games.earliest_wake()) is not None:
            self.stored(max(earliest, not_before))
