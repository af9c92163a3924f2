"""A match: a game with its lobby, its people and its clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Generic, TypeVar

from bot.ai.levels import Level
from bot.matches.clocks.clock import Clock, Pace
from bot.matches.requests import FailedRequest, Request, RequestKind
from bot.matches.variant_name import VariantName
from bot.rules.game import Game, GameView, Ply
from bot.rules.protocol import Options, Ruleset
from bot.store.results import RatingChange
from bot.store.rows import NO_SERVER, Status

HOST = 1
"""The number of whoever opens a match. Its guests follow, in their order."""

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


class RulingCause(StrEnum):
    ORGANISER = "organiser"  # set the result
    WALKOVER = "walkover"  # a player is out of the event
    CANCELLED = "cancelled"  # the event was
    NOT_NEEDED = "not-needed"  # a replay of a result that has since been corrected


@dataclass(frozen=True, slots=True)
class Ruling:
    """The result that a game's event gives it. Its record and its ratings stay as it was played."""

    cause: RulingCause
    places: tuple[int, ...] | None = None  # by seat; None if nobody scores

    @property
    def is_loss_for_both(self) -> bool:
        return self.cause is RulingCause.ORGANISER and self.places is None


@dataclass(frozen=True)
class SuggestedHandicap:
    """What would even a challenge between unequal ratings."""

    receiver: int  # the weaker participant
    order: Sequence[int]  # participants by seat
    rules: Options  # those that it changes
    gap: int  # between the two ratings
    worth: int  # in the same points


@dataclass(frozen=True)
class Seen:
    """What a player had before them when they picked a move."""

    version: int
    message_id: int | None = None
    """Of a message that may lag behind within its round, where the rules allow that."""


GameOrView = TypeVar("GameOrView", bound=Game | GameView, covariant=True)


@dataclass(frozen=True)
class MatchFacts(Generic[GameOrView]):
    """What a match has in common with a viewer's snapshot of it. Only `game` can hold a secret.

    Participants are numbered from 1, in the order in which the match met them.
    """

    id: int
    ruleset: Ruleset
    guild_id: int
    locale: str  # the server's, when the lobby opened
    rematch_of: int | None = None
    code: str | None = None  # lets anyone into a lobby by DM
    variant: VariantName | None = None
    people: Mapping[int, Person] = field(default_factory=dict)
    clock: Clock = field(default_factory=Clock)
    rating_changes: Mapping[int, RatingChange] = field(default_factory=dict)  # once it is over
    wins_in_a_row: int = 0  # against `level_played_alone`, once it is over and with this one
    is_damaged: bool = False  # its log no longer replays, so its `game` has no moves

    # All that follows is computed from the log.
    version: int = 0
    token: str = ""  # tells it from a game that had its number before a restore
    event: str | None = None  # what arranged it, such as a tournament
    event_title: str = ""
    continues: int | None = None  # the game from whose position it was started
    inherited: int = 0  # how many of its moves were made in that game
    opened_at: float = 0
    ended_at: float | None = None
    options: Options = field(default_factory=dict)
    suggested_handicap: SuggestedHandicap | None = None  # until it is taken
    has_handicap: bool = False
    handicap_version: int = 0  # when it was taken, if that was in this lobby
    pace: Pace = Pace.NORMAL
    level: Level = Level.MEDIUM  # of a computer that takes a seat
    players: tuple[int, ...] = ()  # in the lobby as they joined, and then by seat
    invited: tuple[int, ...] = ()  # if any, nobody else may join
    removed: frozenset[int] = frozenset()  # by the host
    order: tuple[int, ...] = ()  # of the seats, if they are not to be shuffled
    computers: Mapping[int, Level] = field(default_factory=dict)
    closure: Closure | None = None
    ended_by: int | None = None  # who closed the lobby, or stopped the game
    ruling: Ruling | None = None

    game: GameOrView | None = None
    began_solved: bool = False  # its rules were known to be solved
    started_at: float = 0
    start_version: int = 0
    deal_version: int = 0
    turn_version: int = 0  # when the position last changed
    turn_at: float = 0  # the same, on the wall clock
    moved_at: Mapping[int, float] = field(default_factory=dict)  # each person's latest own move
    played_in_dm: Mapping[int, bool] = field(default_factory=dict)  # each person's latest move
    requests: tuple[Request, ...] = ()  # that wait for an answer, at most one of each kind
    failed_requests: tuple[FailedRequest, ...] = ()
    takebacks: int = 0
    taken_back: tuple[Ply, ...] = ()  # to reach this position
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
        if self.is_damaged and self.is_open:
            return Status.SET_ASIDE
        if self.game is None:
            return Status.LOBBY if self.is_open else Status.CLOSED
        if not self.is_open:
            return Status.FINISHED
        return Status.COMPUTER if self.level_to_move else Status.PERSON

    @cached_property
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
    def level_played_alone(self) -> Level | None:
        """The strongest computer's, if only one person ever had a seat."""
        if len(self.players) - len(self.computers) != 1:
            return None
        return max(self.computers.values(), key=list(Level).index, default=None)

    @cached_property
    def to_move(self) -> int | None:
        if self.is_damaged or not self.game or self.game.turn is None:
            return None
        return self.players[self.game.turn]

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

    def request(self, kind: RequestKind) -> Request | None:
        return next((request for request in self.requests if request.kind is kind), None)

    @property
    def agreed_ending(self) -> RequestKind:
        return RequestKind.DRAW if self.ruleset.allows_agreed_draws else RequestKind.CALL_OFF

    def is_away(self, number: int | None) -> bool:
        """Whether the computer plays for them until they are back."""
        if not (self.game and self.is_open and number in self.players):
            return False
        return self.players.index(number) in self.game.away

    def waits_for(self, user_id: int) -> bool:
        """To accept an invitation, to move, to answer a request, or to come back."""
        number = self.number_of(user_id)
        if self.status is Status.LOBBY:
            return number in self.invited and number not in self.players
        if not self.is_open or number not in self.humans:
            return False
        is_asked = any(number not in request.agreed for request in self.requests)
        return number == self.to_move or is_asked or self.is_away(number)


AnyMatch = MatchFacts[Game | GameView]


@dataclass(frozen=True)
class Match(MatchFacts[Game]):
    clicks: frozenset[str] = frozenset()  # those that made a move since the last deal
