"""Decisions before a game starts: challenges, lobbies and rematches."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.ai.levels import Level
from bot.matches.change import Change
from bot.matches.clocks.clock import Pace
from bot.matches.log import Entry
from bot.matches.match import ANYONE, Closure, Match, Person
from bot.matches.refusals import Denied
from bot.rules.protocol import Ruleset
from bot.store.rows import NoticeKind
from bot.text.language import later

HOST = 1
"""The number of whoever opens a match. Its guests follow, in their order."""


@dataclass(frozen=True)
class Proposal:
    ruleset: Ruleset
    options: Mapping[str, object]
    pace: Pace
    host: Person
    guests: Sequence[Person | Level] = ()  # people to invite, and computers to seat
    order: Sequence[int] = ()  # participants by seat; empty to shuffle
    rematch_of: int | None = None
    level: Level = Level.MEDIUM  # of a computer that is added later
    event: str | None = None  # what arranges the game; its players are then not asked
    event_title: str = ""


def rematch(match: Match, asker: Person, *, swapped: bool = False) -> Proposal:
    """The same rules and players, with the next seat leading unless the seats have `swapped`."""
    number = match.number_of(asker.user_id or 0)
    if match.game is None or match.is_open:
        raise Denied(later("That game isn't over yet."))
    if number not in match.players:
        raise Denied(later("Only the players of that game can ask for a rematch."))
    if match.event:
        raise Denied(later("A tournament's game has no rematch."))
    others = [n for n in match.players if n != number]
    if any(n not in match.computers and not match.people[n].user_id for n in others):
        raise Denied(later("One of that game's players is no longer known to me."))
    guests = [match.computers.get(n) or match.people[n] for n in others]
    renumbered = {old: new for new, old in enumerate([number, *others], HOST)}
    seats = match.players if swapped else (*match.players[1:], match.players[0])
    order = [renumbered[n] for n in seats]
    return Proposal(match.ruleset, match.options, match.pace, asker, guests, order, match.id)


def open_lobby(change: Change, proposal: Proposal) -> None:
    host = change.enrol(proposal.host)
    guests = {change.enrol(g if isinstance(g, Person) else Person()): g for g in proposal.guests}
    change.log(
        Entry.OPEN,
        options=proposal.ruleset.complete(proposal.options),
        pace=proposal.pace,
        level=proposal.level,
        invited=[number for number, guest in guests.items() if isinstance(guest, Person)],
        order=list(proposal.order),
        token=secrets.token_hex(3),
        event=proposal.event,
        event_title=proposal.event_title or None,
    )
    change.log(Entry.JOIN, who=host)
    for number, guest in guests.items():
        if isinstance(guest, Level):
            change.log(Entry.JOIN, who=number, level=guest)
        elif proposal.event:
            change.log(Entry.JOIN, who=number)
    if proposal.event or (guests and not change.match.invited):
        _seat_everyone(change)


def join(change: Change, person: Person) -> None:
    match = _open_lobby(change)
    number = change.enrol(person)
    if number in match.players and match.is_challenge:
        raise Denied(later("You can't accept your own challenge."))
    if number in match.players:
        raise Denied(later("You have a seat already."))
    if match.invited and number not in (HOST, *match.invited):
        raise Denied(
            later("This game is by invitation. `/games help` shows how to start your own.")
        )
    if number in match.removed:
        raise Denied(later("The host removed you from this lobby."))
    _check_room(match)
    change.log(Entry.JOIN, who=number)
    if match.is_challenge or (match.invited and {HOST, *match.invited} <= {*change.match.players}):
        _seat_everyone(change)


def decline(change: Change, user_id: int) -> None:
    match = _open_lobby(change)
    if (number := match.number_of(user_id)) not in match.invited:
        raise Denied(later("Only the invited member can decline."))
    change.log(Entry.CLOSE, why=Closure.DECLINED, who=number)


def cancel(change: Change, user_id: int) -> None:
    match = _hosted_lobby(change, user_id)
    change.log(Entry.CLOSE, why=Closure.CANCELLED, who=match.host)


def leave(change: Change, user_id: int) -> None:
    match = _open_lobby(change)
    if (number := match.number_of(user_id)) is None or number not in match.players:
        raise Denied(later("You have no seat in this lobby."))
    part(change, number)


def part(change: Change, number: int) -> None:
    if change.match.humans == (number,):
        change.log(Entry.CLOSE, why=Closure.CANCELLED, who=number)
    else:
        change.log(Entry.PART, who=number)


def remove(change: Change, user_id: int, number: int) -> None:
    match = _hosted_lobby(change, user_id)
    if number not in match.players or number == match.host:
        raise Denied(later("That seat is empty now."))
    change.log(Entry.PART, who=number, removed=True)


def add_computer(change: Change, user_id: int) -> None:
    match = _hosted_lobby(change, user_id)
    _check_room(match)
    change.log(Entry.JOIN, who=change.enrol(Person()), level=match.level)
    if match.is_challenge:
        _seat_everyone(change)


def set_level(change: Change, user_id: int, number: int, level: Level) -> None:
    if number not in _hosted_lobby(change, user_id).computers:
        raise Denied(later("That seat is empty now."))
    change.log(Entry.LEVEL, who=number, level=level)


def set_option(change: Change, user_id: int, key: str, value: object) -> None:
    match = _hosted_lobby(change, user_id)
    change.log(Entry.OPTIONS, options=match.ruleset.complete({**match.options, key: value}))


def start(change: Change, user_id: int) -> None:
    match = _hosted_lobby(change, user_id)
    if len(match.players) not in match.ruleset.seats:
        raise Denied(later("It takes at least two players. Wait for someone, or add a computer."))
    _seat_everyone(change)


def _seat_everyone(change: Change) -> None:
    order, players = (*change.match.order, ANYONE), change.match.players
    seats = change.random.sample(players, len(players))
    seats.sort(key=lambda number: order.index(number if number in order else ANYONE))
    change.log(Entry.START, seats=seats)
    if not change.match.is_solo:
        change.announce(NoticeKind.START)
        for number in change.match.humans if change.match.by_dm else ():
            change.ping(NoticeKind.START, number)


def _open_lobby(change: Change) -> Match:
    if change.match.game:
        raise Denied(later("That game has already started."))
    if not change.match.is_open:
        raise Denied(later("That invitation is no longer open."))
    return change.match


def _hosted_lobby(change: Change, user_id: int) -> Match:
    match = _open_lobby(change)
    if match.number_of(user_id) == match.host:
        return match
    if match.is_challenge:
        raise Denied(later("Only the challenger can do that."))
    raise Denied(later("Only the host can do that."))


def _check_room(match: Match) -> None:
    if len(match.players) >= match.ruleset.seats[-1]:
        raise Denied(later("The table is full."))
