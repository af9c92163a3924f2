"""The analyses of finished games. They are a cache: one made by another method is made again."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database

_METHOD = 2  # raise it when the stored form, or the meaning of its figures, changes
_IS_CURRENT = f"json_extract(data, '$.method') = {_METHOD}"


class StoredCandidate(NamedTuple):
    line: list[str]
    chance: float
    noise: float
    proved: bool


@dataclass(frozen=True)
class ReviewStore:
    database: Database

    async def load(self, match_id: int) -> list[list[StoredCandidate]]:
        """The candidates for each move. Empty if the game has not been reviewed."""
        sql = f"SELECT data FROM reviews WHERE game_id = ? AND {_IS_CURRENT}"
        return [
            [StoredCandidate(*candidate) for candidate in analysis]
            for data in await self.database.column(sql, match_id)
            for analysis in json.loads(data)["analyses"]
        ]

    async def average_losses(self, match_ids: Sequence[int]) -> dict[int, list[float | None]]:
        """By seat, for those of the games that have been reviewed."""
        sql = f"""
            SELECT game_id, json_extract(data, '$.average_losses') FROM reviews
            WHERE game_id IN (SELECT value FROM json_each(?)) AND {_IS_CURRENT}
        """
        rows = await self.database.read(sql, json.dumps(list(match_ids)))
        return {match_id: json.loads(losses) for match_id, losses in rows}

    async def save(
        self,
        match_id: int,
        analyses: Sequence[Sequence[StoredCandidate]],
        average_losses: Sequence[float | None],
    ) -> None:
        """Keeps nothing for a game that was erased while it was being analysed."""
        data = {"method": _METHOD, "average_losses": average_losses, "analyses": analyses}
        sql = "INSERT OR REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?"
        await self.database.write([(sql, (json.dumps(data, separators=(",", ":")), match_id))])
