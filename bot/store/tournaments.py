"""Tournaments, with their entrants, pairings and messages."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.store.database import Database, Statement
from bot.store.rows import CARD, CHANNEL, PlaceRow, Status
from bot.store.tournament_rows import (
    Announcement,
    Basis,
    Entrant,
    Exit,
    MessageRow,
    News,
    Pairing,
    Result,
    RulingRequest,
    TournamentRow,
    Trouble,
)
from bot.store.variants import NAMED_BY_MEMBER

_IS_OPEN = "phase IN ('sign-up', 'running')"
_CHANGING = ", ".join(f"{name} = excluded.{name}" for name in TournamentRow._fields[1:])

# These leave the results whole: pairings name entrants only by number.
ERASE_MEMBER = (
    "UPDATE entrants SET exit = 'gone' WHERE user_id = ? AND exit IS NULL"
    f" AND tournament_id IN (SELECT id FROM tournaments WHERE {_IS_OPEN})",
    "UPDATE entrants SET user_id = NULL, name = '', username = '' WHERE user_id = ?",
    "UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = ?",
    f"UPDATE tournaments SET variant = NULL WHERE {NAMED_BY_MEMBER}",
    "UPDATE announcements SET by_id = NULL, by_name = '' WHERE by_id = ?",
)
ERASE_SERVER = ("DELETE FROM tournaments WHERE guild_id = ?",)


@dataclass(frozen=True)
class TournamentStore:
    database: Database

    async def load(self, id: int) -> tuple[TournamentRow, list[Entrant], list[Pairing]] | None:
        """The caller holds the tournament's lock, so the three reads agree."""
        read = self.database.read
        if not (found := await read("SELECT * FROM tournaments WHERE id = ?", id)):
            return None
        entrants = await read("SELECT * FROM entrants WHERE tournament_id = ? ORDER BY number", id)
        pairings = await read("SELECT * FROM pairings WHERE tournament_id = ? ORDER BY number", id)
        return (
            TournamentRow(*found[0]),
            [_entrant(Entrant(*row)) for _, *row in entrants],
            [_pairing(Pairing(*row)) for _, *row in pairings],
        )

    def saving(
        self,
        tournament: TournamentRow,
        entrants: Iterable[Entrant],
        pairings: Iterable[Pairing],
        announcements: Iterable[Announcement],
    ) -> list[Statement]:
        marks = ", ".join("?" * len(tournament))
        upsert = f"INSERT INTO tournaments VALUES ({marks}) ON CONFLICT DO UPDATE SET {_CHANGING}"
        return [
            (upsert, tournament),
            *(_putting("entrants", tournament.id, row) for row in entrants),
            *(_putting("pairings", tournament.id, row) for row in pairings),
            *(_putting("announcements", tournament.id, row) for row in announcements),
        ]

    async def next_id(self) -> int:
        sql = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'tournaments'"
        return int((await self.database.column(sql))[0])

    async def in_server(self, guild_id: int) -> list[TournamentRow]:
        """The open ones first, and then the latest."""
        sql = f"SELECT * FROM tournaments WHERE guild_id = ? ORDER BY {_IS_OPEN} DESC, id DESC"
        return [TournamentRow(*row) for row in await self.database.read(sql, guild_id)]

    async def count_open(self, guild_id: int) -> int:
        sql = f"SELECT count(*) FROM tournaments WHERE guild_id = ? AND {_IS_OPEN}"
        return int((await self.database.column(sql, guild_id))[0])

    async def of_match(self, match_id: int) -> int | None:
        sql = "SELECT tournament_id FROM pairings WHERE match_id = ?"
        return next(iter(await self.database.column(sql, match_id)), None)

    async def played_in_thread(self, thread_id: int) -> tuple[int, int] | None:
        """The tournament and the pairing whose game has this thread to itself."""
        found = await self.database.read(
            "SELECT tournament_id, number FROM places JOIN pairings ON match_id = game_id"
            " WHERE message_id = ? AND slot = ?",
            *(thread_id, CARD),
        )
        return (found[0][0], found[0][1]) if found else None

    async def finished_logs(self, match_ids: Sequence[int]) -> dict[int, str]:
        """For each of the games that has ended: its deals, moves and incidents, as a JSON list."""
        rows = await self.database.read(
            "SELECT id, '[' || coalesce((SELECT group_concat(data) FROM ("
            "  SELECT data FROM log WHERE game_id = games.id"
            "  AND (kind = 'move' OR kind = 'deal' OR kind = 'incident') ORDER BY version"
            " )), '') || ']' FROM games"
            " WHERE id IN (SELECT value FROM json_each(?)) AND ended_at IS NOT NULL",
            json.dumps(match_ids),
        )
        return dict(rows)

    async def games_with_news(self, id: int) -> list[int]:
        """The games without a result here that have ended, are held or are set aside."""
        return await self.database.column(
            "SELECT match_id FROM pairings JOIN games ON games.id = match_id"
            " WHERE tournament_id = ? AND result IS NULL"
            " AND (ended_at IS NOT NULL OR held_since IS NOT NULL OR status = ?)",
            *(id, Status.SET_ASIDE),
        )

    async def game_places(self, id: int) -> dict[int, PlaceRow]:
        """Where the games that have no result yet are shown, by match."""
        rows = await self.database.read(
            f"SELECT game_id, {', '.join(PlaceRow._fields)} FROM pairings"
            " JOIN places ON game_id = match_id AND slot = ?"
            " WHERE tournament_id = ? AND result IS NULL",
            *(CHANNEL, id),
        )
        return {match_id: PlaceRow(*place) for match_id, *place in rows}

    async def with_work(self) -> list[int]:
        return await self.database.column("SELECT id FROM tournaments WHERE has_work")

    async def naming(self, user_id: int) -> list[int]:
        return await self.database.column(
            "SELECT tournament_id FROM entrants WHERE user_id = ?1"
            f" UNION SELECT id FROM tournaments WHERE organiser_id = ?1 OR {NAMED_BY_MEMBER}",
            user_id,
        )

    def erasing_member(self, user_id: int) -> list[Statement]:
        return [(sql, (user_id,)) for sql in ERASE_MEMBER]

    async def erase_server(self, guild_id: int) -> None:
        await self.database.write((sql, (guild_id,)) for sql in ERASE_SERVER)

    async def message(self, id: int) -> MessageRow | None:
        sql = "SELECT * FROM tournament_messages WHERE tournament_id = ?"
        return next((MessageRow(*row) for _, *row in await self.database.read(sql, id)), None)

    async def save_message(self, id: int, message: MessageRow) -> None:
        await self.database.write([_putting("tournament_messages", id, message)])

    async def showing(self, message_id: int) -> int | None:
        sql = "SELECT tournament_id FROM tournament_messages WHERE message_id = ?"
        return next(iter(await self.database.column(sql, message_id)), None)

    async def announcements(self, id: int) -> list[Announcement]:
        sql = "SELECT * FROM announcements WHERE tournament_id = ? ORDER BY rowid"
        rows = await self.database.read(sql, id)
        return [Announcement(version, News(kind), *rest) for _, version, kind, *rest in rows]

    def dropping_announcement(self, id: int, sent: Announcement) -> Statement:
        sql = "DELETE FROM announcements WHERE (tournament_id, version, kind, subject) = (?,?,?,?)"
        return sql, (id, sent.version, sent.kind, sent.subject)

    async def ruling_requests(self, id: int) -> list[RulingRequest]:
        sql = "SELECT * FROM ruling_requests WHERE tournament_id = ?"
        return [RulingRequest(*row) for _, *row in await self.database.read(sql, id)]

    async def save_ruling_request(self, id: int, request: RulingRequest) -> None:
        await self.database.write([_putting("ruling_requests", id, request)])

    async def drop_ruling_request(self, id: int, request: RulingRequest) -> None:
        sql = "DELETE FROM ruling_requests WHERE (tournament_id, pairing, message_id) IS (?, ?, ?)"
        await self.database.write([(sql, (id, request.pairing, request.message_id))])

    async def to_deliver(self) -> list[int]:
        """The tournaments that are open, or have something left to show or to say."""
        return await self.database.column(
            "SELECT id FROM tournaments LEFT JOIN tournament_messages ON tournament_id = id"
            f" WHERE {_IS_OPEN} OR version > coalesce(shown, 0)"
            " OR id IN (SELECT tournament_id FROM announcements)"
            " OR id IN (SELECT tournament_id FROM ruling_requests)"
        )


def _entrant(stored: Entrant) -> Entrant:
    return stored._replace(exit=stored.exit and Exit(stored.exit), has_moved=bool(stored.has_moved))


def _pairing(stored: Pairing) -> Pairing:
    return stored._replace(
        result=stored.result and Result(stored.result),
        basis=stored.basis and Basis(stored.basis),
        trouble=stored.trouble and Trouble(stored.trouble),
        is_same_absence=bool(stored.is_same_absence),
        overrides_game=bool(stored.overrides_game),
    )


def _putting(table: str, tournament_id: int, row: Sequence[object]) -> Statement:
    return f"INSERT OR REPLACE INTO {table} VALUES (?{', ?' * len(row)})", (tournament_id, *row)
