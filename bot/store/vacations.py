"""When members had their daily clocks held."""

from dataclasses import dataclass

from bot.store.database import Database


@dataclass(frozen=True)
class VacationStore:
    database: Database

    async def until(self, user_id: int, now: float) -> float | None:
        sql = "SELECT until FROM vacations WHERE user_id = ? AND until > ?"
        return next(iter(await self.database.column(sql, user_id, now)), None)

    async def seconds_taken(self, user_id: int, start: float, end: float) -> float:
        sql = (
            "SELECT total(min(until, ?3) - max(since, ?2)) FROM vacations"
            " WHERE user_id = ?1 AND until > ?2 AND since < ?3"
        )
        return float((await self.database.column(sql, user_id, start, end))[0])

    async def replace(self, user_id: int, now: float, until: float, keep_from: float) -> None:
        """Ends any that is running, begins one that lasts until then, and drops the old ones."""
        await self.database.write(
            [
                ("UPDATE vacations SET until = min(until, ?) WHERE user_id = ?", (now, user_id)),
                ("INSERT OR REPLACE INTO vacations VALUES (?, ?, ?)", (user_id, now, until)),
                (
                    "DELETE FROM vacations WHERE user_id = ? AND until <= max(since, ?)",
                    (user_id, keep_from),
                ),
            ]
        )
