"""Forgets a member, or a whole server, in a bot that is running."""

from collections.abc import Awaitable, Callable, Iterator

from bot.matches.decisions import turns
from bot.matches.service import Matches
from bot.members.membership import Membership
from bot.members.preferences import MemberSettings, Preferences, ServerSettings
from bot.runtime.tasks import Tasks
from bot.runtime.worker import Worker

Hook = Callable[[int], Awaitable[object]]

_GAMES_A_WRITE = 25  # moves wait for each write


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
        # The database says what these have left to do, so a failed write or a crash loses none.
        self._vacating = Worker("taking the forgotten out of their games", self._vacate, tasks)
        self._sweeping = Worker("overwriting what was erased", self._store.erasure.sweep, tasks)

    def finish_erasures(self) -> None:
        """Also at a start, for those that a crash cut short or that were made meanwhile."""
        self._vacating.wake()
        self._sweeping.wake()

    async def forget_member(self, user_id: int) -> None:
        """Erases first, so that the messages which tell of their leaving cannot name them."""
        ended = await self._store.erasure.ended_games_of(user_id)
        for games in _a_few_at_a_time(ended):
            await self._store.erasure.clicks(games)
        for hook in self.member_hooks:
            await hook(user_id)
        async with (
            self._matches.erasing(await self._store.games.naming(user_id)),
            self._preferences.uncached(MemberSettings, user_id),
        ):
            await self._store.erasure.member(user_id, clicks_gone=ended)
        self.finish_erasures()
        await self._membership.open()

    async def forget_server(self, guild_id: int) -> None:
        for hook in self.server_hooks:
            await hook(guild_id)
        for games in _a_few_at_a_time(await self._store.erasure.games_in(guild_id)):
            async with self._matches.erasing(games):
                await self._store.erasure.games(games)
        async with (
            self._matches.erasing(await self._store.erasure.games_in(guild_id)),
            self._preferences.uncached(ServerSettings, guild_id),
        ):
            await self._store.erasure.server(guild_id)
        self.finish_erasures()
        await self._membership.open()

    async def _vacate(self) -> None:
        for match_id, number in await self._store.erasure.nameless_seats():
            await self._matches.change(match_id, turns.vacate, number)


def _a_few_at_a_time(games: list[int]) -> Iterator[list[int]]:
    return (games[first : first + _GAMES_A_WRITE] for first in range(0, len(games), _GAMES_A_WRITE))
