"""Standing offers of a game, and their pairing with each other and with challenges."""

import json
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from bot.matches.clocks.clock import ATTENTION_SECONDS, DAY, HOUR, MINUTE, Pace
from bot.matches.match import HOST, Match, Person
from bot.matches.proposals import Proposal
from bot.matches.refusals import Denied, MemberText, Remedy
from bot.matches.service import Matches
from bot.matches.summaries import summaries_of
from bot.matches.variant_name import name_from_json, name_to_json
from bot.members.membership import Membership
from bot.members.preferences import Preferences
from bot.pairing.admission import Admission, Venue
from bot.pairing.blocks import Blocks
from bot.ratings.ratings import NEWCOMER
from bot.rules import RULESETS
from bot.rules.protocol import Ruleset
from bot.runtime.locks import KeyedLock
from bot.store.database import Statement
from bot.store.ratings import Rating
from bot.store.rows import NO_SERVER
from bot.store.seeks import OpenLobby, Seek
from bot.text.language import later
from bot.variants.variant import NamedRules

MOST_SEEKS = 10  # of one member, in a server
_SECONDS_BETWEEN_PINGS = 10 * MINUTE
_STANDARD = NamedRules({})


class SeekIsGone(Denied):
    def __init__(self) -> None:
        super().__init__(later("That seek is no longer open."), Remedy.SEEK)


class _Terms(NamedTuple):
    """What must be the same for a pairing. A variant's name plays no part."""

    kind: str
    pace: str
    rules: str


@dataclass(frozen=True)
class Offer:
    seek: Seek
    rating: Rating | None  # None in the DM


