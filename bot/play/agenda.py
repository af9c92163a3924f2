"""A member's open games taken together: which wait for them, and their being away from all."""

from dataclasses import replace

from bot.matches.change import Change
from bot.matches.clocks import vacations
from bot.matches.clocks.clock import DAY
from bot.matches.decisions import turns
from bot.matches.requests import RequestKind
from bot.matches.service import Matches
from bot.matches.summaries import Summary, summaries_of
from bot.play.access import Viewer
from bot.play.snapshot import Snapshot, snapshot_now
from bot.store.rows import Status


class Agenda:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches
        self._games = matches.store.games

    async def open_games(self, viewer: Viewer) -> list[Snapshot]:
        """With their invitations. These may lack their moves: open one to show or to play it."""
        user_id, time = viewer.user_id, self._matches.time
        ids = [
            *await self._games.open_for(user_id),
            *await self._games.open_for(user_id, "invited"),
        ]
        at_hand = {id: match for id in ids if (match := self._matches.in_memory(id))}
        found = [snapshot_now(match, user_id, time) for match in at_hand.values()]
        for game in await summaries_of(self._matches.store, set(ids) - set(at_hand)):
            if not viewer.reaches(game.opening.guild_id):
                continue
            outline = _outline(game, snapshot_now(game.opening, user_id, time))
            found.append(outline or snapshot_now(await self._matches.get(game.id), user_id, time))
        return sorted((game for game in found if viewer.reaches(game.guild_id)), key=lambda g: g.id)

    async def waiting_for(self, viewer: Viewer) -> list[Snapshot]:
        """Those that have waited longest come first."""
        games = await self.open_games(viewer)
        return sorted(
            (game for game in games if game.waits_for(viewer.user_id)), key=_waiting_since
        )

    async def next_after(self, current: Snapshot, viewer: Viewer) -> int | None:
        """The id of another that waits. One that is passed over comes round after the others."""
        others = [game for game in await self.waiting_for(viewer) if game.id != current.id]
        if current.waits_for(viewer.user_id):
            others.sort(key=lambda game: _waiting_since(game) < _waiting_since(current))
        return others[0].id if others else None

    async def be_away(self, user_id: int, days: int) -> tuple[float | None, int]:
        """Returns until when, and the days left this year. With 0 days they are back everywhere."""
        now = self._matches.time.wall().timestamp()
        until = now + days * DAY if days else None
        left = await vacations.book(self._matches.vacations, user_id, now, days)
        for match_id in await self._games.open_for(user_id):
            await self._matches.change(match_id, _be_away, user_id, until)
        return until, left


def _waiting_since(game: Snapshot) -> tuple[float, int]:
    return game.turn_at or game.opened_at, game.id


def _be_away(change: Change, user_id: int, until: float | None) -> None:
    vacations.hold(change, user_id, until)
    if until is None and change.match.is_away(change.match.number_of(user_id)):
        turns.come_back(change, user_id)


def _outline(summary: Summary, opening: Snapshot) -> Snapshot | None:
    """Its opening, with all that its row says of it now. None if that is too little for a list."""
    if not (awaited := summary.awaited) or summary.hides_its_turn:
        return None
    if any(request.kind is RequestKind.TAKEBACK for request in awaited.requests):
        return None  # which is told with the moves that it would undo
    game, players = opening.game, opening.players
    if game:
        gone = set(players) - summary.playing - set(opening.computers)
        turn = players.index(summary.to_move) if summary.to_move else None
        left = frozenset(map(players.index, gone))
        game = replace(game, turn=turn, left=left, away=awaited.away)
    return replace(
        opening,
        game=game,
        version=summary.version,
        turn_at=summary.turn_at,
        requests=awaited.requests,
        is_damaged=summary.status is Status.SET_ASIDE,
    )
