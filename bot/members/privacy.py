"""Forgets a member, or a whole server, in a bot that is running."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager

from bot.matches.clocks.clock import MINUTE
from bot.matches.decisions import turns
from bot.matches.service import Matches
from bot.members.membership import Membership
from bot.members.preferences import MemberSettings, Preferences, ServerSettings
from bot.runtime.tasks import Tasks
from bot.store.errors import StorageError

log = logging.getLogger(__name__)

Hook = Callable[[int], Awaitable[object]]

_SECONDS_BETWEEN_REWRITES = 10 * MINUTE  # moves wait for one, and anyone can ask to be forgotten


class Privacy:
    def __init__(
        self, matches: Matches, preferences: Preferences, membership: Membership, tasks: Tasks
    ) -> None:
        # Awaited before the rows go, for whatever else keeps people or servers in memory.
        self.member_hooks: list[Hook] = []
        self.server_hooks: list[Hook] = []
        self._matches = matches
        self._store = matches.store
        self._preferences = preferences
        self._membership = membership
        self._tasks = tasks
        self._next_rewrite: asyncio.TimerHandle | None = None

    async def resume(self) -> None:
        """Finishes an erasure that a crash cut short, or that was made while the bot was down."""
        await self._vacate_nameless_seats()
        await self._remove_scraps()

    def close(self) -> None:
        if self._next_rewrite:
            self._next_rewrite.cancel()

    async def forget_member(self, user_id: int) -> None:
        """Erases first, so that the messages which tell of their leaving cannot name them."""
        for hook in self.member_hooks:
            await hook(user_id)
        async with (
            self._uncached(await self._store.games.naming(user_id)),
            self._preferences.uncached(MemberSettings, user_id),
        ):
            await self._store.erasure.member(user_id)
        await self._membership.open()
        await self._vacate_nameless_seats()
        await self._remove_scraps()

    async def forget_server(self, guild_id: int) -> None:
        for hook in self.server_hooks:
            await hook(guild_id)
        async with (
            self._uncached(await self._store.erasure.games_in(guild_id)),
            self._preferences.uncached(ServerSettings, guild_id),
        ):
            await self._store.erasure.server(guild_id)
        await self._membership.open()
        await self._remove_scraps()

    async def _vacate_nameless_seats(self) -> None:
        for match_id, number in await self._store.erasure.nameless_seats():
            await self._matches.change(match_id, turns.vacate, number)

    async def _remove_scraps(self) -> None:
        if not await self._store.erasure.has_scraps() or self._next_rewrite:
            return
        loop = asyncio.get_running_loop()
        self._next_rewrite = loop.call_later(_SECONDS_BETWEEN_REWRITES, self._allow_a_rewrite)
        try:
            await self._store.erasure.rewrite_file()
        except StorageError as error:
            log.warning("the database is yet to be rewritten after an erasure: %s", error)

    def _allow_a_rewrite(self) -> None:
        self._next_rewrite = None
        self._tasks.start(self._remove_scraps(), "rewriting the database")

    @asynccontextmanager
    async def _uncached(self, match_ids: Iterable[int]) -> AsyncIterator[None]:
        """Holds the games' locks, so that no change writes back what a cached match knew."""
        async with AsyncExitStack() as locks:
            for match_id in sorted(match_ids):
                await locks.enter_async_context(self._matches.lock(match_id))
                self._matches.evict(match_id)
            yield
