"""Who is still in a server. Discord announces no departure, so it is asked when that matters."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass

from cachetools import TTLCache

from bot.matches.clocks.clock import MINUTE, Pace
from bot.matches.decisions import turns
from bot.matches.match import Match, Person
from bot.matches.refusals import Denied, MemberText
from bot.matches.service import Matches
from bot.runtime.tasks import Tasks
from bot.store.rows import NO_SERVER, Notice, NoticeKind
from bot.text.language import later


@dataclass(frozen=True)
class Presence:
    """What Discord says of a member who is in a server."""

    can_see: Callable[[int], bool]  # the channel with this id
    is_timed_out: bool  # by a moderator


LookUp = Callable[[int, int], Awaitable[Presence | None]]
"""Asks Discord for a server's member, and gives None if they are gone. May raise Unanswered."""

TRUSTED_SECONDS = 5 * MINUTE
_SECONDS_AFTER_SILENCE = 30
_CACHED = 20_000
_RETURNS_CHECKED = 5  # at each look at a ranking


class Unanswered(Exception):
    """Discord cannot say at the moment, so what was known before still counts."""


class Membership:
    def __init__(self, matches: Matches, look_up: LookUp, tasks: Tasks) -> None:
        self.departure_hooks: list[Callable[[int, int], Awaitable[object]]] = []
        """Each gets the server's id and the member's, in the background, perhaps repeatedly."""
        self._matches = matches
        self._store = matches.store.departures
        self._look_up = look_up
        self._tasks = tasks
        self._departed: set[tuple[int, int]] = set()
        self._answers: TTLCache[tuple[int, int], Presence | None]
        self._answers = TTLCache(_CACHED, TRUSTED_SECONDS, self._now)
        self._silent: TTLCache[int, bool] = TTLCache(_CACHED, _SECONDS_AFTER_SILENCE, self._now)

    async def open(self) -> None:
        """Also after an erasure, so that memory holds no more than the database."""
        self._answers.clear()
        self._departed = await self._store.members()

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        await self._ask(guild_id, user_id)
        return not self.has_left(guild_id, user_id)

    def has_left(self, guild_id: int, user_id: int) -> bool:
        """As far as is known, without asking."""
        return (guild_id, user_id) in self._departed

    async def present(self, guild_id: int, user_ids: Iterable[int]) -> set[int]:
        return {user_id for user_id in user_ids if await self.is_member(guild_id, user_id)}

    async def require(self, guild_id: int, person: Person) -> None:
        if person.user_id and not await self.is_member(guild_id, person.user_id):
            raise Denied(later("{name} isn't in this server."), name=MemberText(person.name))

    async def can_see(self, guild_id: int, user_id: int, channel_id: int) -> bool:
        if not await self.is_member(guild_id, user_id):
            return False
        presence = self._answers.get((guild_id, user_id))
        return presence is None or presence.can_see(channel_id)

    async def check_may_post(self, guild_id: int, user_id: int) -> None:
        if await self.is_timed_out(guild_id, user_id):
            raise Denied(later("You are timed out in that game's server, so that has to wait."))

    async def is_timed_out(self, guild_id: int, user_id: int) -> bool:
        """Asks afresh, since a time-out must hold from its first minute."""
        known = self._answers.pop((guild_id, user_id), None)
        await self._ask(guild_id, user_id)
        presence = self._answers.get((guild_id, user_id), known)
        return bool(presence and presence.is_timed_out)

    async def seen(self, guild_id: int, user_id: int) -> None:
        """The member has just done something in the server."""
        if (guild_id, user_id) in self._departed:
            await self._store.note_back(guild_id, user_id)
            self._departed.discard((guild_id, user_id))
            self._answers.pop((guild_id, user_id), None)

    async def look_for_returns(self, guild_id: int) -> None:
        await self.present(
            guild_id, await self._store.longest_unchecked(guild_id, _RETURNS_CHECKED)
        )

    def changed(self, match: Match, notices: Sequence[Notice]) -> None:
        """A game that is kept waiting asks whether its player is still there."""
        occasion = NoticeKind.REMINDER if match.pace is Pace.DAILY else NoticeKind.LAST_CALL
        for notice in notices:
            if notice.kind == occasion and (user_id := match.people[notice.subject].user_id):
                self._tasks.start(self._ask(match.guild_id, user_id), f"game {match.id}: a member")

    async def _ask(self, guild_id: int, user_id: int) -> None:
        key = guild_id, user_id
        if guild_id == NO_SERVER or key in self._answers or guild_id in self._silent:
            return
        try:
            presence = await self._look_up(guild_id, user_id)
        except Unanswered:
            self._silent[guild_id] = True
            return
        if presence:
            await self.seen(guild_id, user_id)
        else:
            await self._store.note_gone(guild_id, user_id, self._now())
            self._departed.add(key)
            # In the background, since whoever asked may hold a lock that this needs.
            self._tasks.start(self._withdraw(guild_id, user_id), "a departed member's games")
        self._answers[key] = presence

    async def _withdraw(self, guild_id: int, user_id: int) -> None:
        for hook in self.departure_hooks:
            await hook(guild_id, user_id)
        games = self._matches.store.games
        for role in ("playing", "invited"):
            for match in await self._matches.get_all(await games.open_for(user_id, role)):
                if match.guild_id == guild_id:
                    await self._matches.change(match.id, turns.withdraw, user_id)

    def _now(self) -> float:
        return self._matches.time.wall().timestamp()
