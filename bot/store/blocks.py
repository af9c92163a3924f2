"""Whom members have blocked."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database


class Block(NamedTuple):
    token: str
    user_id: int
    blocked_id: int
    name: str


class Opponent(NamedTuple):
    user_id: int
    name: str
    match_id: int  # the latest game together
    number: int  # theirs in it


@dataclass(frozen=True)
class BlockStore:
    database: Database

    async def made_by(self, user_id: int) -> list[Block]:
        sql = "SELECT * FROM blocks WHERE user_id = ? ORDER BY rowid"
        return [Block(*row) for row in await self.database.read(sql, user_id)]

    async def blockers_of(self, user_id: int) -> set[int]:
        sql = "SELECT user_id FROM blocks WHERE blocked_id = ?"
        return set(await self.database.column(sql, user_id))

    async def add(self, block: Block) -> None:
        await self.database.write([("INSERT OR IGNORE INTO blocks VALUES (?, ?, ?, ?)", block)])

    async def remove(self, user_id: int, token: str) -> None:
        sql = "DELETE FROM blocks WHERE user_id = ? AND token = ?"
        await self.database.write([(sql, (user_id, token))])

    async def recent_opponents(self, user_id: int, limit: int) -> list[Opponent]:
        """Who shared a game or an invitation with the member and is not blocked, latest first."""
        rows = await self.database.read(
            "SELECT other.user_id, coalesce(nullif(other.name, ''), other.username), max(game_id),"
            " other.number FROM participants AS own JOIN participants AS other USING (game_id)"
            " WHERE own.user_id = ?1 AND other.user_id != ?1 AND other.user_id NOT IN"
            " (SELECT blocked_id FROM blocks WHERE user_id = ?1)"
            " GROUP BY other.user_id ORDER BY 3 DESC LIMIT ?2",
            *(user_id, limit),
        )
        return [Opponent(*row) for row in rows]

    async def recent_lobbies(self, host_id: int, guest_id: int, since: float) -> list[int]:
        """The host's lobbies that know the guest, and are open or closed unplayed since then."""
        return await self.database.column(
            "SELECT id FROM participants AS host JOIN participants AS guest USING (game_id)"
            " JOIN games ON id = game_id WHERE host.user_id = ? AND host.number = 1"
            " AND guest.user_id = ? AND (status = 'lobby' OR status = 'closed' AND ended_at > ?)",
            *(host_id, guest_id, since),
        )
