"""Decisions during a game: moves, resignations and absences."""

from bot.matches.change import Change
from bot.matches.decisions import lobby
from bot.matches.log import Entry
from bot.matches.match import AnyMatch, Closure, Person, Ruling, Seen
from bot.matches.refusals import Denied, MovedOn, NotStarted, Outdated, Remedy, SetAside
from bot.rules.game import Happening
from bot.rules.refusals import GameOver
from bot.text.language import later


def seated(match: AnyMatch, user_id: int) -> int:
    """The member's seat in a running game."""
    if match.is_damaged and match.is_open:
        raise SetAside
    return check_giving_up(match, user_id)


def check_giving_up(match: AnyMatch, user_id: int) -> int:
    """As `seated`, but a game that is set aside can be given up too."""
    if not match.is_open:
        raise GameOver
    if match.game is None:
        raise NotStarted
    if (seat := match.seat_of(user_id)) is None:
        raise Denied(later("You aren't playing in this game."), Remedy.START_A_GAME)
    if seat in match.game.left:
        raise Denied(later("You have left this game."))
    return seat


def on_turn(match: AnyMatch, user_id: int, seen: Seen | None = None) -> int:
    """As `seated`, for a member who may move now, from what they have seen."""
    seat = seated(match, user_id)
    oldest = match.deal_version if _may_lag(match, seen) else match.turn_version
    if seen and not oldest <= seen.version <= match.version:
        raise MovedOn
    if match.players[seat] != match.to_move:
        raise Denied(later("It's not your turn."))
    return seat


def _may_lag(match: AnyMatch, seen: Seen | None) -> bool:
    return bool(seen and seen.message_id and match.ruleset.allows_lagging_controls)


def move(
    change: Change, user_id: int, text: str, in_dm: bool | None, seen: Seen | None = None
) -> None:
    """Pings follow a player to where they last played. With `in_dm` None they stay as they are."""
    match, receipt = change.match, None
    seat = on_turn(match, user_id, seen)
    assert match.game
    if seen and _may_lag(match, seen):
        receipt = f"{seen.message_id}/{seen.version}/{text}"
        if receipt in match.clicks:
            raise Outdated(later("That move has been played already."))
    chosen = match.game.parse(text)
    if receipt and str(chosen) != text:  # an opening, which would now be read as a play on an end
        raise MovedOn
    if seat in match.game.away:
        change.log(Entry.INCIDENT, what=Happening.BACK, seat=seat)
    if in_dm is None:
        in_dm = match.played_in_dm.get(match.players[seat], False)
    change.log(Entry.MOVE, move=str(chosen), dm=in_dm, click=receipt)


def computer_move(change: Change, turn_version: int, text: str) -> None:
    """Does nothing if the game moved on, or the player came back, during the search."""
    if change.match.turn_version == turn_version and change.match.level_to_move:
        change.log(Entry.MOVE, move=text)


def give_up(change: Change, user_id: int) -> None:
    """Resigns, or leaves a table that plays on."""
    _give_up(change, check_giving_up(change.match, user_id))


def _give_up(change: Change, seat: int) -> None:
    match = change.match
    if match.is_damaged:  # nobody can tell who was winning
        change.log(Entry.INCIDENT, what=Happening.STOP, who=match.players[seat])
    elif match.ruleset.stands_in_for_absentees:
        change.log(Entry.INCIDENT, what=Happening.LEAVE, seat=seat)
    else:
        change.log(Entry.INCIDENT, what=Happening.RESIGN, seat=seat)


def withdraw(change: Change, user_id: int) -> None:
    """Takes a member out of a match, whatever stage it is at."""
    if number := change.match.number_of(user_id):
        vacate(change, number)


def vacate(change: Change, number: int) -> None:
    """As `withdraw`, for a participant who may have been forgotten."""
    match = change.match
    if not match.is_open:
        return
    if match.game and number in match.humans:
        _give_up(change, match.players.index(number))
    elif not match.game and number in match.players:
        lobby.part(change, number)
    elif not match.game and number in match.invited:
        change.log(Entry.CLOSE, why=Closure.DECLINED, who=number)


def check_coming_back(match: AnyMatch, user_id: int) -> int:
    seat = seated(match, user_id)
    if not match.is_away(match.players[seat]):
        raise Denied(later("You aren't marked as away."))
    return seat


def come_back(change: Change, user_id: int) -> None:
    change.log(Entry.INCIDENT, what=Happening.BACK, seat=check_coming_back(change.match, user_id))


def overrule(change: Change, ruling: Ruling) -> None:
    """Gives an event's game the event's result. One that is still running stops, unrated."""
    if change.match.is_open:
        change.log(Entry.INCIDENT, what=Happening.STOP)
    if change.match.ruling != ruling:
        change.log(Entry.RULING, why=ruling.cause, places=ruling.places)


def stop(change: Change, moderator: Person) -> None:
    if not change.match.is_open:
        raise GameOver
    who = change.enrol(moderator)
    if change.match.game:
        change.log(Entry.INCIDENT, what=Happening.STOP, who=who)
    else:
        change.log(Entry.CLOSE, why=Closure.STOPPED, who=who)
