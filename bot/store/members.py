"""Members' and servers' settings, and the erasing of a member."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.store.database import Database

_THEIR_SLOTS = "(game_id, slot) IN (SELECT game_id, number FROM participants WHERE user_id = ?)"


@dataclass(frozen=True)
class MemberStore:
    database: Database

    async def settings(self, scope: str, id: int) -> dict[str, Any]:
        sql = "SELECT data FROM settings WHERE scope = ? AND id = ?"
        found = await self.database.column(sql, scope, id)
        return dict(json.loads(found[0])) if found else {}

    async def save_settings(self, scope: str, id: int, data: Mapping[str, object]) -> None:
        sql = "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)"
        await self.database.write([(sql, (scope, id, json.dumps(data)))])

    async def erase(self, user_id: int) -> None:
        """Leaves the games' logs whole: they name participants only by number."""
        statements = (
            f"DELETE FROM places WHERE {_THEIR_SLOTS}",
            f"DELETE FROM notices WHERE {_THEIR_SLOTS}",
            "DELETE FROM settings WHERE scope = 'member' AND id = ?",
            "DELETE FROM ratings WHERE user_id = ?",
            "DELETE FROM results WHERE user_id = ?",
            "UPDATE participants SET user_id = NULL, name = '', username = '' WHERE user_id = ?",
        )
        await self.database.write((sql, (user_id,)) for sql in statements)
        await self.database.read("PRAGMA wal_checkpoint(TRUNCATE)")  # the old pages go too
