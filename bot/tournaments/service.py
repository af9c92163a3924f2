"""The one way in: every change locks its tournament, decides, is stored, and only then is told.

What a change entails, such as pairing a round or starting its games, is left to `_advance`. That
works from the rows alone, so it can be cut short anywhere and run again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from math import ceil
from typing import Concatenate, ParamSpec

from cachetools import TTLCache

from bot.matches.clocks.clock import HOUR
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.matches.service import CACHED_SECONDS, Matches
from bot.members.membership import Membership
from bot.pairing.admission import Admission, Venue
from bot.runtime.listeners import Listeners
from bot.runtime.locks import KeyedLock
from bot.runtime.tasks import Tasks
from bot.store.database import Statement
from bot.store.rows import Notice
from bot.store.tournament_rows import Pairing, Phase
from bot.store.tournaments import TournamentStore
from bot.text.language import later
from bot.tournaments import entries, plans, results, rounds, rows
from bot.tournaments.change import Change
from bot.tournaments.games import Games
from bot.tournaments.timer import Timer
from bot.tournaments.tournament import MOST_OPEN_IN_A_SERVER, Tournament

Details = ParamSpec("Details")

_CACHED_TOURNAMENTS = 500
_SECONDS_TO_FINISH = 1


class UnknownTournament(Denied):
    def __init__(self) -> None:
        super().__init__(later("I don't know that tournament. `/tournament list` shows them."))


class Tournaments:
    def __init__(self, matches: Matches, admission: Admission, membership: Membership) -> None:
        self.store = TournamentStore(matches.store.database)
        self.tasks = Tasks()
        self.listeners: Listeners[[Tournament]] = Listeners()
        self._games = Games(matches, admission, self.store)
        self._membership = membership
        self._timer = Timer(self.store, matches.time.wall, self.tasks, self._advance)
        self._cache: TTLCache[int, Tournament] = TTLCache(_CACHED_TOURNAMENTS, CACHED_SECONDS)
        self._lock = KeyedLock()
        self._creating = asyncio.Lock()

    async def resume(self) -> None:
        await self._timer.start()

    def stop(self) -> None:
        """Nothing more moves on, until the next run."""
        self._timer.stop()

    async def close(self) -> None:
        self.stop()
        await self.tasks.finish(_SECONDS_TO_FINISH)

    async def get(self, id: int) -> Tournament:
        if tournament := self._cache.get(id):
            return tournament
        async with self._lock(id):
            return await self._load(id)

    async def in_server(self, guild_id: int) -> list[Tournament]:
        """Without their entrants and pairings. The open ones first, and then the latest."""
        return [rows.from_rows(row) for row in await self.store.in_server(guild_id)]

    async def create(self, plan: plans.Plan, venue: Venue) -> Tournament:
        async with self._creating:
            now = self._timer.now()
            change = Change(plans.blank(await self.store.next_id(), plan, venue, now), now)
            if await self.store.count_open(venue.guild_id) >= MOST_OPEN_IN_A_SERVER:
                raise Denied(
                    later("This server has {limit} open tournaments, which is the limit."),
                    limit=MOST_OPEN_IN_A_SERVER,
                )
            change.touch()
            await self._commit(change)
            return change.tournament

    async def change(
        self,
        id: int,
        decide: Callable[Concatenate[Change, Details], None],
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> Tournament:
        """Raises the decision's Refusal, or StorageError, and then nothing has changed."""
        async with self._lock(id):
            change, _ = await self._begin(id)
            decide(change, *args, **kwargs)
            if change.tournament is not change.before:
                await self._commit(change)
            return change.tournament

    def match_changed(self, match: Match, notices: Sequence[Notice]) -> None:
        """Hears of every move, and looks further only where the tournament may have to act."""
        if match.event:
            known = self._cache.get(id := int(match.event))
            may_be_back = not known or any(
                p.trouble for p in known.pending if p.match_id == match.id
            )
            if not match.is_open or match.clock.held_since is not None or may_be_back:
                self._timer.wake(id)

    async def member_left(self, guild_id: int, user_id: int) -> None:
        for tournament in await self.in_server(guild_id):
            if tournament.is_open:
                await self.change(tournament.id, entries.lose, [user_id])

    async def forget(self, user_id: int) -> None:
        """Withdraws the member, and erases who they were. Their results stay."""
        known_to = await self.store.naming(user_id)
        await self._erasing(known_to, self.store.erase_member(user_id))
        for id in known_to:
            if (await self.get(id)).is_open:
                await self.change(id, Change.touch)

    async def forget_server(self, guild_id: int) -> None:
        known = [row.id for row in await self.store.in_server(guild_id)]
        await self._erasing(known, self.store.erase_server(guild_id))

    async def _erasing(self, ids: Sequence[int], erase: Awaitable[None]) -> None:
        """Under the locks, so that no change writes anything back from a cached tournament."""
        async with self._lock.all_of(ids):
            for id in ids:
                self._cache.pop(id, None)
            await erase

    async def _advance(self, id: int) -> None:
        with suppress(UnknownTournament):  # its server has been erased
            await self._advance_without(id, await self._gone(await self.get(id)))

    async def _advance_without(self, id: int, gone: set[int]) -> None:
        async with self._lock(id):
            change, waits = await self._begin(id)
            entries.lose(change, gone)
            before = change.tournament
            is_starting = before.phase is Phase.SIGN_UP and rounds.is_due(before, change.at)
            ratings = await self._games.ratings(before) if is_starting else {}
            await asyncio.to_thread(rounds.advance, change, ratings)
            await self._save(change)
            await self._games.end_needless(change.tournament)
            if change.tournament.is_open:
                for pairing in change.tournament.pending:
                    if not pairing.match_id:
                        await self._start_game(id, pairing)
            await self._sleep(id, waits)

    async def _gone(self, tournament: Tournament) -> set[int]:
        """Discord does not say when a member leaves, so it is asked before each round."""
        if not rounds.is_due(tournament, self._timer.now()):
            return set()
        users = {tournament.entrants[number].user_id or 0 for number in tournament.active}
        return users - await self._membership.present(tournament.guild_id, users)

    async def _start_game(self, id: int, pairing: Pairing) -> None:
        change = Change(await self._load(id), self._timer.now())

        def linking(match_id: int) -> list[Statement]:
            change.put_pairings(pairing._replace(match_id=match_id))
            return rows.saving(self.store, change)

        await self._games.start(change.tournament, pairing, linking)
        self._cache[id] = change.tournament

    async def _sleep(self, id: int, waits: Sequence[float]) -> None:
        """Notes when to look again. Until this is stored, the tournament is due."""
        change = Change(await self._load(id), now := self._timer.now())
        moments = (rounds.next_due(change.tournament), *(now + ceil(w) for w in waits), now + HOUR)
        change.wake_at(min(filter(None, moments)) if change.tournament.is_open else None)
        await self._save(change)
        self._timer.ring_by(change.tournament.wake_at)
        self.listeners.tell(change.tournament)

    async def _begin(self, id: int) -> tuple[Change, list[float]]:
        """With the latest results, so that nothing is decided in ignorance of one."""
        change = Change(await self._load(id), self._timer.now())
        if change.tournament.phase is not Phase.RUNNING:
            return change, []
        reports, waits = await self._games.reports(change.tournament)
        results.collect(change, reports)
        return change, waits

    async def _commit(self, change: Change) -> None:
        change.wake_at(change.at)
        await self._save(change)
        self.listeners.tell(change.tournament)
        self._timer.wake(change.tournament.id)

    async def _save(self, change: Change) -> None:
        if change.tournament is not change.before:
            await self.store.database.write(rows.saving(self.store, change))
            self._cache[change.tournament.id] = change.tournament

    async def _load(self, id: int) -> Tournament:
        if tournament := self._cache.get(id):
            return tournament
        if not 0 < id < 2**63 or not (stored := await self.store.load(id)):
            raise UnknownTournament
        tournament = self._cache[id] = rows.from_rows(*stored)
        return tournament
