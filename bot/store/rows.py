"""The tables' rows. Fields are in the order of the columns."""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

CHANNEL = 0
"""The slot of a game's public message. A DM's slot is its participant's number."""

CARD = -1
"""The slot of the message that a game's thread hangs from. The thread has the same id."""

NO_SERVER = 0
"""The guild id of a game by DM."""


class Status(StrEnum):
    LOBBY = "lobby"
    PERSON = "person"  # is to move
    COMPUTER = "computer"
    FINISHED = "finished"
    CLOSED = "closed"  # without ever starting
    SET_ASIDE = "set-aside"  # open, with a log that no longer replays


class GameRow(NamedTuple):
    id: int
    kind: str
    guild_id: int
    locale: str
    rematch_of: int | None
    opened_at: float
    ended_at: float | None
    status: str
    version: int
    due: float | None
    held_since: float | None
    wake_at: float | None
    reminders: int
    code: str | None = None
    to_move: int | None = None
    turn_at: float = 0
    awaited: str | None = "{}"
    variant: str | None = None


class LogEntry(NamedTuple):
    version: int
    at: float
    kind: str
    data: Mapping[str, Any]

    @classmethod
    def from_row(cls, version: int, at: float, kind: str, data: str) -> "LogEntry":
        try:
            return cls(version, at, kind, json.loads(data))
        except ValueError:
            return cls(version, at, "unreadable", {})  # which no match replays


class ParticipantRow(NamedTuple):
    number: int
    user_id: int | None
    name: str
    username: str
    role: str | None
    seat: int | None
    place: int | None


class PlaceRow(NamedTuple):
    slot: int
    channel_id: int | None = None
    message_id: int | None = None
    shown: int = 0
    obstacles: str = ""


class NoticeKind(StrEnum):
    START = "start"
    ROUND = "round"  # its subject is the round's number
    REMINDER = "reminder"  # the subject of this and the next five is a participant
    LAST_CALL = "last-call"
    TAKEBACK = "takeback"
    AWAY = "away"
    DMS_CLOSED = "dms-closed"  # no longer sent, as the table says it
    HELD = "held"
    OFFER = "offer"  # to end the game by agreement; this and the next two are for a participant
    TAKEN_BACK = "taken-back"
    RESULT = "result"
    VACATION_OVER = "vacation-over"  # for a participant
    HANDICAP = "handicap"  # for a challenger, whose guest has asked for one
    ARCHIVE = "archive"  # the game's thread has been open for long enough
    LITTER = "litter"  # a replaced message that is yet to be deleted; its subject is its id


class Notice(NamedTuple):
    version: int
    kind: str
    subject: int = 0
    slot: int = CHANNEL
    channel_id: int | None = None
    message_id: int | None = None

    @property
    def key(self) -> tuple[int, str, int]:
        return self.version, self.kind, self.subject
