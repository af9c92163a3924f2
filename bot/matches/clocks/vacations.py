"""Holds a member's daily clocks while they are away."""

from bot.matches.change import Change
from bot.matches.clocks import deadlines
from bot.matches.clocks.clock import DAY, Pace
from bot.matches.match import Match, PauseCause
from bot.matches.refusals import Denied
from bot.store.vacations import VacationStore
from bot.text.language import later

DAYS_A_YEAR = 30

_YEAR = 365 * DAY


def is_held(match: Match) -> bool:
    """Whether a vacation holds this game's clock."""
    is_running = match.game is not None and not match.is_damaged
    return is_running and match.pace is Pace.DAILY and not match.event


def hold(change: Change, user_id: int, until: float | None) -> None:
    number = change.match.number_of(user_id)
    if is_held(change.match) and number is not None and number in change.match.humans:
        deadlines.pause(change, number, PauseCause.VACATION, until)


async def hold_for_those_away(store: VacationStore, change: Change) -> None:
    """For a game that has just started."""
    for number in change.match.humans if is_held(change.match) else ():
        user_id = change.match.people[number].user_id
        if user_id and (until := await store.until(user_id, change.at)):
            hold(change, user_id, until)


async def book(store: VacationStore, user_id: int, now: float, days: int) -> int:
    """Replaces any vacation that is running. Returns the whole days that will be left."""
    taken = await store.seconds_taken(user_id, now - _YEAR, now)
    left = int(DAYS_A_YEAR - round(taken / DAY, 2))  # a quarter of an hour is no day
    if days > left:
        raise Denied(
            later("You can be away for {most} days a year, and have {left} left."),
            most=DAYS_A_YEAR,
            left=left,
        )
    await store.replace(user_id, now, now + days * DAY, keep_from=now - _YEAR)
    return left - days
