"""A match: a game with its lobby, its people and its clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.ai.levels import Level
from bot.matches.clocks.clock import Clock, Pace
from bot.rules.game import Game, Happening, Ply
from bot.rules.protocol import Options, Ruleset
from bot.store.results import RatingChange
from bot.store.rows import NO_SERVER, Status

ANYONE = 0
"""In a lobby's seating order, whoever is not named in it."""


@dataclass(frozen=True, slots=True)
class Person:
    """Who a participant is. Kept beside the log, so that it can be forgotten."""

    user_id: int | None = None
    name: str = ""
    username: str = ""


class Closure(StrEnum):
    """Why a lobby ended without a game."""

    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    STOPPED = "stopped"


class PauseCause(StrEnum):
    """Why one person's clock stands still."""

    VACATION = "vacation"
    DMS_CLOSED = "dms-closed"


@dataclass(frozen=True, slots=True)
class Offer:
    """To end the game, which happens once all of its people agree."""

    ending: Happening
    version: int  # at which it was made
    agreed: tuple[int, ...]  # participants, with whoever offered it first


@dataclass(frozen=True)
class Match:
    """Participants are numbered from 1, in the order in which the match met them."""

    id: int
    ruleset: Ruleset
    guild_id: int
    locale: str  # the server's, when the lobby opened
    rematch_of: int | None = None
    code: str | None = None  # lets anyone into a lobby by DM
    people: Mapping[int, Person] = field(default_factory=dict)
    clock: Clock = field(default_factory=Clock)
    rating_changes: Mapping[int, RatingChange] = field(default_factory=dict)  # once it is over

    # All that follows is computed from the log.
    version: int = 0
    token: str = ""  # tells it from a game that had its number before a restore
    event: str | None = None  # what arranged it, such as a tournament
    event_title: str = ""
    opened_at: float = 0
    ended_at: float | None = None
    options: Options = field(default_factory=dict)
    pace: Pace = Pace.NORMAL
    level: Level = Level.MEDIUM  # of a computer that takes a seat
    players: tuple[int, ...] = ()  # in the lobby as they joined, and then by seat
    invited: tuple[int, ...] = ()  # if any, nobody else may join
    removed: frozenset[int] = frozenset()  # by the host
    order: tuple[int, ...] = ()  # of the seats, if they are not to be shuffled
    computers: Mapping[int, Level] = field(default_factory=dict)
    closure: Closure | None = None
    ended_by: int | None = None  # who closed the lobby, or stopped the game

    game: Game | None = None
    start_version: int = 0
    deal_version: int = 0
    turn_version: int = 0  # when the position last changed
    turn_at: float = 0  # the same, on the wall clock
    played_in_dm: Mapping[int, bool] = field(default_factory=dict)  # each person's latest move
    clicks: frozenset[str] = frozenset()  # those that made a move since the last deal
    takeback_asked_by: int | None = None  # a seat
    takeback_refused: bool = False  # or withdrawn, in this position
    takebacks: int = 0
    taken_back: tuple[Ply, ...] = ()  # to reach this position
    offer: Offer | None = None
    offer_refused: bool = False  # or withdrawn, in this position
    pauses: Mapping[tuple[int, PauseCause], float] = field(default_factory=dict)  # until when

    @property
    def by_dm(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def is_open(self) -> bool:
        return self.ended_at is None

    @property
    def is_challenge(self) -> bool:
        """A game for exactly two needs no lobby: it starts when someone accepts."""
        return len(self.ruleset.seats) == 1

    @property
    def status(self) -> Status:
        if self.game is None:
            return Status.LOBBY if self.is_open else Status.CLOSED
        if self.game.turn is None:
            return Status.FINISHED
        return Status.COMPUTER if self.level_to_move else Status.PERSON

    @property
    def humans(self) -> tuple[int, ...]:
        """The people in the lobby, or at the table and not yet gone."""
        left = self.game.left if self.game else frozenset()
        seated = enumerate(self.players)
        return tuple(n for seat, n in seated if n not in self.computers and seat not in left)

    @property
    def host(self) -> int | None:
        return next(iter(self.humans), None)

    @property
    def is_solo(self) -> bool:
        return self.game is not None and len(self.humans) == 1

    @property
    def to_move(self) -> int | None:
        return None if not self.game or self.game.turn is None else self.players[self.game.turn]

    @property
    def level_to_move(self) -> Level | None:
        """The computer's level, if it is to move for itself or for someone who is away."""
        if self.game is None or self.to_move is None:
            return None
        return (
            Level.MEDIUM if self.game.turn in self.game.away else self.computers.get(self.to_move)
        )

    def paused_until(self, number: int | None) -> float:
        """On the wall clock, and perhaps long past."""
        return max((self.pauses.get((number or 0, cause), 0) for cause in PauseCause), default=0)

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, person in self.people.items() if person.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int | None:
        number = self.number_of(user_id)
        return self.players.index(number) if self.game and number in self.players else None

    def waits_for(self, user_id: int) -> bool:
        number = self.number_of(user_id)
        if self.status is Status.LOBBY:
            return number in self.invited and number not in self.players
        is_asked = self.takeback_asked_by not in (None, self.seat_of(user_id))
        is_offered = self.offer is not None and number not in self.offer.agreed
        return self.status is Status.PERSON and (number == self.to_move or is_asked or is_offered)
