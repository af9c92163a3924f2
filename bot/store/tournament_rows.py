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
    phase: str
    version: int
    token: str
    break_ends: float | None
    promised_at: float | None
    has_work: bool
    variant: str | None  # JSON


class Exit(StrEnum):
    """Why an entrant is out."""

    WITHDREW = "withdrew"
    FORFEITS = "forfeits"  # ran out of time twice in a row
    GONE = "gone"  # left the server, or was forgotten
    REMOVED = "removed"  # by an organiser


class Entrant(NamedTuple):
    number: int  # from 1, in the order of joining
    user_id: int | None
    name: str
    username: str
    seed: int | None = None
    exit: Exit | None = None
    has_moved: bool = False  # in any game of the tournament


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
    TIME = "time"  # the loser ran out of time
    WITHDRAWAL = "withdrawal"
    RULING = "ruling"  # an organiser set it
    BYE = "bye"


class Trouble(StrEnum):
    """Why a game needs a ruling."""

    STOPPED = "stopped"
    HIDDEN = "hidden"  # it can no longer be shown
    DAMAGED = "damaged"  # its log no longer replays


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
    is_same_absence: bool = False  # lost on time in an absence that has been counted already
    overrides_game: bool = False  # a ruling or a walkover, which the game is to show

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        if self.result is Result.FIRST:
            return self.first
        return self.second if self.result is Result.SECOND else None

    @property
    def loser(self) -> int | None:
        """Whom the winner beat, if there is a winner."""
        if self.result is Result.FIRST:
            return self.second
        return self.first if self.result is Result.SECOND else None

    def is_lost_on_time_by(self, player: int) -> bool:
        return self.basis is Basis.TIME and self.loser == player


class News(StrEnum):
    """The kinds of announcement."""

    CALL = "call"  # its subject says which of the messages that ping the players it is
    RULING_WANTED = "ruling-wanted"  # the subject of this and the next is a pairing
    RULED = "ruled"
    REMOVED = "removed"  # the subject of this and the next is an entrant
    DROPPED = "dropped"
    WITHDREW = "withdrew"  # its subject is an entrant
    WALKOVERS = "walkovers"  # its detail lists the pairings, and its subject is the first of them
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

    @property
    def listed(self) -> list[int]:
        """The numbers in a detail that is a list of them."""
        return [int(number) for number in self.detail.split()]


class MessageRow(NamedTuple):
    channel_id: int
    message_id: int
    shown: int  # the tournament's version


class RulingRequest(NamedTuple):
    """A message that asks organisers for a result."""

    pairing: int
    channel_id: int
    message_id: int | None  # None if a release that did not keep it posted the message
