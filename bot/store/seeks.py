"""Standing offers of a game."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database, Statement
from bot.store.rows import CHANNEL


class Seek(NamedTuple):
    token: str
    guild_id: int
    channel_id: int
    locale: str
    user_id: int
    name: str
    username: str
    kind: str
    pace: str
    rating_range: int | None  # how far the opponent's rating may be from the seeker's
    made_at: float
    expires_at: float
    rules: str = "{}"  # JSON: those that differ from the standard game
    variant: str | None = None  # JSON


class OpenLobby(NamedTuple):
    match_id: int
    channel_id: int
    made_at: float


@dataclass(frozen=True)
class SeekStore:
    database: Database

    async def standing(self, guild_id: int, now: float) -> list[Seek]:
        """Oldest first."""
        sql = "SELECT * FROM seeks WHERE guild_id = ? AND expires_at > ? ORDER BY made_at, rowid"
        return [Seek(*row) for row in await self.database.read(sql, guild_id, now)]

    async def servers_of(self, user_id: int) -> list[int]:
        sql = "SELECT DISTINCT guild_id FROM seeks WHERE user_id = ?"
        return await self.database.column(sql, user_id)

    async def open_lobbies(self, guild_id: int, kind: str) -> list[OpenLobby]:
        """Those in channels, which leaves out the games by DM."""
        rows = await self.database.read(
            "SELECT id, channel_id, opened_at FROM games JOIN places ON game_id = id AND slot = ?"
            " WHERE guild_id = ? AND ended_at IS NULL AND status = 'lobby' AND kind = ?"
            " ORDER BY id",
            *(CHANNEL, guild_id, kind),
        )
        return [OpenLobby(*row) for row in rows]

    def saving(self, seek: Seek) -> Statement:
        """In place of the member's seek of the same game, pace and rules."""
        return f"INSERT OR REPLACE INTO seeks VALUES ({', '.join('?' * len(seek))})", seek

    def dropping(self, seek: Seek) -> Statement:
        """Or the one that it would replace."""
        sql = "DELETE FROM seeks WHERE (guild_id, user_id, kind, pace, rules) = (?, ?, ?, ?, ?)"
        return sql, (seek.guild_id, seek.user_id, seek.kind, seek.pace, seek.rules)

    def dropping_live(self, guild_id: int, user_id: int) -> Statement:
        sql = "DELETE FROM seeks WHERE guild_id = ? AND user_id = ? AND pace != 'daily'"
        return sql, (guild_id, user_id)

    def dropping_all(self, guild_id: int, user_id: int) -> Statement:
        return "DELETE FROM seeks WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)

    def dropping_expired(self, now: float) -> Statement:
        return "DELETE FROM seeks WHERE expires_at <= ?", (now,)

    async def pinged_since(self, guild_id: int, since: float) -> bool:
        sql = "SELECT 1 FROM seek_pings WHERE guild_id = ? AND at > ?"
        return bool(await self.database.read(sql, guild_id, since))

    def noting_ping(self, guild_id: int, now: float) -> Statement:
        return "INSERT OR REPLACE INTO seek_pings VALUES (?, ?)", (guild_id, now)
