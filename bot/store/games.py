"""Games, their logs and their participants."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.database import Database, Statement
from bot.store.rows import GameRow, LogEntry, ParticipantRow
from bot.store.variants import NAMED_BY_MEMBER

_COLUMNS = ", ".join(GameRow._fields)
_CHANGING = ", ".join(f"{name} = excluded.{name}" for name in GameRow._fields[6:])


@dataclass(frozen=True)
class GameStore:
    database: Database

    async def load(
        self, match_id: int
    ) -> tuple[GameRow, list[LogEntry], list[ParticipantRow]] | None:
        """The caller holds the game's lock, so the three reads agree."""
        read = self.database.read
        if not (games := await read(f"SELECT {_COLUMNS} FROM games WHERE id = ?", match_id)):
            return None
        log = await read(
            "SELECT version, at, kind, data FROM log WHERE game_id = ? ORDER BY version", match_id
        )
        participants = await read(
            f"SELECT {', '.join(ParticipantRow._fields)} FROM participants"
            " WHERE game_id = ? ORDER BY number",
            match_id,
        )
        return (
            GameRow(*games[0]),
            [LogEntry.from_row(*row) for row in log],
            [ParticipantRow(*row) for row in participants],
        )

    def saving(
        self, game: GameRow, entries: Iterable[LogEntry], participants: Iterable[ParticipantRow]
    ) -> list[Statement]:
        upsert = (
            f"INSERT INTO games ({_COLUMNS}) VALUES ({', '.join('?' * len(game))})"
            f" ON CONFLICT (id) DO UPDATE SET {_CHANGING}"
        )
        return [
            (upsert, game),
            *(
                ("INSERT INTO log VALUES (?, ?, ?, ?, ?)", (game.id, *e[:3], json.dumps(e.data)))
                for e in entries
            ),
            *(
                ("INSERT OR REPLACE INTO participants VALUES (?,?,?,?,?,?,?,?)", (game.id, *row))
                for row in participants
            ),
        ]

    async def last_id(self) -> int:
        sql = "SELECT max(last_game, coalesce((SELECT max(id) FROM games), 0)) FROM erasures"
        return int((await self.database.column(sql))[0])

    async def open_for(self, user_id: int, role: str = "playing") -> list[int]:
        return await self.database.column(
            "SELECT game_id FROM participants INDEXED BY participants_active"
            " WHERE user_id = ? AND role = ? ORDER BY game_id",
            user_id,
            role,
        )

    async def players_in_server(self, guild_id: int) -> list[tuple[int, str, str, str]]:
        """The game, name, user name and user id of everyone in an open game, newest first."""
        return await self.database.read(
            "SELECT id, name, username, CAST(user_id AS TEXT) FROM games"
            " JOIN participants ON game_id = id AND role IS NOT NULL"
            " WHERE guild_id = ? AND ended_at IS NULL ORDER BY id DESC",
            guild_id,
        )

    async def count_open(self) -> int:
        sql = "SELECT count(*) FROM games WHERE ended_at IS NULL"
        return int((await self.database.column(sql))[0])

    async def count_open_in_server(self, guild_id: int) -> int:
        sql = "SELECT count(*) FROM games WHERE guild_id = ? AND ended_at IS NULL"
        return int((await self.database.column(sql, guild_id))[0])

    async def count_opened_since(self, user_id: int, since: float, limit: int) -> int:
        """How many of the member's latest games, up to the limit, they opened since then."""
        sql = (
            "SELECT count(*) FROM games WHERE opened_at > ? AND id IN (SELECT game_id FROM"
            " participants WHERE user_id = ? AND number = 1 ORDER BY game_id DESC LIMIT ?)"
        )
        return int((await self.database.column(sql, since, user_id, limit))[0])

    async def played_by(
        self,
        user_id: int,
        guild_id: int,
        *,
        finished: bool,
        kind: str | None = None,
        limit: int = 25,
        offset: int = 0,
    ) -> list[int]:
        """The member's games in a server, latest first; with `finished`, only those."""
        return await self.database.column(
            "SELECT id FROM participants JOIN games ON id = game_id"
            " WHERE user_id = ? AND seat IS NOT NULL AND guild_id = ?"
            " AND (NOT ? OR status = 'finished') AND kind = coalesce(?, kind)"
            " ORDER BY coalesce(ended_at, opened_at) DESC, id DESC LIMIT ? OFFSET ?",
            *(user_id, guild_id, finished, kind, limit, offset),
        )

    async def naming(self, user_id: int) -> list[int]:
        """Every game that knows the member, in any role, or has a name that they gave."""
        return await self.database.column(
            "SELECT game_id FROM participants WHERE user_id = ?1"
            f" UNION SELECT id FROM games WHERE {NAMED_BY_MEMBER}",
            user_id,
        )

    async def open_rematch_of(self, match_id: int) -> int | None:
        sql = "SELECT id FROM games WHERE rematch_of = ? AND ended_at IS NULL"
        return next(iter(await self.database.column(sql, match_id)), None)

    async def with_code(self, code: str) -> int | None:
        sql = "SELECT id FROM games WHERE code = ?"
        return next(iter(await self.database.column(sql, code)), None)

    async def awaiting_computer(self) -> list[int]:
        return await self.database.column("SELECT id FROM games WHERE status = 'computer'")

    async def set_aside(self) -> list[int]:
        sql = "SELECT id FROM games WHERE ended_at IS NULL AND status = 'set-aside'"
        return await self.database.column(sql)

    def setting_aside(self, match_id: int) -> Statement:
        """Its clock is kept, in case a later version can replay it."""
        return "UPDATE games SET status = 'set-aside', wake_at = NULL WHERE id = ?", (match_id,)

    async def nearly_out_of_time(self, due_by: float) -> list[int]:
        sql = "SELECT id FROM games WHERE wake_at <= ?1 AND due <= ?1 AND status = 'person'"
        return await self.database.column(sql, due_by)

    async def due(self, running_time: float) -> list[int]:
        sql = "SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT 100"
        return await self.database.column(sql, running_time)

    async def past_their_last_call(self, due_by: float) -> list[int]:
        sql = "SELECT id FROM games WHERE wake_at <= ? AND status = 'person' AND reminders = 0"
        return await self.database.column(sql, due_by)

    async def earliest_wake(self) -> float | None:
        sql = "SELECT min(wake_at) FROM games WHERE wake_at IS NOT NULL"
        earliest: float | None = (await self.database.column(sql))[0]
        return earliest

    async def running_time(self) -> float:
        return float((await self.database.column("SELECT seconds FROM running_time"))[0])

    def noting_running_time(self, seconds: float) -> Statement:
        return "UPDATE running_time SET seconds = max(seconds, ?)", (seconds,)
