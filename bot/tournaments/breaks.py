"""The break before games begin, in which a live tournament calls its players to the board.

A break is timed in running time, so setting the wall clock neither stretches nor cuts it. In a live
tournament it is over only a full minute after the call was really sent, and a call for a start that
has since slipped, as after downtime, is made again.
"""

from math import ceil

from bot.matches.clocks.clock import MINUTE
from bot.store.tournament_rows import News
from bot.tournaments.change import Change, Now
from bot.tournaments.tournament import Tournament

BREAK_SECONDS = MINUTE
LONGEST_CALL_SECONDS = 5 * MINUTE  # before a timed start
PLAYERS_PER_CALL = 64  # so many mentions fit into a message

_TOLERATED_SLIP_SECONDS = MINUTE
_UNNOTICED_SECONDS = 5  # a shown time that is off by no more is not worth an edit


def begin(change: Change, seconds: float = 0) -> None:
    """It lasts a minute, or longer if asked. Any break that is under way starts again."""
    now, seconds = change.now, max(BREAK_SECONDS, min(seconds, LONGEST_CALL_SECONDS))
    change.set(
        break_ends=now.running + seconds,
        round_at=now.wall + seconds,
        call_at=None,
        promised_at=None,
    )
    if change.tournament.is_live:
        for part in range(ceil(len(change.tournament.entrants) / PLAYERS_PER_CALL)):
            change.announce(News.CALL, part)


def end(change: Change) -> None:
    change.set(break_ends=None, round_at=None, call_at=None, promised_at=None)


def start_if_called(tournament: Tournament, now: Now) -> float:
    """When the games begin, on the wall clock, if the call goes out now."""
    return now.wall + max(seconds_left(tournament, now) or 0, BREAK_SECONDS)


def note_call_sent(change: Change) -> None:
    """However late the call went out, the players have their minute from now."""
    now, tournament = change.now, change.tournament
    if (left := seconds_left(tournament, now)) is not None:
        left = max(left, BREAK_SECONDS)
        change.set_unseen(break_ends=now.running + left, promised_at=now.steady + left)
        if abs(now.wall + left - (tournament.round_at or 0)) > _UNNOTICED_SECONDS:
            change.set(round_at=now.wall + left)


def call_again_if_slipped(change: Change) -> None:
    now, promised_at = change.now, change.tournament.promised_at
    left = seconds_left(change.tournament, now)
    if promised_at is None or left is None:
        return
    if now.is_paused and left:  # nobody knows yet when the games can begin
        return
    if abs(now.steady + left - promised_at) > _TOLERATED_SLIP_SECONDS:
        begin(change)


def seconds_left(tournament: Tournament, now: Now) -> float | None:
    """None outside a break. It is rounded, so that the end is never a rounding error away."""
    if tournament.break_ends is None:
        return None
    return max(0, round(tournament.break_ends - now.running, 2))


def is_over(tournament: Tournament, now: Now) -> bool:
    is_called = tournament.promised_at is not None or not tournament.is_live
    return is_called and seconds_left(tournament, now) == 0
