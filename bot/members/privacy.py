"""Forgets a member, or a whole server, in a bot that is running."""

import logging
from collections.abc import Awaitable, Callable

from bot.matches.clocks.clock import MINUTE
from bot.matches.decisions import turns
from bot.matches.service import Matches
from bot.members.membership import Membership
from bot.members.preferences import MemberSettings, Preferences, ServerSettings
from bot.runtime.alarm import Alarm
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
        self._next_rewrite = Alarm(matches.time.now, self._allow_a_rewrite)

    async def resume(self) -> None:
        """Finishes an erasure that a crash cut short, or that was made while the bot was down."""
        await self._vacate_nameless_seats()
        await self._vacuum_after_erasure()

    def close(self) -> None:
        self._next_rewrite.cancel()

    async def forget_member(self, user_id: int) -> None:
        """Erases first, so that the messages which tell of their leaving cannot name them."""
        for hook in self.member_hooks:
            await hook(user_id)
        async with (
            self._matches.erasing(await self._store.games.naming(user_id)),
            self._preferences.uncached(MemberSettings, user_id),
        ):
            await self._store.erasure.member(user_id)
        await self._membership.open()
        await self._vacate_nameless_seats()
        await self._vacuum_after_erasure()

    async def forget_server(self, guild_id: int) -> None:
        for hook in self.server_hooks:
            await hook(guild_id)
        async with (
            self._matches.erasing(await self._store.erasure.games_in(guild_id)),
            self._preferences.uncached(ServerSettings, guild_id),
        ):
            await self._store.erasure.server(guild_id)
        await self._membership.open()
        await self._vacuum_after_erasure()

    async def _vacate_nameless_seats(self) -> None:
        for match_id, number in await self._store.erasure.nameless_seats():
            await self._matches.change(match_id, turns.vacate, number)

    async def _vacuum_after_erasure(self) -> None:
        if not await self._store.erasure.has_scraps() or self._next_rewrite.moment is not None:
            return
        self._next_rewrite.set_in(_SECONDS_BETWEEN_REWRITES)
        try:
            await self._store.erasure.rewrite_file()
        except StorageError as error:
            log.warning("the database is yet to be rewritten after an erasure: %s", error)

    def _allow_a_rewrite(self) -> None:
        self._tasks.start(self._vacuum_after_erasure(), "rewriting the database")
