"""One timer, set for a moment on any clock."""

import asyncio
from collections.abc import Callable
from math import inf


class Alarm:
    def __init__(
        self, clock: Callable[[], float], ring: Callable[[], object], longest_wait: float = inf
    ) -> None:
        """It rings early after `longest_wait`, for a clock that may jump, as the wall clock may."""
        self.moment: float | None = None  # while it is set
        self._clock = clock
        self._ring = ring
        self._longest_wait = longest_wait
        self._timer: asyncio.TimerHandle | None = None

    def set_for(self, moment: float) -> None:
        self.cancel()
        delay = min(moment - self._clock(), self._longest_wait)
        self._timer = asyncio.get_running_loop().call_later(delay, self._go_off)
        self.moment = moment

    def set_in(self, seconds: float) -> None:
        self.set_for(self._clock() + seconds)

    def ring_by(self, moment: float) -> None:
        """Leaves it alone if it is set for sooner."""
        if self.moment is None or moment < self.moment:
            self.set_for(moment)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.moment = None

    def _go_off(self) -> None:
        self.cancel()
        self._ring()
