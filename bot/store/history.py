"""A whole server's finished games."""

from dataclasses import dataclass

from bot.store.database import Database


@dataclass(frozen=True)
class HistoryStore:
    database: Database

    async def finished_in(self, guild_id: int, limit: int, offset: int) -> list[int]:
        """Latest first."""
        return await self.database.column(
            "SELECT id FROM games WHERE guild_id = ? AND status = 'finished'"
            " ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?",
            *(guild_id, limit, offset),
        )
