"""Erases a member or a server from every table. A new table that names either belongs here."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.store import tournaments
from bot.store.database import Database

_EMPTY_THE_WAL = "PRAGMA wal_checkpoint(TRUNCATE)"
_THEIR_SLOTS = "(game_id, slot) IN (SELECT game_id, number FROM participants WHERE user_id = ?1)"
_THEIR_GAMES = "game_id IN (SELECT game_id FROM participants WHERE user_id = ?1)"
_ITS_GAMES = "game_id IN (SELECT id FROM games WHERE guild_id = ?1)"

# The games' logs stay whole: they name participants only by number.
_MEMBER = (
    *tournaments.ERASE_MEMBER,
    *(f"DELETE FROM {table} WHERE {_THEIR_SLOTS}" for table in ("places", "notices")),
    # A click holds the id of a DM, and does not say whose.
    f"UPDATE log SET data = json_remove(data, '$.click') WHERE {_THEIR_GAMES}"
    " AND json_extract(data, '$.click') IS NOT NULL",
    "UPDATE participants SET user_id = NULL, name = '', username = '' WHERE user_id = ?1",
    "DELETE FROM settings WHERE scope = 'member' AND id = ?1",
    "DELETE FROM blocks WHERE user_id = ?1 OR blocked_id = ?1",
    *(
        f"DELETE FROM {table} WHERE user_id = ?1"
        for table in ("ratings", "results", "vacations", "departures", "seeks", "puzzle_tries")
    ),
)
_SERVER = (
    *tournaments.ERASE_SERVER,
    "UPDATE erasures SET last_game = max(last_game, (SELECT max(id) FROM games))"
    " WHERE EXISTS (SELECT 1 FROM games WHERE guild_id = ?1)",
    *(
        f"DELETE FROM {table} WHERE {_ITS_GAMES}"
        for table in ("log", "participants", "places", "notices", "results", "reviews")
    ),
    "DELETE FROM settings WHERE scope = 'server' AND id = ?1",
    "DELETE FROM daily_puzzles WHERE guild_id = ?1",  # and with them their tries
    *(
        f"DELETE FROM {table} WHERE guild_id = ?1"
        for table in ("games", "ratings", "departures", "removals", "seeks", "seek_pings")
    ),
)


@dataclass(frozen=True)
class ErasureStore:
    database: Database

    async def games_in(self, guild_id: int) -> list[int]:
        return await self.database.column("SELECT id FROM games WHERE guild_id = ?", guild_id)

    async def nameless_seats(self) -> list[tuple[int, int]]:
        """The game and number of each forgotten member whom an open game still counts on."""
        return await self.database.read(
            "SELECT game_id, number FROM participants INDEXED BY participants_active"
            " WHERE user_id IS NULL AND role IS NOT NULL"
        )

    async def member(self, user_id: int) -> bool:
        """Whether there was anything to erase."""
        return await self._erase(_MEMBER, user_id)

    async def server(self, guild_id: int) -> bool:
        return await self._erase(_SERVER, guild_id)

    async def has_scraps(self) -> bool:
        return any(await self.database.column("SELECT has_scraps FROM erasures"))

    async def rewrite_file(self) -> None:
        """SQLite overwrites a deleted row, but not the copies left where it had been moved from."""
        await self.database.read("VACUUM")
        await self.database.write([("UPDATE erasures SET has_scraps = 0", ())])
        await self.database.read(_EMPTY_THE_WAL)

    async def _erase(self, statements: Iterable[str], id: int) -> bool:
        [before] = await self.database.column("SELECT total_changes()")
        noting = "UPDATE erasures SET has_scraps = 1", ()  # rows deleted earlier leave them too
        await self.database.write([*((sql, (id,)) for sql in statements), noting])
        await self.database.read(_EMPTY_THE_WAL)
        return await self.database.column("SELECT total_changes() - 1") != [before]
