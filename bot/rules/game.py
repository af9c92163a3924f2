"""A game so far: its moves and deals, and what happened off the board."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from bot.rules.protocol import Move, Options, Position, Ruleset, first_placed, places_by
from bot.rules.refusals import GameOver


class Happening(StrEnum):
    """Things off the board. The values are stored, in the database and in records."""

    RESIGN = "resign"
    LEAVE = "leave"
    TIMEOUT = "timeout"  # loses the game, or marks the player away where others stand in
    BACK = "back"
    STOP = "stop"  # by a moderator
    ABANDON = "abandon"  # nobody is playing any more
    FORFEIT = "forfeit"  # a timeout that loses, whatever the game and however early
    DRAW = "draw"  # by agreement
    CALL_OFF = "call-off"  # by agreement, with no result

    @property
    def has_seat(self) -> bool:
        return self not in (Happening.STOP, Happening.ABANDON, Happening.DRAW, Happening.CALL_OFF)


@dataclass(frozen=True, slots=True)
class Incident:
    ply: int
    what: Happening
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Ply:
    seat: int
    move: Move
    begins_turn: bool
    absent: bool  # played for someone who was away or had left


@dataclass(frozen=True)
class Outcome:
    places: tuple[int, ...] | None  # by seat, 0 for first; None if the game has no result
    cause: Incident | None = None  # None if it was played to the end
    forfeited: frozenset[int] = frozenset()  # seats placed last whatever their score
    is_ruled: bool = False  # given by an event, in place of the game's own

    @property
    def winners(self) -> tuple[int, ...]:
        return first_placed(self.places) or ()


@dataclass(frozen=True)
class GameView:
    """A game as one seat, or the public, may see it. Nothing hidden can be reached from here."""

    seats: int
    public: Any  # the position's view for everyone; None before the first deal
    own: Any  # its view for this seat
    turn: int | None
    legal_moves: tuple[Move, ...]  # the mover's, for their seat or where they are no secret
    plies: tuple[Ply, ...]
    dealt_at: tuple[int, ...]
    earlier_rounds: tuple[Any, ...]  # the public view of each as it ended
    away: frozenset[int]
    left: frozenset[int]
    outcome: Outcome | None


@dataclass(frozen=True)
class Game:
    ruleset: Ruleset
    options: Options
    seats: int
    position: Position
    plies: tuple[Ply, ...] = ()
    deals: tuple[object, ...] = ()
    dealt_at: tuple[int, ...] = ()  # how many moves came before each deal
    earlier_rounds: tuple[object, ...] = ()  # the public view of each as it ended
    incidents: tuple[Incident, ...] = ()
    away: frozenset[int] = frozenset()
    left: frozenset[int] = frozenset()
    cut_short: Outcome | None = None

    @classmethod
    def begin(cls, ruleset: Ruleset, options: Options, seats: int) -> Self:
        return cls(ruleset, options, seats, ruleset.start(options, seats))

    @cached_property
    def turn(self) -> int | None:
        return None if self.cut_short else self.position.turn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.cut_short else tuple(self.position.legal_moves)

    @property
    def needs_deal(self) -> bool:
        return not self.cut_short and self.position.needs_deal

    @property
    def absent(self) -> frozenset[int]:
        return self.away | self.left

    @cached_property
    def outcome(self) -> Outcome | None:
        places = self.position.places
        if self.cut_short or places is None:
            return self.cut_short
        forfeited = self.left | {s for s in range(self.seats) if self._was_mostly_away(s)}
        if len(forfeited) == self.seats:
            return Outcome(None, forfeited=forfeited)
        merits = [-self.seats if s in forfeited else -place for s, place in enumerate(places)]
        return Outcome(places_by(merits), forfeited=forfeited)

    def _was_mostly_away(self, seat: int) -> bool:
        absences = [ply.absent for ply in self.plies if ply.seat == seat and ply.begins_turn]
        return 3 * sum(absences) > len(absences)

    @cached_property
    def _public_view(self) -> object:
        return None if self.position.needs_deal and not self.deals else self.position.view(None)

    def view(self, seat: int | None) -> GameView:
        public = self._public_view
        knows_the_moves = not self.ruleset.has_secrets if seat is None else seat == self.turn
        return GameView(
            seats=self.seats,
            public=public,
            own=public if seat is None or public is None else self.position.view(seat),
            turn=self.turn,
            legal_moves=self.legal_moves if knows_the_moves else (),
            plies=self.plies,
            dealt_at=self.dealt_at,
            earlier_rounds=self.earlier_rounds,
            away=self.away,
            left=self.left,
            outcome=self.outcome,
        )

    def parse(self, text: str) -> Move:
        if self.turn is None:
            raise GameOver
        return self.position.parse(text)

    def play(self, move: Move) -> Self:
        if (seat := self.turn) is None:
            raise GameOver
        ply = Ply(seat, move, not self.position.mid_turn, seat in self.absent)
        return replace(self, position=self.position.play(move), plies=(*self.plies, ply))

    def deal(self, deal: object) -> Self:
        return replace(
            self,
            position=self.position.deal(deal),
            deals=(*self.deals, deal),
            dealt_at=(*self.dealt_at, len(self.plies)),
            earlier_rounds=(*self.earlier_rounds, self._public_view) if self.deals else (),
        )

    def after(self, what: Happening, seat: int | None = None) -> Self:
        if self.outcome:
            raise GameOver
        incident = Incident(len(self.plies), what, seat)
        game = replace(self, incidents=(*self.incidents, incident))
        if what is Happening.DRAW:
            places = tuple(int(s in self.left) for s in range(self.seats))
            return replace(game, cut_short=Outcome(places, incident, self.left))
        if seat is None:
            return replace(game, cut_short=Outcome(None, incident))
        if what is Happening.BACK:
            return replace(game, away=self.away - {seat})
        if what is Happening.TIMEOUT and self.ruleset.stands_in_for_absentees:
            return replace(game, away=self.away | {seat})
        if what is Happening.TIMEOUT and len({ply.seat for ply in self.plies}) < self.seats:
            return replace(game, cut_short=Outcome(None, incident))  # void: a side never moved
        return game._without(seat, incident)

    def _without(self, seat: int, incident: Incident) -> Self:
        left = self.left | {seat}
        game = replace(self, position=self.position.without(seat), left=left, away=self.away - left)
        if len(left) < self.seats - 1:
            return game
        places = tuple(int(s in left) for s in range(self.seats))
        return replace(game, cut_short=Outcome(places, incident, left))

    def rewound(self, plies: int) -> Self:
        """The game after its first moves only. For games without deals or absences."""
        game = self.begin(self.ruleset, self.options, self.seats)
        for ply in self.plies[:plies]:
            game = game.play(ply.move)
        return game
