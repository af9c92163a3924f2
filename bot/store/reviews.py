"""The analyses of finished games."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database


class Judgement(NamedTuple):
    """Of one position."""

    black_chance: float
    best: str | None
    proved: bool


@dataclass(frozen=True)
class ReviewStore:
    database: Database

    async def load(self, match_id: int) -> list[Judgement]:
        """Empty if the game has not been reviewed."""
        found = await self.database.column("SELECT data FROM reviews WHERE game_id = ?", match_id)
        return [Judgement(*item) for data in found for item in json.loads(data)]

    async def save(self, match_id: int, judgements: Sequence[Judgement]) -> None:
        sql = "INSERT OR REPLACE INTO reviews VALUES (?, ?)"
        await self.database.write([(sql, (match_id, json.dumps(judgements)))])
