"""The rows of a tournament's tables. The values of the enums are stored, so they only grow."""

from enum import StrEnum
from typing import NamedTuple


class Format(StrEnum):
    SWISS = "swiss"
    LEAGUE = "league"
    KNOCKOUT = "knockout"


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    locale: str
    name: str
    kind: str
    options: str  # JSON
    format: str
    pace: str
    rounds: int | None
    role_id: int | None
    organiser_id: int | None
    created_at: float
    call_at: float | None
    round_at: float | None
    wake_at: float | None
    phase: str
    version: int
    token: str


class Exit(StrEnum):
    """Why an entrant is out."""

    WITHDREW = "withdrew"
    FORFEITS = "forfeits"  # two in a row
    GONE = "gone"  # from the server, or forgotten
    REMOVED = "removed"  # by an organiser


class Entrant(NamedTuple):
    number: int  # from 1, in the order of joining
    user_id: int | None
    name: str
    username: str
    seed: int | None = None
    exit: Exit | None = None


class Result(StrEnum):
    FIRST = "first"  # wins
    DRAW = "draw"
    SECOND = "second"
    NEITHER = "neither"  # both lose
    VOID = "void"  # a replay that a correction made needless

    @property
    def points(self) -> tuple[float, float]:
        return _POINTS.get(self, (0, 0))


_POINTS = {Result.FIRST: (1, 0), Result.DRAW: (0.5, 0.5), Result.SECOND: (0, 1)}


class Basis(StrEnum):
    """How a result came about."""

    PLAYED = "played"
    TIME = "time"  # the loser's ran out
    WITHDRAWAL = "withdrawal"
    RULING = "ruling"  # an organiser's
    BYE = "bye"


class Trouble(StrEnum):
    """Why a game needs a ruling."""

    STOPPED = "stopped"
    HIDDEN = "hidden"  # it can no longer be shown


class Pairing(NamedTuple):
    number: int  # from 0, in the order of pairing
    round: int  # from 1
    board: int  # from 0; a replay shares its board with the drawn game
    first: int  # the entrant in the first seat
    second: int | None
    match_id: int | None = None
    result: Result | None = None
    basis: Basis | None = None
    trouble: Trouble | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        if self.result is Result.FIRST:
            return self.first
        return self.second if self.result is Result.SECOND else None


class News(StrEnum):
    """The kinds of announcement."""

    CALL = "call"  # its subject counts the messages that ping everyone
    RULING_WANTED = "ruling-wanted"  # the subject of this and the next is a pairing
    RULED = "ruled"
    REMOVED = "removed"  # the subject of this and the next is an entrant
    DROPPED = "dropped"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"  # it never had enough players, or nobody started it
    PODIUM = "podium"  # after a correction its subject is 1, and its detail the earlier winners


class Announcement(NamedTuple):
    version: int
    kind: News
    subject: int = 0
    detail: str = ""
    by_id: int | None = None
    by_name: str = ""


class MessageRow(NamedTuple):
    channel_id: int
    message_id: int
    shown: int  # the tournament's version
