"""Where each game's messages are, and what is still to be said."""

from dataclasses import dataclass

from bot.store.database import Database, Statement
from bot.store.rows import Notice, PlaceRow

# A delivery that was under way must not write a forgotten member's DM back.
_IF_REMEMBERED = (
    " WHERE ?{slot} <= 0 OR EXISTS (SELECT 1 FROM participants"
    " WHERE game_id = ?1 AND number = ?{slot} AND user_id IS NOT NULL)"
)
_IN_CHANNEL = (
    "JOIN places ON game_id = id AND slot = 0 WHERE guild_id = ?1"
    " AND channel_id = coalesce(?2, channel_id)"
)


@dataclass(frozen=True)
class OutboxStore:
    database: Database

    async def places(self, match_id: int) -> list[PlaceRow]:
        sql = f"SELECT {', '.join(PlaceRow._fields)} FROM places WHERE game_id = ?"
        return [PlaceRow(*row) for row in await self.database.read(sql, match_id)]

    async def notices(self, match_id: int) -> list[Notice]:
        sql = f"SELECT {', '.join(Notice._fields)} FROM notices WHERE game_id = ?"
        return [Notice(*row) for row in await self.database.read(sql, match_id)]

    async def behind(self) -> list[int]:
        """First those that people are waiting for: by the mover's deadline, and then the latest."""
        return await self.database.column(
            "SELECT id FROM games WHERE id IN ("
            " SELECT id FROM games INDEXED BY games_to_deliver WHERE delivered < version"
            " UNION SELECT game_id FROM notices WHERE message_id IS NULL"
            " UNION SELECT id FROM games WHERE held_since IS NOT NULL"
            ") ORDER BY ended_at IS NOT NULL, due IS NULL, due, id DESC"
        )

    async def dm_channel(self, user_id: int) -> int | None:
        """As the member's latest game knows it, unless that game found it out of reach."""
        found = await self.database.column(
            "SELECT iif(obstacles = '', channel_id, NULL) FROM participants JOIN places"
            " ON places.game_id = participants.game_id AND slot = number"
            " WHERE user_id = ? AND channel_id IS NOT NULL"
            " ORDER BY participants.game_id DESC LIMIT 1",
            user_id,
        )
        return next(iter(found), None)

    async def showing(self, message_id: int) -> int | None:
        """The open game whose live message this is."""
        sql = "SELECT id FROM places JOIN games ON id = game_id WHERE message_id = ?"
        found = await self.database.column(f"{sql} AND ended_at IS NULL", message_id)
        return next(iter(found), None)

    async def open_in(self, guild_id: int, channel_id: int | None = None) -> list[int]:
        """A server's open games, or one channel's."""
        sql = f"SELECT id FROM games {_IN_CHANNEL} AND ended_at IS NULL ORDER BY id"
        return await self.database.column(sql, guild_id, channel_id)

    async def obstructed_in(self, guild_id: int, channel_id: int | None = None) -> list[int]:
        """Open games whose channel refuses something, and finished ones that it has held up."""
        obstructed = f"{_IN_CHANNEL} AND obstacles != ''"
        return await self.database.column(
            f"SELECT id FROM games {obstructed} AND ended_at IS NULL UNION"
            f" SELECT id FROM games INDEXED BY games_to_deliver {obstructed}"
            " AND delivered < version",
            *(guild_id, channel_id),
        )

    def saving_place(self, match_id: int, place: PlaceRow) -> Statement:
        sql = "INSERT OR REPLACE INTO places SELECT ?1, ?2, ?3, ?4, ?5, ?6"
        return sql + _IF_REMEMBERED.format(slot=2), (match_id, *place)

    def saving_notice(self, match_id: int, notice: Notice) -> Statement:
        sql = "INSERT OR REPLACE INTO notices SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7"
        return sql + _IF_REMEMBERED.format(slot=5), (match_id, *notice)

    def dropping_notice(self, match_id: int, notice: Notice) -> Statement:
        sql = "DELETE FROM notices WHERE game_id = ? AND version = ? AND kind = ? AND subject = ?"
        return sql, (match_id, *notice.key)

    def marking_delivered(self, match_id: int, version: int) -> Statement:
        return "UPDATE games SET delivered = ? WHERE id = ?", (version, match_id)
