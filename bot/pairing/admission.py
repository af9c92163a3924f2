"""Opens matches and lets people into them, within the operator's limits."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bot.matches.change import Change
from bot.matches.decisions import lobby
from bot.matches.match import Match, Person
from bot.matches.proposals import Proposal
from bot.matches.refusals import Denied, MemberText, RematchIsOpen, Remedy
from bot.matches.service import Matches
from bot.members.membership import TRUSTED_SECONDS, Membership
from bot.members.preferences import Preferences
from bot.pairing.blocks import Blocks
from bot.pairing.codes import new_code
from bot.ratings import handicaps
from bot.runtime.locks import KeyedLock
from bot.store.database import Statement
from bot.store.rows import CHANNEL, NO_SERVER, PlaceRow, Status
from bot.text.language import later


@dataclass(frozen=True)
class Limits:
    games_per_member: int
    games_per_server: int
    new_games_per_minute: int  # by one member


@dataclass(frozen=True)
class Venue:
    guild_id: int
    channel_id: int
    locale: str


class Admission:
    def __init__(
        self,
        matches: Matches,
        preferences: Preferences,
        membership: Membership,
        blocks: Blocks,
        limits: Limits,
    ) -> None:
        self._matches = matches
        self._games = matches.store.games
        self._preferences = preferences
        self._membership = membership
        self._blocks = blocks
        self._limits = limits
        self._lock = asyncio.Lock()  # for a server's last place, and the next game's id
        self._member_lock = KeyedLock()  # for a member's last place; it is taken first

    async def open(
        self, proposal: Proposal, venue: Venue, numbered: Callable[[int], object]
    ) -> Match:
        """`numbered` hears the match's id once it is stored, and before any listener does."""
        host_id = proposal.host.user_id or 0
        await self._check_guests(proposal)
        if proposal.rematch_of:  # any other guest has just been picked from the server's members
            for guest in _people(proposal):
                await self._membership.require(venue.guild_id, guest)
        handicap = await handicaps.for_challenge(self._matches.store, proposal, venue.guild_id)
        proposal = replace(proposal, suggested_handicap=handicap)
        async with self._member_lock(host_id), self._lock:
            if proposal.rematch_of and await self._games.open_rematch_of(proposal.rematch_of):
                raise RematchIsOpen
            for guest in _people(proposal):
                await self._blocks.check_invitation(host_id, guest)
            await self.check_limits(host_id, venue.guild_id)
            match_id = await self._games.last_id() + 1
            return await self._create(match_id, proposal, venue, numbered=numbered)

    async def open_for_seeker(
        self,
        proposal: Proposal,
        venue: Venue,
        numbered: Callable[[int], object],
        also: Iterable[Statement],
        *,
        must_confirm: bool,
    ) -> Match:
        """The one guest has asked for this game, so is seated at once unless they must confirm."""
        [seeker] = _people(proposal)
        await self._check_guests(proposal)
        both = {proposal.host.user_id or 0, seeker.user_id or 0}
        async with self._member_lock.all_of(both), self._lock:
            await self.check_limits(proposal.host.user_id or 0, venue.guild_id)
            if not await self._has_room(seeker.user_id or 0):
                raise Denied(later("{name} has too many open games."), name=MemberText(seeker.name))
            match_id = await self._games.last_id() + 1
            seated = None if must_confirm else seeker
            return await self._create(
                match_id, proposal, venue, *also, seated=seated, numbered=numbered
            )

    async def start_arranged(
        self, proposal: Proposal, venue: Venue, also: Callable[[int], Iterable[Statement]]
    ) -> Match:
        """Starts an event's game, outside the limits, in one transaction with `also` of its id."""
        async with self._lock:
            match_id = await self._games.last_id() + 1
            return await self._create(match_id, proposal, venue, *also(match_id))

    async def _create(
        self,
        match_id: int,
        proposal: Proposal,
        venue: Venue,
        *also: Statement,
        seated: Person | None = None,
        numbered: Callable[[int], object] | None = None,
    ) -> Match:
        def decide(change: Change) -> None:
            lobby.open_lobby(change, proposal)
            if seated:
                lobby.join(change, seated)
            change.also += also

        blank = Match(
            match_id,
            proposal.ruleset,
            venue.guild_id,
            venue.locale,
            proposal.rematch_of,
            variant=proposal.variant,
        )
        if not blank.by_dm:
            place = PlaceRow(CHANNEL, venue.channel_id)
            also = (self._matches.store.outbox.saving_place(match_id, place), *also)
        elif not proposal.guests:
            blank = replace(blank, code=new_code())
        moves = len(proposal.position.plies) if proposal.position else 0
        return await self._matches.create(blank, decide, numbered=numbered, moves=moves)

    async def join(
        self, match_id: int, person: Person, *also: Statement, version: int = 0
    ) -> Match:
        def decide(change: Change) -> None:
            lobby.join(change, person, version)
            change.also += also

        match = await self._matches.get(match_id)
        if match.status is Status.LOBBY:
            company = [match.people[number] for number in match.humans]
            await self._blocks.check_company(person.user_id or 0, company)
            if self._matches.time.wall().timestamp() - match.opened_at > TRUSTED_SECONDS:
                await self._membership.require(match.guild_id, company[0])
        async with self._member_lock(person.user_id or 0):
            await self._check_member_has_room(person.user_id or 0)
            return await self._matches.change(match_id, decide)

    async def offer_handicap(self, match_id: int, user_id: int) -> Match:
        """A guest who offers it takes a seat."""
        match = await self._matches.get(match_id)
        async with self._member_lock(user_id):
            if lobby.check_offering_handicap(match, user_id) not in match.players:
                await self._check_member_has_room(user_id)
            return await self._matches.change(match_id, lobby.offer_handicap, user_id)

    async def _check_guests(self, proposal: Proposal) -> None:
        await self._blocks.check_company(proposal.host.user_id or 0, _people(proposal))
        for guest in _people(proposal):
            if guest.user_id == proposal.host.user_id:
                raise Denied(later("You can't challenge yourself. Challenge me to play alone."))
            if not (await self._preferences.member(guest.user_id)).challenges:
                raise Denied(
                    later("{name} has turned challenges off."), name=MemberText(guest.name)
                )

    async def check_limits(self, user_id: int, guild_id: int) -> None:
        await self._check_member_has_room(user_id)
        limit = self._limits.games_per_server
        if guild_id != NO_SERVER and await self._games.count_open_in_server(guild_id) >= limit:
            raise Denied(
                later("This server has reached its limit of {limit} open games. Try again later."),
                limit=limit,
            )
        limit, since = self._limits.new_games_per_minute, self._matches.time.wall().timestamp() - 60
        if await self._games.count_opened_since(user_id, since, limit) >= limit:
            raise Denied(
                later("You have reached the limit of {limit} new games a minute. Wait a moment."),
                limit=limit,
            )

    async def _check_member_has_room(self, user_id: int) -> None:
        if not await self._has_room(user_id):
            raise Denied(
                later("You have reached the limit of {limit} open games."),
                Remedy.LIST_GAMES,
                limit=self._limits.games_per_member,
            )

    async def _has_room(self, user_id: int) -> bool:
        return len(await self._games.open_for(user_id)) < self._limits.games_per_member


def _people(proposal: Proposal) -> list[Person]:
    return [guest for guest in proposal.guests if isinstance(guest, Person)]
