"""Opens a match for a viewer, and acts in it. Each method returns a snapshot or a refusal."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Concatenate, ParamSpec

from bot.ai.levels import Level
from bot.learning import replay
from bot.matches import proposals
from bot.matches.change import Change
from bot.matches.computer import Computer
from bot.matches.decisions import lobby, turns
from bot.matches.match import Match, Person, Seen
from bot.matches.proposals import Proposal
from bot.matches.refusals import (
    Denied,
    NotOver,
    NotStarted,
    RematchIsOpen,
    UnknownGame,
)
from bot.matches.service import Matches
from bot.members.membership import Membership
from bot.pairing.admission import Admission, Venue
from bot.pairing.seeks import Seeks
from bot.play import actions
from bot.play.access import Viewer, may_see
from bot.play.actions import Act
from bot.play.feed import Feed
from bot.play.presence import Presence
from bot.play.snapshot import Snapshot, snapshot_now
from bot.rules.game import Game
from bot.rules.protocol import Move
from bot.runtime.locks import KeyedLock
from bot.text.language import later

Details = ParamSpec("Details")

_PINGING = (Act.ASK_TAKEBACK, Act.OFFER_ENDING)


class Play:
    def __init__(
        self,
        matches: Matches,
        membership: Membership,
        admission: Admission,
        seeks: Seeks,
        computer: Computer,
    ) -> None:
        self.feed = Feed(matches)
        self.presence = Presence()
        self._matches = matches
        self._membership = membership
        self._admission = admission
        self._seeks = seeks
        self._computer = computer
        self._continuing = KeyedLock()  # by member

    async def open(self, match_id: int, viewer: Viewer) -> Snapshot:
        return self._snapshot(await self._open(match_id, viewer), viewer)

    async def latest(self, snapshot: Snapshot) -> Snapshot:
        """For the same viewer, who has been let in already."""
        match = await self._matches.get(snapshot.id)
        return snapshot_now(match, snapshot.user_id, self._matches.time)

    async def act(self, match_id: int, viewer: Viewer, act: Act, version: int) -> Snapshot:
        """For an act with no method of its own. `version` is that of the snapshot it came from."""
        if act in _PINGING:
            await self._check_may_post(await self._open(match_id, viewer), viewer)
        return await self._decide(match_id, viewer, actions.decide, act, version)

    async def move(
        self,
        match_id: int,
        viewer: Viewer,
        text: str,
        seen: Seen | None = None,
        *,
        in_dm: bool | None = None,
    ) -> Snapshot:
        return await self._decide(match_id, viewer, turns.move, text, in_dm, seen)

    async def read_move(self, match_id: int, viewer: Viewer, text: str) -> Move:
        """The legal move that the text means, for the player to move. It is not played."""
        match = await self._open(match_id, viewer)
        actions.check(match, viewer.user_id, Act.MOVE)
        assert match.game
        return match.game.parse(text)

    async def hint(self, match_id: int, viewer: Viewer) -> tuple[Move, ...]:
        """A good move and, in a game without secrets, the moves that may follow it."""
        match = await self._open(match_id, viewer)
        actions.check(match, viewer.user_id, Act.HINT)
        return await self._computer.hint(match)

    async def set_level(self, match_id: int, viewer: Viewer, number: int, level: Level) -> Snapshot:
        return await self._decide(match_id, viewer, lobby.set_level, number, level)

    async def set_option(self, match_id: int, viewer: Viewer, key: str, value: object) -> Snapshot:
        return await self._decide(match_id, viewer, lobby.set_option, key, value)

    async def remove(self, match_id: int, viewer: Viewer, number: int) -> Snapshot:
        return await self._decide(match_id, viewer, lobby.remove, number)

    async def stop(self, match_id: int, moderator: Person) -> None:
        """Whether they moderate its channel is for the caller to know."""
        await self._matches.change(match_id, turns.stop, moderator)

    async def propose(
        self,
        proposal: Proposal,
        venue: Venue,
        numbered: Callable[[int], object] = lambda match_id: None,
    ) -> Snapshot:
        """`numbered` hears the match's id once it is stored, and before any listener does."""
        match = await self._seeks.propose(proposal, venue, numbered)
        return snapshot_now(match, proposal.host.user_id, self._matches.time)

    async def join(
        self, match_id: int, viewer: Viewer, person: Person, version: int = 0
    ) -> Snapshot:
        """`version` is that of the lobby as they saw it, so that they accept no unseen handicap."""
        await self._check_may_post(await self._open(match_id, viewer), viewer)
        return self._snapshot(await self._admission.join(match_id, person, version=version), viewer)

    async def offer_handicap(self, match_id: int, viewer: Viewer) -> Snapshot:
        await self._check_may_post(await self._open(match_id, viewer), viewer)
        return self._snapshot(
            await self._admission.offer_handicap(match_id, viewer.user_id), viewer
        )

    async def rematch(
        self, match_id: int, viewer: Viewer, person: Person, venue: Callable[[], Awaitable[Venue]]
    ) -> Snapshot:
        """Asks for one, or accepts the one that is asked for already. Returns that match."""
        match = await self._open(match_id, viewer)
        proposal = proposals.rematch(match, person)
        await self._check_may_post(match, viewer)
        if not await self.open_rematch_of(match_id):
            with suppress(RematchIsOpen):  # both asked at once
                return await self.propose(proposal, await venue())
        offered = await self.open_rematch_of(match_id)
        if not offered or not actions.is_open_to(
            await self._matches.get(offered), viewer.user_id, Act.JOIN
        ):
            raise RematchIsOpen
        return self._snapshot(await self._admission.join(offered, person), viewer)

    async def next_level(
        self, match_id: int, viewer: Viewer, person: Person, venue: Callable[[], Awaitable[Venue]]
    ) -> Snapshot:
        """Starts the game that the result offers, and returns it."""
        match = await self._open(match_id, viewer)
        proposal = proposals.next_level(match, person)
        await self._check_may_post(match, viewer)
        return await self.propose(proposal, await venue())

    async def play_from(
        self, match_id: int, viewer: Viewer, ply: int, person: Person, venue: Venue
    ) -> Snapshot:
        """A game against the computer, after so many moves of a finished one.

        Asking twice gives the same game, until a move is made in it.
        """
        game, matches = await self.finished_game(match_id, viewer), self._matches
        position = await asyncio.to_thread(replay.at_ply, game, min(ply, len(game.plies)))
        proposal = proposals.continuation(await matches.get(match_id), position, person)
        async with self._continuing(viewer.user_id):
            for match in await matches.get_all(await matches.store.games.open_for(viewer.user_id)):
                is_untouched = match.game and len(match.game.plies) == match.inherited == ply
                if is_untouched and (match.continues, match.guild_id) == (match_id, venue.guild_id):
                    return self._snapshot(match, viewer)
            return await self.propose(proposal, venue)

    async def open_rematch_of(self, match_id: int) -> int | None:
        return await self._matches.store.games.open_rematch_of(match_id)

    async def whole_game(self, match_id: int, viewer: Viewer) -> Game:
        """With all that is hidden, so a game that has secrets must be over."""
        match = await self._open(match_id, viewer)
        if match.game is None:
            raise NotStarted if match.is_open else Denied(later("That game never started."))
        if match.is_damaged:
            raise Denied(later("That game's stored moves are damaged, so they can't be shown."))
        if match.ruleset.has_secrets and match.is_open:
            raise Denied(
                later("That record shows all that is hidden, so it waits until the match is over.")
            )
        return match.game

    async def finished_game(self, match_id: int, viewer: Viewer) -> Game:
        """Looking back shows what was best, so it waits for the end of any game."""
        if (await self._open(match_id, viewer)).is_open:
            raise NotOver
        return await self.whole_game(match_id, viewer)

    async def check_not_being_played(self, viewer: Viewer, games: Sequence[Game]) -> None:
        """A line of one's own must not be a way to ask the computer about a running game."""
        running = await self._matches.store.games.open_for(viewer.user_id)
        ruleset = games[0].ruleset
        for match in await self._matches.get_all(running):
            # Every game of its kind passes through the first position.
            if not (match.game and match.game.plies and len(match.humans) > 1):
                continue
            now = match.game.position
            if match.ruleset is ruleset and any(ruleset.are_alike(g.position, now) for g in games):
                raise Denied(later("That position is in a game that you are still playing."))

    async def _open(self, match_id: int, viewer: Viewer) -> Match:
        match = await self._matches.get(match_id)
        if not may_see(match, viewer):
            raise UnknownGame
        if not _is_vouched_for(match, viewer):
            if viewer.asks_discord:
                await self._membership.is_member(match.guild_id, viewer.user_id)
            if self._membership.has_left(match.guild_id, viewer.user_id):
                raise Denied(later("That game belongs to a server that you are no longer in."))
        return match

    async def _check_may_post(self, match: Match, viewer: Viewer) -> None:
        if not _is_vouched_for(match, viewer):
            await self._membership.check_may_post(match.guild_id, viewer.user_id)

    async def _decide(
        self,
        match_id: int,
        viewer: Viewer,
        decide: Callable[Concatenate[Change, int, Details], None],
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> Snapshot:
        await self._open(match_id, viewer)
        match = await self._matches.change(match_id, decide, viewer.user_id, *args, **kwargs)
        return self._snapshot(match, viewer)

    def _snapshot(self, match: Match, viewer: Viewer) -> Snapshot:
        return snapshot_now(match, viewer.user_id, self._matches.time)


def _is_vouched_for(match: Match, viewer: Viewer) -> bool:
    return viewer.is_vouched_for and match.guild_id == viewer.guild_id
