"""When a game's message is written, which follows from who is waiting for it."""

from abc import abstractmethod

from bot.matches.clocks.clock import Pace
from bot.matches.match import Match
from bot.play.notices import LASTING, audience, is_due, is_ping
from bot.runtime.alarm import Alarm
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.notice_sender import NoticeSender, Owner
from cogs.delivery.outbox import Outbox
from cogs.transport.slots import Priority

PATIENCE_SECONDS = 10  # a slower delivery is not charged to the player


class ScheduledMessage(NoticeSender):
    attempted = reached = 0  # the versions last tried, and last dealt with
    needs_repost = False
    acted_on = -1  # the version at which a member last acted in its channel
    is_started = False  # it has been woken, or will be

    def __init__(self, deps: Dependencies, outbox: Outbox, slot: int, owner: Owner) -> None:
        super().__init__(deps, outbox, slot, owner)
        self._patience = Alarm(deps.matches.time.now, self._be_late)
        self._owed = 0, 0.0  # the turn that the mover has yet to see, and since when
        self._late_since: float | None = None

    @abstractmethod
    def readers(self, match: Match) -> list[int]:
        """The participants who may be following the game in this message."""

    @abstractmethod
    def is_played_from(self, match: Match) -> bool:
        """Whether the player to move depends on this message."""

    def can_wait(self, match: Match) -> bool:
        """Whether it may stay as it is, for the time being."""
        return False

    def busy_channel(self, match: Match) -> int | None:
        """The one that its next job writes to."""
        return self.channel.row.channel_id

    def unseen_since(self, match: Match) -> float | None:
        """From when, in running time, the player to move has had to do without it."""
        is_late = self._late_since is not None and self.is_played_from(match)
        return self._late_since if is_late else None

    def follow(self, match: Match) -> None:
        """The game has changed, or who has it in view."""
        self._drop_seen_notices(match)
        self._schedule(match)
        is_unneeded = self.pacing.priority is Priority.FOLLOWING
        if is_unneeded and self.can_wait(match):
            return
        if self.failures and self.attempted >= match.version:
            return  # with no news, it keeps to its backoff
        if is_unneeded and any(self.deps.has_in_view(match, number) for number in match.humans):
            self.deps.followers.add(self)
        else:
            super().wake()

    def wake(self) -> None:
        if match := self.deps.matches.in_memory(self.match_id):
            self._schedule(match)
        super().wake()

    def failed(self) -> None:
        if self._late_since is None:
            self._late_since = self.deps.matches.time.now()
            self.owner.wake()

    def delivered(self, match: Match) -> None:
        self.reached, self._late_since = match.version, None
        self._patience.cancel()
        if (latest := self.deps.matches.in_memory(match.id)) and latest.version > match.version:
            self._watch(latest)

    def _drop_seen_notices(self, match: Match) -> None:
        """Those that the web board has told, and that would be stale once their player left it."""
        for notice in self.unsent(match):
            is_seen = self.can_wait(match) or (is_ping(notice) and not self.absent(notice, match))
            if is_seen and (notice.kind in LASTING or not is_due(notice, match)):
                self.outbox.drop(notice)

    def _schedule(self, match: Match) -> None:
        self.is_started = True
        self.pacing.place(self._priority(match), self.busy_channel(match))
        self._watch(match)

    def _priority(self, match: Match) -> Priority:
        if self.attempted <= self.acted_on < match.version:
            return Priority.AWAITED
        pinged = [n for notice in self.unsent_pings(match) for n in audience(notice, match)]
        waiting = (n for n in self.readers(match) if _is_waiting(match, n))
        if all(self.deps.has_in_view(match, number) for number in (*pinged, *waiting)):
            return Priority.FOLLOWING
        if self.owner.is_lively(match):
            return Priority.AWAITED
        return Priority.LIVE if match.is_open and match.pace is not Pace.DAILY else Priority.NEEDED

    def _watch(self, match: Match) -> None:
        is_behind = self.channel.row.shown < match.turn_version or self.needs_repost
        if not (self.is_played_from(match) and (is_behind or self.unsent_pings(match))):
            self._patience.cancel()
        elif self._patience.moment is None or self._owed[0] != match.turn_version:
            self._owed = match.turn_version, self.deps.matches.time.now()
            self._patience.set_in(PATIENCE_SECONDS)

    def _be_late(self) -> None:
        if self._late_since is None:
            self._late_since = self._owed[1]
            self.owner.wake()


def _is_waiting(match: Match, number: int) -> bool:
    """Everyone watches a lobby, and waits for a result."""
    user_id = match.people[number].user_id
    return user_id is not None and (not match.game or not match.is_open or match.waits_for(user_id))
