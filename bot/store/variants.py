"""Rules that members have saved under a name."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database
from bot.store.rows import NO_SERVER

NAMED_BY_MEMBER = "variant IS NOT NULL AND json_extract(variant, '$.maker_id') = ?1"
"""SQL for a game, a seek or a tournament that carries a name which the member gave."""

# Whatever was played under one of their names keeps its rules.
ERASE_MEMBER = (
    "DELETE FROM variants WHERE maker_id = ?1",
    *(f"UPDATE {table} SET variant = NULL WHERE {NAMED_BY_MEMBER}" for table in ("games", "seeks")),
)
ERASE_SERVER = "DELETE FROM variants WHERE guild_id = ?1"


class VariantRow(NamedTuple):
    token: str
    guild_id: int
    maker_id: int
    name: str
    rules: str  # JSON


@dataclass(frozen=True)
class VariantStore:
    database: Database

    async def at_hand(self, guild_id: int, user_id: int) -> list[VariantRow]:
        """A server's, or in the DM the member's own. Oldest first."""
        sql, parameters = "SELECT * FROM variants WHERE guild_id = ?", [guild_id]
        if guild_id == NO_SERVER:
            sql, parameters = f"{sql} AND maker_id = ?", [guild_id, user_id]
        rows = await self.database.read(f"{sql} ORDER BY rowid", *parameters)
        return [VariantRow(*row) for row in rows]

    async def add(self, variant: VariantRow) -> None:
        await self.database.write([("INSERT INTO variants VALUES (?, ?, ?, ?, ?)", variant)])

    async def delete(self, token: str) -> None:
        await self.database.write([("DELETE FROM variants WHERE token = ?", (token,))])
