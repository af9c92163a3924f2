"""The one way in: every change locks its match, decides, is stored, and only then is told."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Concatenate, ParamSpec

from cachetools import TTLCache

from bot.matches import rows
from bot.matches.change import Change
from bot.matches.clocks import deadlines, vacations
from bot.matches.clocks.timekeeper import Timekeeper
from bot.matches.match import Match
from bot.matches.refusals import UnknownGame
from bot.runtime.listeners import Listeners
from bot.runtime.locks import KeyedLock
from bot.runtime.tasks import Tasks
from bot.store import Store
from bot.store.database import Statement
from bot.store.errors import StorageError
from bot.store.rows import Notice, Status
from bot.store.vacations import VacationStore

log = logging.getLogger(__name__)

Details = ParamSpec("Details")
Rate = Callable[[Match], Awaitable[tuple[Match, list[Statement]]]]
"""Gives a finished match its rating changes, and says what to store with its last entry."""

CACHED_GAMES = 20_000
CACHED_SECONDS = 20 * 60
"""Memory follows the games that are being played, and not all that ever were."""
_ENTRIES_READ_AT_ONCE = 30  # a longer log is replayed in a thread, so as not to hold up clicks


class Matches:
    def __init__(
        self, store: Store, wall: Callable[[], datetime], random: Random, tasks: Tasks, rate: Rate
    ) -> None:
        self.store = store
        self.vacations = VacationStore(store.database)
        self.listeners: Listeners[[Match, Sequence[Notice]]] = Listeners()
        self.erased: Listeners[[Collection[int]]] = Listeners()
        """Each hears of games that are gone, or that have lost the name of one of their people."""
        self.time = Timekeeper(store, wall, tasks, self.change)
        self._random = random
        self._rate = rate
        self._tasks = tasks
        self._cache: TTLCache[int, Match] = TTLCache(CACHED_GAMES, CACHED_SECONDS)
        self._lock = KeyedLock()
        self._known_damaged: set[int] = set()  # so that each is logged once
        # Two games that end together may share a player, and both must count.
        self._rating = asyncio.Lock()

    async def get(self, match_id: int) -> Match:
        if match := self._cache.get(match_id):
            return match
        async with self._lock(match_id):
            return await self._load(match_id)

    def in_memory(self, match_id: int) -> Match | None:
        return self._cache.get(match_id)

    async def take_up_mended_games(self) -> None:
        """At a start: a game that was set aside goes on if its log replays again."""
        for match in await self.get_all(await self.store.games.set_aside()):
            if not match.is_damaged:
                await self.change(match.id, Change.restart_clock)

    async def get_all(self, games: Iterable[int]) -> list[Match]:
        return [await self.get(match_id) for match_id in games]

    async def change(
        self,
        match_id: int,
        decide: Callable[Concatenate[Change, Details], None],
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> Match:
        """Raises the decision's Refusal, or StorageError, and then nothing has changed."""

        async def locked() -> Match:
            async with self._lock(match_id):
                change = self._begin(await self._load(match_id))
                decide(change, *args, **kwargs)
                await self._commit(change)
                return self._tell(change)

        return await self._tasks.shielded(locked())

    async def create(
        self,
        blank: Match,
        decide: Callable[[Change], None],
        numbered: Callable[[int], object] | None = None,
        moves: int = 0,
    ) -> Match:
        """Nothing may be tied to the id before `numbered` hears it: a failed write frees it.

        `moves` is how many the decision logs.
        """

        async def store_and_tell() -> Match:
            await self._commit(change)
            if numbered:
                numbered(blank.id)
            return self._tell(change)

        change = self._begin(blank)
        if moves > _ENTRIES_READ_AT_ONCE:
            await asyncio.to_thread(decide, change)
        else:
            decide(change)
        return await self._tasks.shielded(store_and_tell())

    @asynccontextmanager
    async def erasing(self, match_ids: Collection[int]) -> AsyncIterator[None]:
        """Holds the games' locks, so that no change writes back what a cached match knew."""
        async with self._lock.all_of(match_ids):
            for match_id in match_ids:
                self._cache.pop(match_id, None)
            yield
        self.erased.tell(match_ids)

    async def _load(self, match_id: int) -> Match:
        if match := self._cache.get(match_id):
            return match
        if not 0 < match_id < 2**63 or not (stored := await self.store.games.load(match_id)):
            raise UnknownGame
        try:
            if len(stored[1]) > _ENTRIES_READ_AT_ONCE:
                match = await asyncio.to_thread(rows.from_rows, *stored)
            else:
                match = rows.from_rows(*stored)
        except Exception as error:
            match = rows.damaged(*stored)
            await self._set_aside(match, Status(stored[0].status), error)
        if match.status is Status.FINISHED:
            match = replace(match, rating_changes=await self.store.results.changes_in(match_id))
            if match.level_played_alone:
                wins = await self.store.results.wins_in_a_row_at(match_id)
                match = replace(match, wins_in_a_row=wins)
        self._cache[match_id] = match
        return match

    async def _set_aside(self, match: Match, stored_as: Status, error: Exception) -> None:
        """An open game's row then says so, which keeps the timer and the computer from it."""
        if stored_as is Status.SET_ASIDE or match.id in self._known_damaged:
            return
        self._known_damaged.add(match.id)
        level = logging.ERROR if match.is_open else logging.WARNING
        # The error's own text may name hidden tiles.
        log.log(level, "game %d: its log does not replay (%s)", match.id, type(error).__name__)
        if match.is_open:
            try:
                await self.store.database.write([self.store.games.setting_aside(match.id)])
            except StorageError:
                self._known_damaged.remove(match.id)
                raise
            self.listeners.tell(match, ())

    def _begin(self, match: Match) -> Change:
        return Change(match, self.time.wall().timestamp(), self.time.now(), self._random)

    async def _commit(self, change: Change) -> None:
        if change.match.game and not change.before.game:
            await vacations.hold_for_those_away(self.vacations, change)
        change.settle()
        if not (change.before.is_open and change.match.status is Status.FINISHED):
            return await self._save(change)
        async with self._rating:
            change.match, recorded = await self._rate(change.match)
            change.also += recorded
            return await self._save(change)

    async def _save(self, change: Change) -> None:
        match, before, store = change.match, change.before, self.store
        if match is before:
            return
        wake_at = deadlines.wake_at(change)
        participants = rows.participant_rows(match) - rows.participant_rows(before)
        statements = [
            *store.games.saving(rows.game_row(match, wake_at), change.entries, participants),
            *(store.outbox.saving_notice(match.id, notice) for notice in change.notices),
            store.games.noting_running_time(change.running_time),
            *change.also,
        ]
        try:
            await store.database.write(statements)
        except StorageError as error:
            log.error("game %d: a change could not be stored: %s", match.id, error)
            self.time.storage_failed()
            raise
        self._cache[match.id] = match
        self.time.stored(wake_at)
        _report(change)

    def _tell(self, change: Change) -> Match:
        if change.match is not change.before:
            self.listeners.tell(change.match, change.notices)
        return change.match


def _report(change: Change) -> None:
    """Logs the kinds of entry only: their data holds hidden tiles."""
    match = change.match
    milestone = any(entry.kind not in ("move", "deal") for entry in change.entries)
    if change.entries:
        level = logging.INFO if milestone or not match.is_open else logging.DEBUG
        kinds = ", ".join(entry.data.get("what", entry.kind) for entry in change.entries)
        log.log(level, "game %d: %s; now %s at v%d", match.id, kinds, match.status, match.version)