class Seeks:
    """Whatever could take a seek holds its server's lock, so that each is paired only once."""

    def __init__(
        self,
        matches: Matches,
        admission: Admission,
        preferences: Preferences,
        membership: Membership,
        blocks: Blocks,
    ) -> None:
        self._matches = matches
        self._store = matches.store.seeks
        self._admission = admission
        self._preferences = preferences
        self._membership = membership
        self._blocks = blocks
        self._lock = KeyedLock()  # by server

    async def seek(
        self,
        person: Person,
        kind: str,
        pace: Pace,
        rating_range: int | None,
        venue: Venue,
        rules: NamedRules = _STANDARD,
    ) -> Match | Offer:
        """The game with whoever has waited longest for it, or else the seek, which now stands."""
        assert person.user_id
        if not (await self._preferences.member(person.user_id)).challenges:
            raise Denied(later("You have turned challenges off."), Remedy.ALLOW_CHALLENGES)
        if rating_range is not None and venue.guild_id == NO_SERVER:
            raise Denied(later("Games by DM have no ratings, so leave out `range`."))
        async with self._lock(venue.guild_id):
            await self._admission.check_limits(person.user_id, venue.guild_id)
            now = self._now()
            own = Seek(
                token=secrets.token_hex(8),
                kind=kind,
                pace=pace,
                rating_range=rating_range,
                made_at=now,
                expires_at=now + (7 * DAY if pace is Pace.DAILY else HOUR),
                rules=_rules_json(RULESETS[kind], rules.options),
                variant=name_to_json(rules.name),
                **asdict(venue),
                **asdict(person),
            )
            for other in await self._waiting_for(own):
                with suppress(Denied):
                    if isinstance(other, Seek):
                        return await self._pair(own, other)
                    return await self._join(own, other)
            await self._check_room_for(own)
            await self._write(self._store.saving(own), self._store.dropping_expired(now))
            return await self._offer(own)

    async def propose(
        self, proposal: Proposal, venue: Venue, numbered: Callable[[int], object]
    ) -> Match:
        """Opens a match. A challenge to anyone goes to the oldest seek that it fits."""
        is_open_call = not proposal.guests and venue.guild_id != NO_SERVER
        if not (is_open_call and len(proposal.ruleset.seats) == 1):
            return await self._admission.open(proposal, venue, numbered)
        async with self._lock(venue.guild_id):
            wanted = _terms(proposal.ruleset, proposal.pace, proposal.options)
            for seek in await self._standing(venue.guild_id, wanted):
                with suppress(Denied):
                    return await self._take(seek, proposal, [venue], numbered)
            return await self._admission.open(proposal, venue, numbered)

    async def accept(self, person: Person, token: str, venue: Venue) -> Match:
        async with self._lock(venue.guild_id):
            seek = await self.find(venue.guild_id, token)
            return await self._take(seek, proposal_for(seek, person), [venue, _venue(seek)])

    async def withdraw(self, guild_id: int, user_id: int, token: str) -> None:
        async with self._lock(guild_id):
            seek = await self.find(guild_id, token)
            if seek.user_id != user_id:
                raise Denied(later("Only the seeker can withdraw a seek."))
            await self._write(self._store.dropping(seek))

    async def withdraw_all(self, guild_id: int, user_id: int) -> None:
        async with self._lock(guild_id):
            await self._write(self._store.dropping_all(guild_id, user_id))

    async def withdraw_everywhere(self, user_id: int) -> None:
        for guild_id in await self._store.servers_of(user_id):
            await self.withdraw_all(guild_id, user_id)

    async def drop_expired(self) -> None:
        await self._write(self._store.dropping_expired(self._now()))

    async def on_offer(self, guild_id: int, user_id: int, start: int, count: int) -> list[Offer]:
        """Some of the seeks that the member may see: their own, and then the oldest."""
        hidden = await self._blocks.kept_from(user_id)
        standing = await self._store.standing(guild_id, self._now())
        offers: list[Offer] = []
        for seek in sorted(standing, key=lambda seek: seek.user_id != user_id):
            if len(offers) == start + count:
                break
            if seek.user_id not in hidden and await self._membership.is_member(
                guild_id, seek.user_id
            ):
                offers.append(await self._offer(seek))
        return offers[start:]

    async def find(self, guild_id: int, token: str) -> Seek:
        for seek in await self._store.standing(guild_id, self._now()):
            if seek.token == token:
                return seek
        raise SeekIsGone

    async def claim_ping(self, guild_id: int) -> bool:
        """Whether the server's role may be pinged now. If so, it may not be again for a while."""
        async with self._lock(guild_id):
            if await self._store.pinged_since(guild_id, self._now() - _SECONDS_BETWEEN_PINGS):
                return False
            await self._write(self._store.noting_ping(guild_id, self._now()))
            return True

    async def _waiting_for(self, own: Seek) -> list[Seek | OpenLobby]:
        waiting: list[Seek | OpenLobby] = [*await self._standing(own.guild_id, _terms_of(own))]
        for lobby in await self._store.open_lobbies(own.guild_id, own.kind):
            match = await self._matches.get(lobby.match_id)
            is_open_call = match.is_challenge and not match.invited
            fits = is_open_call and _terms(match.ruleset, match.pace, match.options) == _terms_of(
                own
            )
            fits = fits and not await self._is_busy(match.people[HOST].user_id or 0, own.pace)
            if fits and await self._can_see(own.user_id, lobby.channel_id, _venue(own)):
                waiting.append(lobby)
        return sorted(waiting, key=lambda other: other.made_at)

    async def _pair(self, own: Seek, other: Seek) -> Match:
        await self._check_range(own, other.user_id)
        proposal, venues = proposal_for(own, _seeker(own)), [_venue(own), _venue(other)]
        return await self._take(other, proposal, venues)

    async def _join(self, own: Seek, lobby: OpenLobby) -> Match:
        host = (await self._matches.get(lobby.match_id)).people[HOST]
        await self._check_range(own, host.user_id or 0)
        served = self._dropping_served(own, own.user_id, host.user_id or 0)
        return await self._admission.join(lobby.match_id, _seeker(own), *served)

    async def _take(
        self,
        seek: Seek,
        proposal: Proposal,
        venues: list[Venue],
        numbered: Callable[[int], object] = lambda match_id: None,
    ) -> Match:
        """Seats the seeker with the proposal's host, who is in the first of the venues."""
        host_id = proposal.host.user_id or 0
        if host_id == seek.user_id:
            raise Denied(later("That is your own seek."))
        await self._check_range(seek, host_id)
        await self._membership.require(seek.guild_id, _seeker(seek))
        for venue in venues:
            host_sees = await self._can_see(host_id, venue.channel_id, venues[0])
            if host_sees and await self._can_see(seek.user_id, venue.channel_id, _venue(seek)):
                variant = proposal.variant or name_from_json(seek.variant)
                return await self._admission.open_for_seeker(
                    replace(proposal, guests=[_seeker(seek)], variant=variant),
                    venue,
                    numbered,
                    self._dropping_served(seek, seek.user_id, host_id),
                    must_confirm=await self._must_confirm(seek),
                )
        raise Denied(
            later("{name} can't see this channel. Accept it in one that you both can."),
            name=MemberText(seek.name),
        )

    def _dropping_served(self, seek: Seek, *user_ids: int) -> list[Statement]:
        """A game serves its players' seeks for it. A live one serves all their live seeks."""
        if seek.pace == Pace.DAILY:
            return [self._store.dropping(seek._replace(user_id=user_id)) for user_id in user_ids]
        return [self._store.dropping_live(seek.guild_id, user_id) for user_id in user_ids]

    async def _must_confirm(self, seek: Seek) -> bool:
        """A live clock does not start on someone who may have walked away, or who is busy."""
        has_waited = self._now() - seek.made_at > ATTENTION_SECONDS
        return (has_waited and seek.pace != Pace.DAILY) or await self._is_busy(
            seek.user_id, seek.pace
        )

    async def _is_busy(self, user_id: int, pace: str) -> bool:
        """For a game at this pace: they have a live game going with another person, anywhere."""
        store = self._matches.store
        games = [] if pace == Pace.DAILY else await store.games.open_for(user_id)
        return any(
            game.has_started and game.opening.pace is not Pace.DAILY and len(game.playing) > 1
            for game in await summaries_of(store, games)
        )

    async def _can_see(self, user_id: int, channel_id: int, seen_in: Venue) -> bool:
        if channel_id == seen_in.channel_id:
            return True
        return await self._membership.can_see(seen_in.guild_id, user_id, channel_id)

    async def _check_range(self, seek: Seek, opponent_id: int) -> None:
        if seek.rating_range is None:
            return
        lowest, highest = rating_bounds(await self._rating(seek, seek.user_id), seek.rating_range)
        rating = round((await self._rating(seek, opponent_id)).mu)
        if not lowest <= rating <= highest:
            raise Denied(
                later(
                    "That seek is for ratings from {lowest} to {highest}, and yours is {rating}."
                ),
                lowest=lowest,
                highest=highest,
                rating=rating,
            )

    async def _offer(self, seek: Seek) -> Offer:
        is_rated = seek.guild_id != NO_SERVER
        return Offer(seek, await self._rating(seek, seek.user_id) if is_rated else None)

    async def _rating(self, seek: Seek, user_id: int) -> Rating:
        return await self._matches.store.ratings.of(user_id, seek.guild_id, seek.kind) or NEWCOMER

    async def _check_room_for(self, own: Seek) -> None:
        """One with the same terms is replaced, and so takes no room."""
        standing = await self._store.standing(own.guild_id, self._now())
        theirs = {_terms_of(seek) for seek in standing if seek.user_id == own.user_id}
        if len(theirs | {_terms_of(own)}) > MOST_SEEKS:
            words = later("You have {limit} seeks, which is the limit. Withdraw one first.")
            raise Denied(words, Remedy.LIST_GAMES, limit=MOST_SEEKS)

    async def _standing(self, guild_id: int, terms: _Terms) -> list[Seek]:
        standing = await self._store.standing(guild_id, self._now())
        return [seek for seek in standing if _terms_of(seek) == terms]

    async def _write(self, *statements: Statement) -> None:
        await self._matches.store.database.write(statements)

    def _now(self) -> float:
        return self._matches.time.wall().timestamp()


def rating_bounds(rating: Rating, rating_range: int) -> tuple[int, int]:
    return max(0, round(rating.mu) - rating_range), round(rating.mu) + rating_range


def proposal_for(seek: Seek, host: Person) -> Proposal:
    rules, variant = json.loads(seek.rules), name_from_json(seek.variant)
    return Proposal(RULESETS[seek.kind], rules, Pace(seek.pace), host, variant=variant)


def _terms(ruleset: Ruleset, pace: Pace, options: Mapping[str, object]) -> _Terms:
    return _Terms(ruleset.name, pace, _rules_json(ruleset, options))


def _terms_of(seek: Seek) -> _Terms:
    return _Terms(seek.kind, seek.pace, seek.rules)


def _rules_json(ruleset: Ruleset, options: Mapping[str, object]) -> str:
    return json.dumps(ruleset.unusual(ruleset.complete(options)), sort_keys=True)


def _seeker(seek: Seek) -> Person:
    return Person(seek.user_id, seek.name, seek.username)


def _venue(seek: Seek) -> Venue:
    return Venue(seek.guild_id, seek.channel_id, seek.locale)
