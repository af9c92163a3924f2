"""The one way in: every change locks its tournament, decides, is stored, and only then is told.

What a change entails, such as pairing a round or starting its games, is left to `_advance`. That
works from the rows alone, so it can be cut short anywhere and run again.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Concatenate, ParamSpec

from cachetools import TTLCache

from bot.matches.clocks.clock import HOUR
from bot.matches.match import Match
from bot.matches.refusals import Denied, Remedy
from bot.matches.service import CACHED_SECONDS, Matches
from bot.members.membership import Membership
from bot.pairing.admission import Admission, Venue
from bot.runtime.listeners import Listeners
from bot.runtime.locks import KeyedLock
from bot.runtime.tasks import Tasks
from bot.store.database import Statement
from bot.store.rows import Notice
from bot.store.tournament_rows import Announcement, News, Pairing, Phase
from bot.store.tournaments import TournamentStore
from bot.text.language import later
from bot.tournaments import breaks, entries, plans, results, rounds, rows
from bot.tournaments.change import Change, Now
from bot.tournaments.games import Games
from bot.tournaments.timer import Timer
from bot.tournaments.tournament import MOST_OPEN_IN_A_SERVER, Tournament

Details = ParamSpec("Details")

_CACHED_TOURNAMENTS = 500
_SECONDS_TO_FINISH = 1
_LONGEST_WAIT_SECONDS = HOUR  # since a timed start is on the wall clock, which may be set meanwhile


class UnknownTournament(Denied):
    def __init__(self) -> None:
        super().__init__(later("I don't know that tournament."), Remedy.LIST_TOURNAMENTS)


class Tournaments:
    def __init__(self, matches: Matches, admission: Admission, membership: Membership) -> None:
        self.store = TournamentStore(matches.store.database)
        self.tasks = Tasks()
        self.listeners: Listeners[[Tournament]] = Listeners()
        self._games = Games(matches, admission, self.store)
        self._membership = membership
        self._timer = Timer(matches.time, self.tasks, self._advance)
        self._cache: TTLCache[int, Tournament] = TTLCache(_CACHED_TOURNAMENTS, CACHED_SECONDS)
        self._lock = KeyedLock()
        self._creating = asyncio.Lock()

    async def resume(self) -> None:
        """Looks at each tournament that has work, since a crash may have lost a game's news."""
        self._timer.start()
        for id in await self.store.with_work():
            self._timer.wake(id)

    def stop(self) -> None:
        """Nothing more moves on, until the next run."""
        self._timer.stop()

    async def close(self) -> None:
        self.stop()
        await self.tasks.finish(_SECONDS_TO_FINISH)

    def now(self) -> Now:
        return self._timer.now()

    async def get(self, id: int) -> Tournament:
        if tournament := self._cache.get(id):
            return tournament
        async with self._lock(id):
            return await self._load(id)

    async def in_server(self, guild_id: int) -> list[Tournament]:
        """The open ones first, and then the latest, all without their entrants and pairings."""
        return [rows.from_rows(row) for row in await self.store.in_server(guild_id)]

    async def create(self, plan: plans.Plan, venue: Venue) -> Tournament:
        async with self._creating:
            now = self.now()
            tournament = plans.new_tournament(await self.store.next_id(), plan, venue, now.wall)
            change = Change(tournament, now)
            if await self.store.count_open(venue.guild_id) >= MOST_OPEN_IN_A_SERVER:
                raise Denied(
                    later("This server has {limit} open tournaments, which is the limit."),
                    limit=MOST_OPEN_IN_A_SERVER,
                )
            change.new_version()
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

    async def check(
        self,
        id: int,
        decide: Callable[Concatenate[Change, Details], None],
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> None:
        """Raises the Refusal that `change` would, and changes nothing."""
        decide(Change(await self.get(id), self.now()), *args, **kwargs)

    async def announced(self, id: int, news: Announcement) -> None:
        """A front end has said it. A live tournament's games wait for this after each call."""
        dropping = self.store.dropping_announcement(id, news)
        async with self._lock(id):
            change = Change(await self._load(id), self.now())
            if news.kind is News.CALL:
                unsent = await self.store.announcements(id)
                if sum(other.kind is News.CALL for other in unsent) == 1:
                    breaks.note_call_sent(change)
            if change.tournament is change.before:
                await self.store.database.write([dropping])
            else:
                await self._commit(change, dropping)

    def match_changed(self, match: Match, notices: Sequence[Notice]) -> None:
        """Hears of every move, and looks further only where the tournament may have to act."""
        if match.is_damaged:  # it may no longer know its own tournament
            self.tasks.start(self._wake_tournament_of(match.id), f"game {match.id}: its tournament")
        elif match.event:
            known = self._cache.get(id := int(match.event))
            may_have_had_trouble = not known or any(
                pairing.trouble for pairing in known.pending if pairing.match_id == match.id
            )
            if not match.is_open or match.clock.held_since is not None or may_have_had_trouble:
                self._timer.wake(id)

    async def _wake_tournament_of(self, match_id: int) -> None:
        if id := await self.store.of_match(match_id):
            self._timer.wake(id)

    async def member_left(self, guild_id: int, user_id: int) -> None:
        for tournament in await self.in_server(guild_id):
            if tournament.is_open:
                await self.change(tournament.id, entries.withdraw_departed, [user_id])

    async def forget(self, user_id: int) -> None:
        """Withdraws the member and erases who they were, in one transaction. Their results stay."""
        ids = await self.store.naming(user_id)
        async with self._lock.all_of(ids):
            withdrawals: list[Statement] = []
            for id in ids:
                change = Change(await self._load(id), self.now())
                if change.tournament.is_open:
                    entries.withdraw_departed(change, [user_id])
                    change.new_version()  # its message may show their name
                    withdrawals += rows.saving(self.store, change)
            await self.store.database.write([*withdrawals, *self.store.erasing_member(user_id)])
            self._reload(ids)

    async def forget_server(self, guild_id: int) -> None:
        ids = [row.id for row in await self.store.in_server(guild_id)]
        async with self._lock.all_of(ids):
            await self.store.erase_server(guild_id)
            self._reload(ids)

    def _reload(self, ids: Sequence[int]) -> None:
        """The caller holds their locks, so that no change writes back what the cache knew."""
        for id in ids:
            self._cache.pop(id, None)
            self._timer.cancel(id)
            self._timer.wake(id)

    async def _advance(self, id: int) -> None:
        with suppress(UnknownTournament):  # its server has been erased
            departed = await self._departed(await self.get(id))
            async with self._lock(id):
                await self._advance_locked(id, departed)

    async def _advance_locked(self, id: int, departed: set[int]) -> None:
        change, waits = await self._begin(id)
        entries.withdraw_departed(change, departed)
        before = change.tournament
        is_starting = before.phase is Phase.SIGN_UP and rounds.is_due(before, change.now)
        ratings = await self._games.ratings(before) if is_starting else {}
        may_begin = await asyncio.to_thread(rounds.advance, change, ratings)
        await self._save(change)
        await self._games.follow_decisions(change.tournament)
        if may_begin:
            for pairing in change.tournament.unstarted:
                await self._start_game(id, pairing)
        await self._wait(id, waits)

    async def _departed(self, tournament: Tournament) -> set[int]:
        """Discord does not say when a member leaves, so it is asked before each round."""
        if not rounds.is_due(tournament, self.now()):
            return set()
        users = {tournament.entrants[number].user_id or 0 for number in tournament.active}
        return users - await self._membership.present(tournament.guild_id, users)

    async def _start_game(self, id: int, pairing: Pairing) -> None:
        change = Change(await self._load(id), self.now())

        def linking(match_id: int) -> list[Statement]:
            change.put_pairings(pairing._replace(match_id=match_id))
            return rows.saving(self.store, change)

        await self._games.start(change.tournament, pairing, linking)
        self._cache[id] = change.tournament

    async def _wait(self, id: int, waits: Sequence[float]) -> None:
        """Sets the alarm of an open tournament, and notes that a closed one has no work left."""
        change = Change(await self._load(id), self.now())
        if change.tournament.is_open:
            own_wait = rounds.seconds_to_wait(change.tournament, change.now)
            waits = [*waits, _LONGEST_WAIT_SECONDS, *([] if own_wait is None else [own_wait])]
            self._timer.wake_in(id, min(waits))
        else:
            change.set_unseen(has_work=False)
            await self._save(change)
            self._timer.cancel(id)
        self.listeners.tell(change.tournament)

    async def _begin(self, id: int) -> tuple[Change, list[float]]:
        """A change that has the latest results, and the seconds until each held game is trouble."""
        change = Change(await self._load(id), self.now())
        if change.tournament.phase is not Phase.RUNNING:
            return change, []
        reports, waits = await self._games.reports(change.tournament)
        results.collect(change, reports)
        entries.note_moves(change, await self._games.new_movers(change.tournament))
        return change, waits

    async def _commit(self, change: Change, *also: Statement) -> None:
        change.set_unseen(has_work=True)
        await self._save(change, *also)
        self.listeners.tell(change.tournament)
        self._timer.wake(change.tournament.id)

    async def _save(self, change: Change, *also: Statement) -> None:
        if change.tournament is not change.before:
            await self.store.database.write([*rows.saving(self.store, change), *also])
            self._cache[change.tournament.id] = change.tournament

    async def _load(self, id: int) -> Tournament:
        if tournament := self._cache.get(id):
            return tournament
        if not 0 < id < 2**63 or not (stored := await self.store.load(id)):
            raise UnknownTournament
        tournament = self._cache[id] = rows.from_rows(*stored)
        return tournament
