"""Members' and servers' settings."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.store.database import Database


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
