"""Links to the web board, each known only by its key's digest."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database, Statement

ERASE_MEMBER = "DELETE FROM links WHERE user_id = ?1"

_REMATCHES = """
    WITH RECURSIVE rematches (id, status) AS (
        SELECT id, status FROM games WHERE rematch_of = ?
        UNION SELECT g.id, g.status FROM games g JOIN rematches ON g.rematch_of = rematches.id
    )
    SELECT id FROM rematches WHERE status NOT IN ('lobby', 'closed') ORDER BY id DESC
"""
_DELETE_FROM_SERIES = """
    DELETE FROM links WHERE user_id = ?1 AND game_id IN (
        WITH RECURSIVE
        earlier (id) AS (
            SELECT ?2
            UNION SELECT rematch_of FROM games JOIN earlier USING (id) WHERE rematch_of IS NOT NULL
        ),
        series (id) AS (
            SELECT id FROM earlier
            UNION SELECT games.id FROM games JOIN series ON rematch_of = series.id
        )
        SELECT id FROM series
    )
"""
_DELETE_THE_OLDEST = """
    DELETE FROM links WHERE id IN (
        SELECT id FROM links WHERE user_id = ? AND game_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?
    )
"""


class Link(NamedTuple):
    digest: bytes
    user_id: int
    match_id: int
    guild_id: int
    older_rematch: int
    """The last rematch that had begun before the link was made. It leads only to later ones."""
    is_editors: bool = False
    """Whether its key is that of the editor in which the game was started."""


@dataclass(frozen=True)
class LinkStore:
    database: Database

    async def find(self, digest: bytes) -> Link | None:
        rows = await self.database.read(
            "SELECT digest, user_id, game_id, guild_id, older_rematch"
            " FROM links JOIN games ON games.id = game_id WHERE digest = ?",
            digest,
        )
        return Link(*rows[0]) if rows else None

    async def begun_rematches(self, match_id: int) -> list[int]:
        """With the rematches of those, the newest first."""
        return await self.database.column(_REMATCHES, match_id)

    async def add(self, link: Link, *, kept: int, replacing: bool) -> None:
        """`replacing` deletes the member's links to every game in its series of rematches."""
        theirs = link.user_id, link.match_id
        statements: list[Statement] = [
            (_DELETE_FROM_SERIES, theirs)
            if replacing
            else (_DELETE_THE_OLDEST, (*theirs, kept - 1)),
            (
                "INSERT INTO links (digest, user_id, game_id, older_rematch) VALUES (?, ?, ?, ?)",
                (link.digest, *theirs, link.older_rematch),
            ),
        ]
        await self.database.write(statements)

    async def delete_all(self, user_id: int) -> None:
        await self.database.write([(ERASE_MEMBER, (user_id,))])

    async def delete_in_server(self, guild_id: int, user_id: int) -> None:
        sql = (
            "DELETE FROM links WHERE user_id = ?"
            " AND (SELECT guild_id FROM games WHERE id = game_id) = ?"
        )
        await self.database.write([(sql, (user_id, guild_id))])
