"""How members did in finished games, and the statistics that follow from it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Database, Statement

_THEIRS = "user_id = ? AND guild_id = ?"
_TALLY = "sum(verdict = 'won'), sum(verdict = 'drawn'), sum(verdict = 'lost')"


class Verdict(StrEnum):
    WON = "won"  # alone or with others
    DRAWN = "drawn"
    LOST = "lost"


class RatingChange(NamedTuple):
    before: float
    after: float
    games: int  # rated ones, with this one


class Result(NamedTuple):
    game_id: int
    number: int
    user_id: int
    guild_id: int
    kind: str
    place: int
    verdict: Verdict
    territory: int
    level: str | None  # of the strongest computer, if there was no other person
    wins_in_a_row: int  # against that level, with this game


class Tally(NamedTuple):
    won: int
    drawn: int
    lost: int


class Rivalry(NamedTuple):
    name: str
    tally: Tally


class Territory(NamedTuple):
    area: int
    game_id: int


def latest_name(table: str) -> str:
    """SQL for the name that the member in a row of `table` last played under in its server."""
    return (
        "(SELECT coalesce(nullif(name, ''), username) FROM results AS latest"
        " JOIN participants USING (game_id, number)"
        f" WHERE latest.user_id = {table}.user_id AND latest.guild_id = {table}.guild_id"
        " ORDER BY latest.id DESC LIMIT 1)"
    )


@dataclass(frozen=True)
class ResultStore:
    database: Database

    def saving(self, result: Result, change: RatingChange | None) -> Statement:
        columns = ", ".join((*Result._fields, "rating_before", "rating_after", "rated_games"))
        values = (*result, *(change or (None, None, None)))
        return f"INSERT INTO results ({columns}) VALUES ({', '.join('?' * len(values))})", values

    async def changes_in(self, match_id: int) -> dict[int, RatingChange]:
        """By participant's number."""
        rows = await self.database.read(
            "SELECT number, rating_before, rating_after, rated_games FROM results"
            " WHERE game_id = ? AND rated_games IS NOT NULL",
            match_id,
        )
        return {number: RatingChange(*change) for number, *change in rows}

    async def wins_in_a_row_at(self, match_id: int) -> int:
        sql = "SELECT wins_in_a_row FROM results WHERE game_id = ?"
        return max(await self.database.column(sql, match_id), default=0)

    async def wins_in_a_row(self, user_id: int, guild_id: int, kind: str, level: str) -> int:
        """As things stand."""
        latest = await self.database.column(
            f"SELECT wins_in_a_row FROM results WHERE {_THEIRS} AND kind = ? AND level = ?"
            " ORDER BY id DESC LIMIT 1",
            *(user_id, guild_id, kind, level),
        )
        return next(iter(latest), 0)

    async def tallies(self, user_id: int, guild_id: int) -> dict[str, Tally]:
        """By kind of game."""
        sql = f"SELECT kind, {_TALLY} FROM results WHERE {_THEIRS} GROUP BY kind"
        rows = await self.database.read(sql, user_id, guild_id)
        return {kind: Tally(*tally) for kind, *tally in rows}

    async def tallies_by_level(self, user_id: int, guild_id: int) -> dict[tuple[str, str], Tally]:
        """By kind of game and the computer's level."""
        rows = await self.database.read(
            f"SELECT kind, level, {_TALLY} FROM results"
            f" WHERE {_THEIRS} AND level IS NOT NULL GROUP BY kind, level",
            *(user_id, guild_id),
        )
        return {(kind, level): Tally(*tally) for kind, level, *tally in rows}

    async def seats(self, user_id: int, guild_id: int) -> list[tuple[int, str, int]]:
        """Each of the member's games, with its kind and their seat, in the order of their ends."""
        return await self.database.read(
            "SELECT game_id, kind, seat FROM results JOIN participants USING (game_id, number)"
            " WHERE results.user_id = ? AND guild_id = ? ORDER BY id",
            *(user_id, guild_id),
        )

    async def rivalries(self, user_id: int, guild_id: int, first: int, limit: int) -> list[Rivalry]:
        """Against the member `first`, then the most frequent opponents. The better place wins."""
        rows = await self.database.read(
            f"SELECT {latest_name('other')}, sum(own.place < other.place),"
            " sum(own.place = other.place), sum(own.place > other.place)"
            " FROM results AS own JOIN results AS other"
            " ON other.game_id = own.game_id AND other.number != own.number"
            " WHERE own.user_id = ? AND own.guild_id = ? GROUP BY other.user_id"
            " ORDER BY other.user_id = ? DESC, count(*) DESC, max(own.id) DESC LIMIT ?",
            *(user_id, guild_id, first, limit),
        )
        return [Rivalry(name, Tally(*tally)) for name, *tally in rows]

    async def rating_curves(self, user_id: int, guild_id: int) -> dict[str, list[float]]:
        """By kind of game: the first rating, and the one after each rated game."""
        rows = await self.database.read(
            "SELECT kind, rating_before, rating_after FROM results"
            f" WHERE {_THEIRS} AND rated_games IS NOT NULL ORDER BY id",
            *(user_id, guild_id),
        )
        curves: dict[str, list[float]] = {}
        for kind, before, after in rows:
            curves.setdefault(kind, [before]).append(after)
        return curves

    async def largest_territory(self, user_id: int, guild_id: int) -> Territory | None:
        rows = await self.database.read(
            f"SELECT territory, game_id FROM results WHERE {_THEIRS} AND territory > 0"
            " ORDER BY territory DESC, id LIMIT 1",
            *(user_id, guild_id),
        )
        return Territory(*rows[0]) if rows else None

    async def unmeasured(self) -> list[int]:
        sql = "SELECT DISTINCT game_id FROM results WHERE territory IS NULL"
        return await self.database.column(sql)

    def measuring(self, match_id: int, number: int, territory: int) -> Statement:
        sql = "UPDATE results SET territory = ? WHERE game_id = ? AND number = ?"
        return sql, (territory, match_id, number)
