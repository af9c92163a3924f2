"""Links to the web board's editor, each known only by its key's digest."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database, Statement

ERASE_MEMBER = "DELETE FROM editor_links WHERE user_id = ?1"
ERASE_SERVER = "DELETE FROM editor_links WHERE guild_id = ?1"

_DELETE_EXPIRED = "DELETE FROM editor_links WHERE expires_at <= ?"
_DELETE_THE_OLDEST = """
    DELETE FROM editor_links WHERE id IN (
        SELECT id FROM editor_links WHERE user_id = ? AND guild_id = ?
        ORDER BY id DESC LIMIT -1 OFFSET ?
    )
"""


class EditorLink(NamedTuple):
    digest: bytes
    user_id: int
    name: str
    username: str
    guild_id: int
    channel_id: int
    locale: str
    variant: str
    """The token of the variant that it begins with, if any."""
    expires_at: float
    game_id: int | None = None
    """The latest that was started from it."""


_COLUMNS = ", ".join(EditorLink._fields)


@dataclass(frozen=True)
class EditorLinkStore:
    database: Database

    async def find(self, digest: bytes, now: float) -> EditorLink | None:
        sql = f"SELECT {_COLUMNS} FROM editor_links WHERE digest = ? AND expires_at > ?"
        rows = await self.database.read(sql, digest, now)
        return EditorLink(*rows[0]) if rows else None

    async def add(self, link: EditorLink, now: float, *, others_kept: int) -> None:
        """The others are those of the same member and server."""
        statements: list[Statement] = [
            (_DELETE_EXPIRED, (now,)),
            (_DELETE_THE_OLDEST, (link.user_id, link.guild_id, others_kept)),
            (f"INSERT INTO editor_links ({_COLUMNS}) VALUES ({', '.join('?' * len(link))})", link),
        ]
        await self.database.write(statements)

    async def set_game(self, digest: bytes, game_id: int) -> None:
        sql = "UPDATE editor_links SET game_id = ? WHERE digest = ?"
        await self.database.write([(sql, (game_id, digest))])

    async def delete_expired(self, now: float) -> None:
        await self.database.write([(_DELETE_EXPIRED, (now,))])

    async def delete_all(self, user_id: int) -> None:
        await self.database.write([(ERASE_MEMBER, (user_id,))])

    async def delete_in_server(self, guild_id: int, user_id: int) -> None:
        await self.database.write([(_DELETE_THE_OLDEST, (user_id, guild_id, 0))])
