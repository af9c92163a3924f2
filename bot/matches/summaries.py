"""Enough of a match to name it and to choose it, for which no move is replayed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.matches.awaited import Awaited
from bot.matches.match import Match
from bot.matches.rows import opening
from bot.store import Store
from bot.store.rows import CHANNEL, Status
from bot.store.summaries import SummaryRows, SummaryStore


@dataclass(frozen=True)
class Summary:
    opening: Match  # as it began, or its lobby: good for its rules and its people, and no more
    status: Status
    version: int
    ended_at: float | None
    to_move: int | None  # also None if it has not changed since before this was stored
    turn_at: float
    awaited: Awaited | None  # None if only a replay can tell
    playing: frozenset[int]  # the people in it, while it is open and they have not left
    channels: Mapping[int, int | None]  # of its live messages, by slot

    @property
    def id(self) -> int:
        return self.opening.id

    @property
    def kind(self) -> str:
        return self.opening.ruleset.name

    @property
    def channel_id(self) -> int | None:
        return self.channels.get(CHANNEL)

    @property
    def has_started(self) -> bool:
        return self.opening.game is not None

    @property
    def hides_its_turn(self) -> bool:
        """Whether only a replay can tell who is to move."""
        return self.status is Status.PERSON and self.to_move is None

    def seats(self, user_id: int) -> bool:
        """Now or, once it has started, at any time."""
        return self.opening.number_of(user_id) in self.opening.players

    def is_played_by(self, user_id: int) -> bool:
        return self.opening.number_of(user_id) in self.playing

    def may_wait_for(self, user_id: int) -> bool:
        is_theirs = self.hides_its_turn or self.to_move == self.opening.number_of(user_id)
        return is_theirs and self.is_played_by(user_id) and self.status is not Status.SET_ASIDE


async def summaries_of(store: Store, match_ids: Iterable[int]) -> list[Summary]:
    return [_summary(rows) for rows in await SummaryStore(store.database).load([*match_ids])]


def _summary(rows: SummaryRows) -> Summary:
    game = rows.game
    return Summary(
        opening(game, rows.lobby_log, rows.participants),
        Status(game.status),
        game.version,
        game.ended_at,
        game.to_move,
        game.turn_at,
        Awaited.from_json(game.awaited) if game.awaited else None,
        frozenset(person.number for person in rows.participants if person.role == "playing"),
        {place.slot: place.channel_id for place in rows.places},
    )
