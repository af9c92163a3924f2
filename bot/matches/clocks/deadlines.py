"""Decisions that time makes: reminders, timeouts, and stopping the clock."""

from dataclasses import replace

from bot.matches.change import Change
from bot.matches.clocks.clock import CLOSED_DMS_SECONDS, THREAD_SECONDS, Clock
from bot.matches.log import Entry
from bot.matches.match import Closure, Match, PauseCause
from bot.rules.game import Happening
from bot.store.rows import NoticeKind


def wake_at(match: Match) -> float | None:
    return match.clock.wake_at(match.pace)


def wake(change: Change) -> None:
    """Does what is due. That is nothing, if the game has moved on since the timer looked."""
    match, clock = change.match, change.match.clock
    if (due := wake_at(match)) is None or due > change.running_time:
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


def hold(change: Change) -> None:
    """Stops the clock of a game that its players cannot see."""
    match = change.match
    if match.game and match.is_open and match.clock.held_since is None:
        change.set_clock(replace(match.clock, held_since=change.running_time))


def release(change: Change) -> None:
    if change.match.clock.held_since is not None:
        change.set_clock(change.match.clock.released(change.running_time))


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
