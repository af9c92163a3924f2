"""The servers' daily puzzles, and members' first tries at those and at any other."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Database

_UNFINISHED = "(is_open OR post IN ('due', 'up'))"


class Post(StrEnum):
    """How far a daily puzzle's message has come."""

    DUE = "due"
    UP = "up"
    ANSWERED = "answered"
    LOST = "lost"  # refused or deleted, and not tried again


class DailyRow(NamedTuple):
    guild_id: int
    number: int
    day: str
    puzzle: str
    opened_at: float
    is_open: bool
    post: str
    channel_id: int
    sent_at: float | None = None
    message_id: int | None = None


_COLUMNS = ", ".join(DailyRow._fields)


@dataclass(frozen=True)
class PuzzleStore:
    database: Database

    async def servers(self) -> list[int]:
        """Those that want a daily puzzle, or have one to finish."""
        return await self.database.column(
            "SELECT id FROM settings"
            " WHERE scope = 'server' AND json_extract(data, '$.puzzle_channel') IS NOT NULL"
            f" UNION SELECT guild_id FROM daily_puzzles WHERE {_UNFINISHED}"
        )

    async def latest(self, guild_id: int) -> DailyRow | None:
        return next(iter(await self._rows(guild_id, "ORDER BY number DESC LIMIT 1")), None)

    async def numbered(self, guild_id: int, number: int) -> DailyRow | None:
        return next(iter(await self._rows(guild_id, "AND number = ?", number)), None)

    async def unfinished(self, guild_id: int) -> list[DailyRow]:
        return await self._rows(guild_id, f"AND {_UNFINISHED} ORDER BY number")

    async def last_seen(self, guild_id: int) -> dict[str, int]:
        """The latest number under which the server had each puzzle."""
        sql = "SELECT puzzle, max(number) FROM daily_puzzles WHERE guild_id = ? GROUP BY puzzle"
        return dict(await self.database.read(sql, guild_id))

    async def turn_the_day(self, guild_id: int, new: DailyRow | None) -> None:
        """Closes the open puzzle, and opens the new one."""
        close = "UPDATE daily_puzzles SET is_open = 0 WHERE guild_id = ? AND is_open"
        insert = f"INSERT INTO daily_puzzles ({_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?,?)"
        await self.database.write([(close, (guild_id,)), *([(insert, new)] if new else [])])

    async def save_post(self, row: DailyRow) -> None:
        sql = (
            "UPDATE daily_puzzles SET post = ?, sent_at = ?, message_id = ?"
            " WHERE guild_id = ? AND number = ?"
        )
        await self.database.write([(sql, (row.post, row.sent_at, row.message_id, *row[:2]))])

    async def note_try(self, guild_id: int, user_id: int, puzzle: str, *, solved: bool) -> None:
        """Keeps the member's first ever, and their first while it is the open daily puzzle."""
        ever = "INSERT OR IGNORE INTO puzzle_results VALUES (?1, ?2, ?3, ?4)"
        daily = (
            "INSERT OR IGNORE INTO puzzle_tries (guild_id, number, user_id, solved)"
            " SELECT guild_id, number, ?1, ?4 FROM daily_puzzles"
            " WHERE guild_id = ?2 AND puzzle = ?3 AND is_open"
        )
        tried = user_id, guild_id, puzzle, solved
        await self.database.write([(ever, tried), (daily, tried)])

    async def results_of(self, guild_id: int, user_id: int) -> dict[str, bool]:
        """Whether the member's first try ever solved it, for each puzzle that they tried."""
        sql = "SELECT puzzle, solved FROM puzzle_results WHERE user_id = ? AND guild_id = ?"
        found = await self.database.read(sql, user_id, guild_id)
        return {puzzle: bool(solved) for puzzle, solved in found}

    async def tries_at(self, row: DailyRow) -> dict[int, bool]:
        """Whether each member solved it, earliest first."""
        sql = (
            "SELECT user_id, solved FROM puzzle_tries WHERE guild_id = ? AND number = ? ORDER BY id"
        )
        return {user: bool(solved) for user, solved in await self.database.read(sql, *row[:2])}

    async def tries_by(self, guild_id: int, user_id: int) -> dict[int, bool]:
        """Whether the member solved each puzzle that they tried, by its number."""
        sql = "SELECT number, solved FROM puzzle_tries WHERE user_id = ? AND guild_id = ?"
        found = await self.database.read(sql, user_id, guild_id)
        return {number: bool(solved) for number, solved in found}

    async def _rows(self, guild_id: int, clause: str, *parameters: object) -> list[DailyRow]:
        sql = f"SELECT {_COLUMNS} FROM daily_puzzles WHERE guild_id = ? {clause}"
        return [DailyRow(*row) for row in await self.database.read(sql, guild_id, *parameters)]
