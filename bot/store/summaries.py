"""What can be said of many games at once, without reading their moves."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.store.database import Database
from bot.store.rows import GameRow, LogEntry, ParticipantRow, PlaceRow

_WANTED = "(SELECT value FROM json_each(?))"
_FINISHED = (
    "SELECT id, ended_at FROM participants JOIN games ON id = game_id"
    " WHERE user_id = ? AND seat IS NOT NULL AND guild_id = ? AND status = 'finished'"
    " AND kind = coalesce(?, kind) ORDER BY ended_at DESC, id DESC LIMIT ?"
)


class SummaryRows(NamedTuple):
    game: GameRow
    lobby_log: list[LogEntry]  # up to and including the start
    participants: list[ParticipantRow]
    places: list[PlaceRow]


@dataclass(frozen=True)
class SummaryStore:
    database: Database

    async def load(self, match_ids: Sequence[int]) -> list[SummaryRows]:
        """In the order given. Participants are read last, so that the others name no stranger."""
        wanted = json.dumps(match_ids)
        sql = f"SELECT {', '.join(GameRow._fields)} FROM games WHERE id IN {_WANTED}"
        games = {row[0]: GameRow(*row) for row in await self.database.read(sql, wanted)}
        logs = await self._by_game(
            "SELECT game_id, version, at, kind, data FROM json_each(?) AS wanted"
            " CROSS JOIN log ON game_id = wanted.value AND version <= coalesce("
            "(SELECT min(version) FROM log WHERE game_id = wanted.value AND kind = 'start'), 1e18)"
            " ORDER BY game_id, version",
            wanted,
        )
        sql = f"SELECT game_id, {{}} FROM {{}} WHERE game_id IN {_WANTED}"
        places = await self._by_game(sql.format(", ".join(PlaceRow._fields), "places"), wanted)
        people = await self._by_game(
            sql.format(", ".join(ParticipantRow._fields), "participants"), wanted
        )
        return [
            SummaryRows(
                games[n],
                [LogEntry.from_row(*row) for row in logs[n]],
                [ParticipantRow(*row) for row in people[n]],
                [PlaceRow(*row) for row in places[n]],
            )
            for n in match_ids
            if n in games
        ]

    async def _by_game(self, sql: str, wanted: str) -> dict[int, list[Any]]:
        grouped = defaultdict(list)
        for match_id, *row in await self.database.read(sql, wanted):
            grouped[match_id].append(row)
        return grouped

    async def current(self, user_id: int, kind: str, ended_since: float) -> list[int]:
        """The games that know the member, in any role, and are open or have just ended."""
        return await self.database.column(
            "SELECT DISTINCT id FROM participants JOIN games ON id = game_id"
            " WHERE user_id = ? AND kind = ? AND (ended_at IS NULL OR ended_at > ?) ORDER BY id",
            *(user_id, kind, ended_since),
        )

    async def players_of_finished(
        self, user_id: int, guild_id: int, kind: str | None, games: int
    ) -> list[tuple[int, str, str, str]]:
        """The game, name, user name and user id of everyone in the member's latest games."""
        return await self.database.read(
            f"SELECT id, name, username, CAST(user_id AS TEXT) FROM ({_FINISHED})"
            " JOIN participants ON game_id = id AND seat IS NOT NULL"
            " ORDER BY ended_at DESC, id DESC",
            *(user_id, guild_id, kind, games),
        )

    async def open_in_server(self, guild_id: int) -> list[int]:
        """Newest first."""
        sql = "SELECT id FROM games WHERE guild_id = ? AND ended_at IS NULL ORDER BY id DESC"
        return await self.database.column(sql, guild_id)
