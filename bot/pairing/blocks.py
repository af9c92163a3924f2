"""Keeps members from pestering each other: blocks, and limits on invitations."""

import secrets
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.matches.change import Change
from bot.matches.clocks.clock import MINUTE
from bot.matches.decisions import turns
from bot.matches.match import Closure, Match, Person
from bot.matches.refusals import Denied, MemberText, Remedy
from bot.matches.service import Matches
from bot.store.blocks import Block
from bot.text import markup
from bot.text.language import later

MOST_BLOCKS = 100
PAUSE_SECONDS = 10 * MINUTE
_UNANSWERED = 3  # invitations that may be cancelled within a pause's time


class Blocks:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches
        self._store = matches.store.blocks

    async def block(self, user_id: int, person: Person) -> None:
        """Also declines what they have asked for. A game that has begun goes on."""
        assert person.user_id
        if person.user_id == user_id:
            raise Denied(later("You can't block yourself."))
        others = [b for b in await self._store.made_by(user_id) if b.blocked_id != person.user_id]
        if len(others) >= MOST_BLOCKS:
            raise Denied(
                later("You have reached the limit of {limit} blocks. Lift one first."),
                limit=MOST_BLOCKS,
            )
        name = markup.visible(person.name) or person.username
        await self._store.add(Block(secrets.token_hex(8), user_id, person.user_id, name))
        for match in await self._invitations(person.user_id, user_id):
            if match.is_open:
                await self._matches.change(match.id, _decline, user_id)

    async def block_opponent(self, user_id: int, match_id: int, number: int) -> None:
        """A participant of one of the member's own matches, unless they have been forgotten."""
        match = await self._matches.get(match_id)
        person = match.people.get(number)
        if person and person.user_id and match.number_of(user_id):
            await self.block(user_id, person)

    async def kept_from(self, user_id: int) -> set[int]:
        """Those whom the member has blocked, and those who have blocked the member."""
        blocked = {block.blocked_id for block in await self._store.made_by(user_id)}
        return blocked | await self._store.blockers_of(user_id)

    async def check_company(self, user_id: int, company: Iterable[Person]) -> None:
        """A block works both ways, but only the one who made it is told that it is one."""
        blocked = {block.blocked_id for block in await self._store.made_by(user_id)}
        blockers = await self._store.blockers_of(user_id)
        for person in company:
            name = MemberText(person.name)
            if person.user_id in blocked:
                raise Denied(later("You have blocked {name}."), Remedy.UNBLOCK, name=name)
            if person.user_id in blockers:
                raise Denied(later("{name} isn't available for a game with you."), name=name)

    async def check_invitation(self, user_id: int, guest: Person) -> None:
        earlier = await self._invitations(user_id, guest.user_id or 0)
        name = MemberText(guest.name)
        if any(match.is_open for match in earlier):
            raise Denied(
                later("Your last invitation to {name} is still open. Cancel it to send another."),
                name=name,
            )
        declined = [
            match
            for match in earlier
            if match.closure is Closure.DECLINED
            and match.ended_by == match.number_of(guest.user_id or 0)
        ]
        if declined:
            words = later("{name} has just declined. You can ask again {when}.")
            raise Denied(words, name=name, when=_end_of_pause(declined))
        if len(earlier) >= _UNANSWERED:
            words = later("You have just invited {name} several times. You can ask again {when}.")
            raise Denied(words, name=name, when=_end_of_pause(earlier))

    async def _invitations(self, host_id: int, guest_id: int) -> list[Match]:
        """From one member to another, anywhere: those that are open, or just came to nothing."""
        since = self._matches.time.wall().timestamp() - PAUSE_SECONDS
        found = await self._store.recent_lobbies(host_id, guest_id, since)
        return [m for m in await self._matches.get_all(found) if m.number_of(guest_id) in m.invited]


def _decline(change: Change, user_id: int) -> None:
    if not change.match.game:
        turns.withdraw(change, user_id)


def _end_of_pause(closed: Iterable[Match]) -> datetime:
    earliest = min(match.ended_at or 0 for match in closed)
    return datetime.fromtimestamp(earliest + PAUSE_SECONDS, UTC)
