"""Erases a member or a server from every table. A new table that names either belongs here."""

import asyncio
import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain

from bot.store import editor_links, links, studies, tournaments, variants
from bot.store.database import Database, Statement
from bot.store.errors import BeingRead
from bot.store.scraps import Sweep

_TRIES_WHILE_READ, _SECONDS_BETWEEN_TRIES = 120, 0.25
_SECONDS_BETWEEN_STEPS = 0.02  # or each query of a command would wait for a step of its own

_THEIR_SLOTS = "(game_id, slot) IN (SELECT game_id, number FROM participants WHERE user_id = ?1)"
_LISTED = "IN (SELECT value FROM json_each(?1))"

# A click holds the id of a DM, and does not say whose.
_CLICKS = (
    f"UPDATE log SET data = json_remove(data, '$.click') WHERE game_id {_LISTED}"
    " AND json_extract(data, '$.click') IS NOT NULL"
)

# The games' logs stay whole: they name participants only by number.
_MEMBER = (
    *tournaments.ERASE_MEMBER,
    *variants.ERASE_MEMBER,
    *studies.ERASE_MEMBER,
    links.ERASE_MEMBER,
    editor_links.ERASE_MEMBER,
    *(f"DELETE FROM {table} WHERE {_THEIR_SLOTS}" for table in ("places", "notices")),
    "UPDATE participants SET user_id = NULL, name = '', username = '' WHERE user_id = ?1",
    "DELETE FROM settings WHERE scope = 'member' AND id = ?1",
    "DELETE FROM blocks WHERE user_id = ?1",
    # A block is its maker's, and being forgotten must be no way round it.
    "UPDATE blocks SET name = '' WHERE blocked_id = ?1",
    *(
        f"DELETE FROM {table} WHERE user_id = ?1"
        for table in ("ratings", "results", "vacations", "departures", "seeks")
    ),
    *(f"DELETE FROM {table} WHERE user_id = ?1" for table in ("puzzle_tries", "puzzle_results")),
)
_GAMES = (
    "UPDATE erasures SET last_game = max(last_game, (SELECT max(id) FROM games))"
    f" WHERE EXISTS (SELECT 1 FROM games WHERE id {_LISTED})",
    *(
        f"DELETE FROM {table} WHERE game_id {_LISTED}"
        for table in ("log", "participants", "places", "notices", "results", "reviews")
    ),
    f"DELETE FROM games WHERE id {_LISTED}",
)
_SERVER = (
    *tournaments.ERASE_SERVER,
    variants.ERASE_SERVER,
    studies.ERASE_SERVER,
    "DELETE FROM settings WHERE scope = 'server' AND id = ?1",
    editor_links.ERASE_SERVER,
    "DELETE FROM daily_puzzles WHERE guild_id = ?1",  # and with them their tries
    *(
        f"DELETE FROM {table} WHERE guild_id = ?1"
        for table in ("ratings", "departures", "removals", "seeks", "seek_pings", "puzzle_results")
    ),
)


@dataclass(frozen=True)
class ErasureStore:
    database: Database

    async def games_in(self, guild_id: int) -> list[int]:
        """Latest first, since a rematch refers to the game before it."""
        sql = "SELECT id FROM games WHERE guild_id = ? ORDER BY id DESC"
        return await self.database.column(sql, guild_id)

    async def ended_games_of(self, user_id: int) -> list[int]:
        return await self.database.column(
            "SELECT DISTINCT id FROM participants JOIN games ON id = game_id"
            " WHERE user_id = ? AND ended_at IS NOT NULL",
            user_id,
        )

    async def nameless_seats(self) -> list[tuple[int, int]]:
        """The game and number of each forgotten member whom an open game still counts on."""
        return await self.database.read(
            "SELECT game_id, number FROM participants INDEXED BY participants_active"
            " WHERE user_id IS NULL AND role IS NOT NULL"
        )

    async def clicks(self, games: Collection[int]) -> None:
        """Most of the work of erasing a member, which no player sees, and so may be done ahead."""
        await self.database.write(_each([_CLICKS], json.dumps(list(games))))

    async def member(self, user_id: int, *, clicks_gone: Collection[int] = ()) -> bool:
        """Whether there was anything to erase."""
        sql = "SELECT game_id FROM participants WHERE user_id = ?"
        games = set(await self.database.column(sql, user_id)) - set(clicks_gone)
        return await self._erase(_each([_CLICKS], json.dumps(list(games))), _each(_MEMBER, user_id))

    async def games(self, games: Collection[int]) -> None:
        await self._erase(_each(_GAMES, json.dumps(list(games))))

    async def server(self, guild_id: int) -> bool:
        games = json.dumps(await self.games_in(guild_id))
        return await self._erase(_each(_SERVER, guild_id), _each(_GAMES, games))

    async def unswept(self) -> int:
        """How many erasures there have been since the file was last swept."""
        return int((await self.database.column("SELECT has_scraps FROM erasures"))[0])

    async def sweep(self) -> None:
        """Overwrites what the erasures so far have left in the file and its log."""
        if not (erasures := await self.unswept()):
            return
        sweep = Sweep(self.database.path)
        while not await self._step(sweep):  # noqa: ASYNC110 - it works, and does not poll
            await asyncio.sleep(_SECONDS_BETWEEN_STEPS)
        sql = "UPDATE erasures SET has_scraps = has_scraps - ?"
        await self.database.write([(sql, (erasures,))])

    async def _step(self, sweep: Sweep) -> bool:
        for _ in range(_TRIES_WHILE_READ):
            try:
                return await self.database.alone(sweep.step)
            except BeingRead:
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        return await self.database.alone(sweep.step)

    async def _erase(self, *parts: Iterable[Statement]) -> bool:
        [before] = await self.database.column("SELECT total_changes()")
        # Even if no row goes, since those that were deleted earlier have left scraps too.
        noting = "UPDATE erasures SET has_scraps = has_scraps + 1", ()
        await self.database.write([*chain(*parts), noting])
        return await self.database.column("SELECT total_changes() - 1") != [before]


def _each(statements: Iterable[str], parameter: object) -> list[Statement]:
    return [(sql, (parameter,)) for sql in statements]
