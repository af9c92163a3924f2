"""A game's clock. Its times are running time, which stands still while the bot is down."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

ATTENTION_SECONDS = 5 * MINUTE
"""Someone who has waited for longer may have walked away."""
WARNING_SECONDS = MINUTE
"""From the ping that calls them back until their live clock starts."""
SOLO_IDLE_SECONDS = 7 * DAY
LONGEST_HOLD_SECONDS = 30 * DAY
CLOSED_DMS_SECONDS = DAY  # for which they stop a clock, in a game by DM
THREAD_SECONDS = 30 * MINUTE  # from a result until its thread is archived


class Pace(StrEnum):
    FAST = "fast"
    NORMAL = "normal"
    DAILY = "daily"

    @property
    def turn_seconds(self) -> int:
        return {Pace.FAST: MINUTE, Pace.NORMAL: 10 * MINUTE, Pace.DAILY: 48 * HOUR}[self]

    @property
    def lobby_seconds(self) -> int:
        return 48 * HOUR if self is Pace.DAILY else 15 * MINUTE

    @property
    def reminders(self) -> tuple[float, ...]:
        """How many seconds are left at each ping."""
        patience = 0 if self is Pace.DAILY else 20
        return self.turn_seconds - patience, self.turn_seconds / 5


@dataclass(frozen=True, slots=True)
class Clock:
    due: float | None = None
    reminders: int = 0  # still to be sent in this turn
    held_since: float | None = None  # set while the players cannot see the game

    def restarted(self, now: float, seconds: float | None, reminders: int = 0) -> "Clock":
        held_since = None if self.held_since is None else now
        return Clock(None if seconds is None else now + seconds, reminders, held_since)

    def released(self, now: float) -> Self:
        if self.held_since is None or self.due is None:
            return replace(self, held_since=None)
        return replace(self, due=self.due + now - self.held_since, held_since=None)

    def extended(self, seconds: float) -> Self:
        return self if self.due is None else replace(self, due=self.due + seconds)

    def wake_at(self, pace: Pace) -> float | None:
        if self.due is None:
            return None
        if self.held_since is not None:
            return self.held_since + LONGEST_HOLD_SECONDS
        return self.due - (pace.reminders[-self.reminders] if self.reminders else 0)
