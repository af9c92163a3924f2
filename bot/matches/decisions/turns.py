"""Decisions during a game: moves, resignations and absences."""

from dataclasses import dataclass

from bot.matches.change import Change
from bot.matches.decisions import lobby
from bot.matches.log import Entry
from bot.matches.match import Closure, Match, Person
from bot.matches.refusals import Denied, Outdated
from bot.rules.game import Game, Happening
from bot.rules.refusals import GameOver
from bot.text.language import later

MOVED_ON = later("The game has moved on since that was shown, so nothing was played.")


@dataclass(frozen=True)
class Click:
    """The control that a move was picked from."""

    message_id: int
    version: int


def seated(match: Match, user_id: int) -> tuple[Game, int]:
    """The running game, and the member's seat in it."""
    if not match.is_open:
        raise GameOver
    if match.game is None:
        raise Denied(later("That game hasn't started yet."))
    if (seat := match.seat_of(user_id)) is None:
        raise Denied(
            later("You aren't playing in this game. `/games help` shows how to start one.")
        )
    if seat in match.game.left:
        raise Denied(later("You have left this game."))
    return match.game, seat


def on_turn(match: Match, user_id: int, version: int | None = None) -> tuple[Game, int]:
    """As `seated`, for a member who may move now, from a control of that version."""
    game, seat = seated(match, user_id)
    # A hand may lag behind within its round; a board shows one position only.
    oldest = match.deal_version if match.ruleset.allows_lagging_controls else match.turn_version
    if version is not None and not oldest <= version <= match.version:
        raise Outdated(MOVED_ON)
    if seat != game.turn:
        raise Denied(later("It's not your turn."))
    return game, seat


def move(change: Change, user_id: int, text: str, in_dm: bool, click: Click | None = None) -> None:
    game, seat = on_turn(change.match, user_id, click.version if click else None)
    receipt = None
    if click and change.match.ruleset.allows_lagging_controls:
        receipt = f"{click.message_id}/{click.version}/{text}"
        if receipt in change.match.clicks:
            raise Outdated(later("That move has been played already."))
    chosen = game.parse(text)
    if receipt and str(chosen) != text:  # an opening, which would now be read as a play on an end
        raise Outdated(MOVED_ON)
    if seat in game.away:
        change.log(Entry.INCIDENT, what=Happening.BACK, seat=seat)
    change.log(Entry.MOVE, move=str(chosen), dm=in_dm, click=receipt)


def computer_move(change: Change, turn_version: int, text: str) -> None:
    """Does nothing if the game moved on, or the player came back, during the search."""
    if change.match.turn_version == turn_version and change.match.level_to_move:
        change.log(Entry.MOVE, move=text)


def give_up(change: Change, user_id: int) -> None:
    """Resigns, or leaves a table that plays on."""
    _give_up(change, seated(change.match, user_id)[1])


def _give_up(change: Change, seat: int) -> None:
    what = Happening.LEAVE if change.match.ruleset.stands_in_for_absentees else Happening.RESIGN
    change.log(Entry.INCIDENT, what=what, seat=seat)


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


def come_back(change: Change, user_id: int) -> None:
    game, seat = seated(change.match, user_id)
    if seat not in game.away:
        raise Denied(later("You aren't marked as away."))
    change.log(Entry.INCIDENT, what=Happening.BACK, seat=seat)


def stop(change: Change, moderator: Person) -> None:
    if not change.match.is_open:
        raise GameOver
    who = change.enrol(moderator)
    if change.match.game:
        change.log(Entry.INCIDENT, what=Happening.STOP, who=who)
    else:
        change.log(Entry.CLOSE, why=Closure.STOPPED, who=who)
