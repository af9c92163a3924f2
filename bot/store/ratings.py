"""Members' ratings as they stand, by server and game. Whoever has left a server has no rank."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database, Statement
from bot.store.results import latest_name

_THEIRS = "user_id = ? AND guild_id = ? AND kind = ?"


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int


class Ranked(NamedTuple):
    rank: int  # from 1; equal ratings share one
    user_id: int
    name: str
    mu: float
    games: int


_OF_MEMBERS = (
    "(SELECT * FROM ratings WHERE NOT EXISTS (SELECT 1 FROM departures"
    " WHERE guild_id = ratings.guild_id AND user_id = ratings.user_id))"
)
_RANKED = (
    f"SELECT 1 + (SELECT count(*) FROM {_OF_MEMBERS} WHERE guild_id = own.guild_id"
    f" AND kind = own.kind AND mu > own.mu), user_id, {latest_name('own')}, mu, games"
    f" FROM {_OF_MEMBERS} AS own"
)


@dataclass(frozen=True)
class RatingStore:
    database: Database

    async def of(self, user_id: int, guild_id: int, kind: str) -> Rating | None:
        sql = f"SELECT mu, sigma, games FROM ratings WHERE {_THEIRS}"
        rows = await self.database.read(sql, user_id, guild_id, kind)
        return Rating(*rows[0]) if rows else None

    def saving(self, user_id: int, guild_id: int, kind: str, rating: Rating) -> Statement:
        sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)"
        return sql, (user_id, guild_id, kind, *rating)

    async def ranked(self, user_id: int, guild_id: int, kind: str) -> Ranked | None:
        rows = await self.database.read(f"{_RANKED} WHERE {_THEIRS}", user_id, guild_id, kind)
        return Ranked(*rows[0]) if rows else None

    async def leaders(self, guild_id: int, kind: str, limit: int, offset: int) -> list[Ranked]:
        sql = f"{_RANKED} WHERE guild_id = ? AND kind = ? ORDER BY mu DESC LIMIT ? OFFSET ?"
        rows = await self.database.read(sql, guild_id, kind, limit, offset)
        return [Ranked(*row) for row in rows]
