"""Erases a server some days after it has removed the bot, if the operator has asked for that."""

import logging
from collections.abc import Collection

from bot.matches.clocks.clock import DAY, HOUR, MINUTE
from bot.matches.service import Matches
from bot.members.privacy import Privacy
from bot.runtime.alarm import Alarm
from bot.runtime.tasks import Tasks
from bot.runtime.worker import Worker

log = logging.getLogger(__name__)


class Retention:
    def __init__(self, matches: Matches, privacy: Privacy, days: int, tasks: Tasks) -> None:
        self._time = matches.time
        self._store = matches.store.departures
        self._privacy = privacy
        self._days = days
        self._unsaved: dict[int, bool] = {}  # by server, whether it has the bot
        self._saving = Worker("noting which servers have the bot", self._save, tasks)
        self._tasks = tasks
        self._alarm = Alarm(self._now, self._ring)

    async def take_stock(self, current: Collection[int]) -> None:
        """With every server that the bot is in, after a time in which it heard of no change."""
        removed = (await self._store.removals()).keys()
        left = await self._store.known_servers() - removed - set(current)
        self.note(left=left, joined=removed & set(current))

    def note(self, *, left: Collection[int] = (), joined: Collection[int] = ()) -> None:
        """Until it is stored, it is remembered: a server that is back must never be erased."""
        self._unsaved |= dict.fromkeys(left, False) | dict.fromkeys(joined, True)
        self._saving.wake()

    def close(self) -> None:
        self._alarm.cancel()

    async def _save(self) -> None:
        news = dict(self._unsaved)
        left, joined = ([id for id in news if news[id] == has_bot] for has_bot in (False, True))
        await self._store.note_servers(left, joined, self._now())
        self._unsaved = dict(self._unsaved.items() - news.items())
        await self._wait_for_the_next()

    async def _due_dates(self) -> dict[int, float]:
        if not self._days:
            return {}
        return {
            id: since + self._days * DAY for id, since in (await self._store.removals()).items()
        }

    async def _wait_for_the_next(self) -> None:
        if dates := await self._due_dates():
            # Never at once: after a start, the messages of its games are still being looked at.
            self._alarm.set_in(max(MINUTE, min(dates.values()) - self._now()))

    def _ring(self) -> None:
        self._alarm.set_in(HOUR)  # should this attempt fail
        if self._time.is_running():  # or the server may be back, unheard
            self._tasks.start(self._erase_those_due(), "erasing removed servers")

    async def _erase_those_due(self) -> None:
        # Looked up afresh each time, since a server may come back while another is being erased.
        while guild_id := await self._next_due():
            await self._privacy.forget_server(guild_id)
            log.info("erased a server that removed the bot %d days ago or more", self._days)
        self._alarm.cancel()
        await self._wait_for_the_next()

    async def _next_due(self) -> int | None:
        due = (id for id, date in (await self._due_dates()).items() if date <= self._now())
        return next((id for id in due if id not in self._unsaved), None)

    def _now(self) -> float:
        return self._time.wall().timestamp()
