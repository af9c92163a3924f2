"""Decisions that time makes: reminders, timeouts, and stopping the clock."""

from dataclasses import replace

from bot.matches.change import Change
from bot.matches.clocks.clock import (
    ATTENTION_SECONDS,
    CLOSED_DMS_SECONDS,
    MINUTE,
    THREAD_SECONDS,
    Clock,
    Pace,
)
from bot.matches.log import Entry
from bot.matches.match import Closure, PauseCause
from bot.rules.game import Happening
from bot.store.rows import NoticeKind

LONGEST_LIVE_LAST_CALL = Pace.NORMAL.reminders[-1]


def wake_at(change: Change) -> float | None:
    """When the match next needs the timer, in running time."""
    moments = [change.running_time + until - change.at for until in _vacations(change).values()]
    if (by_the_clock := change.match.clock.wake_at(change.match.pace)) is not None:
        moments.append(by_the_clock)
    return min(moments, default=None)


def wake(change: Change) -> None:
    """Does what is due. That is nothing, if the game has moved on since the timer looked."""
    for number, until in _vacations(change).items():
        if until <= change.at + 1:
            _end_vacation(change, number)
        else:  # stores when to look again, which differs if the wall clock has been set
            change.set_clock(change.match.clock)
    match, clock = change.match, change.match.clock
    if (due := clock.wake_at(match.pace)) is None or due > change.running_time:
        return
    if not match.is_open:
        change.announce(NoticeKind.ARCHIVE)
        change.set_clock(Clock())
    elif match.game is None or match.to_move is None:
        change.log(Entry.CLOSE, why=Closure.EXPIRED)
    elif match.is_solo or clock.held_since is not None:
        change.log(Entry.INCIDENT, what=Happening.ABANDON)
    elif clock.reminders:
        kind = NoticeKind.REMINDER if clock.reminders > 1 else NoticeKind.LAST_CALL
        change.ping(kind, match.to_move)
        change.set_clock(replace(clock, reminders=clock.reminders - 1))
    else:
        what = Happening.FORFEIT if match.event else Happening.TIMEOUT
        change.log(Entry.INCIDENT, what=what, seat=match.game.turn)
        if change.match.is_open:
            change.ping(NoticeKind.AWAY, match.to_move)


def warn_after_a_break(change: Change) -> None:
    """A live turn that is nearly up does not run out on someone who has stopped watching."""
    match, clock = change.match, change.match.clock
    is_live = match.pace is not Pace.DAILY and not match.is_solo and clock.held_since is None
    if not (is_live and match.to_move and clock.due is not None):
        return
    left, last_call = clock.due - change.running_time, max(MINUTE, match.pace.reminders[-1])
    stood_still = change.at - match.turn_at - (match.pace.turn_seconds - left)
    if stood_still > ATTENTION_SECONDS and left <= last_call:
        change.set_clock(Clock(change.running_time + last_call))
        change.ping(NoticeKind.LAST_CALL, match.to_move)


def hold(change: Change, since: float | None = None) -> None:
    """Stops the clock of a game that its players cannot see, and could not from then on."""
    match, clock, now = change.match, change.match.clock, change.running_time
    if match.game and match.is_open and clock.held_since is None:
        turn_began = now if clock.due is None else clock.due - match.pace.turn_seconds
        since = now if since is None else min(now, max(since, turn_began))
        change.set_clock(replace(clock, held_since=since))


def release(change: Change) -> None:
    if change.match.clock.held_since is not None:
        change.set_clock(change.match.clock.released(change.running_time))
        warn_after_a_break(change)


def pause(change: Change, number: int, cause: PauseCause, until: float | None) -> None:
    """Stops one person's clock until then, on the wall clock; with None, starts it again."""
    match = change.match
    if match.game and match.is_open and match.pauses.get((number, cause)) != until:
        before = change.pause_left()
        change.log(Entry.PAUSE, who=number, cause=cause, until=until)
        change.set_clock(change.match.clock.extended(change.pause_left() - before))


def note_dms(change: Change, number: int, are_closed: bool) -> None:
    if are_closed != ((number, PauseCause.DMS_CLOSED) in change.match.pauses):
        until = change.at + CLOSED_DMS_SECONDS if are_closed else None
        pause(change, number, PauseCause.DMS_CLOSED, until)


def archive_later(change: Change) -> None:
    if not change.match.is_open and change.match.clock.due is None:
        change.set_clock(Clock(change.running_time + THREAD_SECONDS))


def _vacations(change: Change) -> dict[int, float]:
    """Until when each participant's lasts, on the wall clock."""
    pauses = change.match.pauses.items() if change.match.is_open else ()
    return {number: until for (number, cause), until in pauses if cause is PauseCause.VACATION}


def _end_vacation(change: Change, number: int) -> None:
    """Whoever is to move hears of it, and has at least a last call's time."""
    pause(change, number, PauseCause.VACATION, None)
    match, clock = change.match, change.match.clock
    if match.to_move == number and clock.due is not None and not match.is_solo:
        now = change.running_time if clock.held_since is None else clock.held_since
        last_call = match.pace.reminders[-1]
        left = max(clock.due - now, last_call)
        change.set_clock(replace(clock, due=now + left, reminders=int(left > last_call)))
        change.ping(NoticeKind.VACATION_OVER, number)
