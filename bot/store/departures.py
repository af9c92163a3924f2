"""Members who have left a server, and servers that have removed the bot."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.database import Database
from bot.store.rows import NO_SERVER


@dataclass(frozen=True)
class DepartureStore:
    database: Database

    async def members(self) -> set[tuple[int, int]]:
        """Each one's server and user id."""
        return set(await self.database.read("SELECT guild_id, user_id FROM departures"))

    async def longest_unchecked(self, guild_id: int, limit: int) -> list[int]:
        """Of the departed members who have a rating to come back to."""
        return await self.database.column(
            "SELECT user_id FROM departures WHERE guild_id = ?1 AND user_id IN"
            " (SELECT user_id FROM ratings WHERE guild_id = ?1) ORDER BY checked_at LIMIT ?2",
            *(guild_id, limit),
        )

    async def note_gone(self, guild_id: int, user_id: int, now: float) -> None:
        sql = "INSERT OR REPLACE INTO departures VALUES (?, ?, ?)"
        await self.database.write([(sql, (guild_id, user_id, now))])

    async def note_back(self, guild_id: int, user_id: int) -> None:
        sql = "DELETE FROM departures WHERE guild_id = ? AND user_id = ?"
        await self.database.write([(sql, (guild_id, user_id))])

    async def known_servers(self) -> set[int]:
        found = await self.database.column(
            "SELECT guild_id FROM games UNION SELECT id FROM settings WHERE scope = 'server'"
            " UNION SELECT guild_id FROM seeks UNION SELECT guild_id FROM tournaments"
            " UNION SELECT guild_id FROM variants"
        )
        return set(found) - {NO_SERVER}

    async def removals(self) -> dict[int, float]:
        """Since when the bot has been out of each server."""
        return dict(await self.database.read("SELECT guild_id, since FROM removals"))

    async def note_servers(self, left: Iterable[int], joined: Iterable[int], now: float) -> None:
        statements = [
            *(("INSERT OR IGNORE INTO removals VALUES (?, ?)", (id, now)) for id in left),
            *(("DELETE FROM removals WHERE guild_id = ?", (id,)) for id in joined),
        ]
        if statements:
            await self.database.write(statements)
