"""A match as one member, or the public, may see it at one moment."""

from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Self

from bot.matches.clocks.timekeeper import Timekeeper
from bot.matches.decisions import turns
from bot.matches.match import Match, MatchFacts, Seen
from bot.play import actions
from bot.play.access import takes_part
from bot.play.actions import Act
from bot.rules.game import GameView, Happening, Incident, Outcome

_FACTS = [field.name for field in fields(MatchFacts) if field.name != "game"]


@dataclass(frozen=True)
class Snapshot(MatchFacts[GameView]):
    """No hidden tile can be reached from here, so nothing that is made from it can show one."""

    user_id: int | None = None  # whose it is; None for the public
    now: float = 0  # on the wall clock
    seconds_left: float | None = None  # of the turn or the lobby, with any pause that lies ahead
    is_clock_running: bool = False

    @classmethod
    def of(cls, match: Match, user_id: int | None = None, **time: Any) -> Self:
        seat = match.seat_of(user_id) if user_id else None
        facts = {name: getattr(match, name) for name in _FACTS}
        game = match.game.view(seat) if match.game else None
        if game and game.outcome and match.ruling:
            stop = Incident(len(game.plies), Happening.STOP)
            game = replace(game, outcome=Outcome(match.ruling.places, stop, is_ruled=True))
        return cls(**facts, game=game, user_id=user_id, **time)

    def for_the_public(self) -> Self:
        game = self.game
        if game:
            moves = () if self.ruleset.has_secrets or game.outcome else game.public.legal_moves
            game = replace(game, own=game.public, legal_moves=tuple(moves))
        return replace(self, game=game, user_id=None)

    @cached_property
    def number(self) -> int | None:
        """The viewer's, if the match knows them."""
        return self.number_of(self.user_id) if self.user_id else None

    @cached_property
    def seat(self) -> int | None:
        return self.seat_of(self.user_id) if self.user_id else None

    @property
    def is_own(self) -> bool:
        """Whether the viewer has a seat in it, or is invited to one."""
        return self.user_id is not None and takes_part(self, self.user_id)

    @property
    def deadline(self) -> datetime | None:
        """For a stopped clock, if it were started now."""
        if self.seconds_left is None:
            return None
        return datetime.fromtimestamp(round(self.now + self.seconds_left, 3), UTC)

    @property
    def actions(self) -> list[Act]:
        return [act for act in Act if self.offers(act)]

    def offers(self, act: Act) -> bool:
        """Whether the viewer's act would be accepted now; for the public, whether anyone's would.

        Blocks, the operator's limits and a moderator's time-out lie outside the match, and may
        still refuse one.
        """
        if self.user_id:
            return actions.is_open_to(self, self.user_id, act)
        return actions.is_open_to_someone(self, act)

    def check(self, act: Act) -> None:
        """Raises the refusal that the viewer's act would get."""
        actions.check(self, self.user_id or 0, act)

    def check_turn(self, seen: Seen) -> None:
        """As `check(Act.MOVE)`, for a move that is being picked from something seen earlier."""
        turns.on_turn(self, self.user_id or 0, seen)

    def check_seat(self) -> None:
        """Refuses a viewer who has no hand or board of their own here."""
        if self.seat is None:
            turns.seated(self, self.user_id or 0)


def snapshot_now(match: Match, user_id: int | None, time: Timekeeper) -> Snapshot:
    now, running_time = time.wall().timestamp(), time.now()
    due = match.clock.released(running_time).due
    is_stopped = match.clock.held_since is not None or match.paused_until(match.to_move) > now
    return Snapshot.of(
        match,
        user_id,
        now=now,
        seconds_left=None if due is None else due - running_time,
        is_clock_running=due is not None and time.is_running() and not is_stopped,
    )
