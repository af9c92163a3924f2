"""Decisions before a game starts: challenges, lobbies and rematches."""

import secrets
from dataclasses import asdict, replace

from bot import studies
from bot.ai.levels import Level
from bot.matches.change import Change
from bot.matches.log import Entry
from bot.matches.match import ANYONE, HOST, AnyMatch, Closure, Person
from bot.matches.proposals import Proposal
from bot.matches.refusals import Denied, Outdated, Remedy, SetAside
from bot.rules.game import Game, Happening
from bot.store.rows import NoticeKind
from bot.text.language import later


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
        continues=proposal.continues,
        inherited=len(proposal.position.plies) if proposal.position else None,
        suggested_handicap=proposal.suggested_handicap and asdict(proposal.suggested_handicap),
        has_handicap=proposal.has_handicap or None,
    )
    change.log(Entry.JOIN, who=host)
    for number, guest in guests.items():
        if isinstance(guest, Level):
            change.log(Entry.JOIN, who=number, level=guest)
        elif proposal.event:
            change.log(Entry.JOIN, who=number)
    if proposal.event or (guests and not change.match.invited):
        _seat_everyone(change)
    if proposal.position:
        _take_over(change, proposal.position)


def _take_over(change: Change, game: Game) -> None:
    """Logs what led to the position as the match's own, so that its log and record stand alone.

    A seat that had left stays empty, since that bears on when a match ends. An absence does not.
    """
    deals = dict(zip(game.dealt_at, game.deals, strict=True))
    departures = [i for i in game.incidents if i.what in (Happening.LEAVE, Happening.FORFEIT)]
    for ply in range(len(game.plies) + 1):
        if ply in deals:
            change.log(Entry.DEAL, deal=deals[ply])
        for seat in (departure.seat for departure in departures if departure.ply == ply):
            change.log(Entry.INCIDENT, what=Happening.LEAVE, seat=seat)
        if ply < len(game.plies):
            change.log(Entry.MOVE, move=str(game.plies[ply].move))


def check_joining(match: AnyMatch, user_id: int) -> None:
    _check_open(match)
    number = match.number_of(user_id)
    if number in match.players and match.is_challenge:
        raise Denied(later("You can't accept your own challenge."))
    if number in match.players:
        raise Denied(later("You have a seat already."))
    if match.invited and number not in (HOST, *match.invited):
        raise Denied(later("This game is by invitation."), Remedy.START_A_GAME)
    if number in match.removed:
        raise Denied(later("The host removed you from this lobby."))
    _check_room(match)


def join(change: Change, person: Person, version: int = 0) -> None:
    """`version` is that of the lobby as they saw it."""
    check_joining(change.match, person.user_id or 0)
    if version < change.match.handicap_version:
        raise Outdated(later("That challenge now has a handicap. Look at it again first."))
    change.log(Entry.JOIN, who=change.enrol(person))
    match = change.match
    if match.is_challenge or (match.invited and {HOST, *match.invited} <= {*match.players}):
        _seat_everyone(change)


def check_offering_handicap(match: AnyMatch, user_id: int) -> int:
    _check_open(match)
    if (number := match.number_of(user_id)) is None or number not in (
        HOST,
        *match.invited,
        *match.players,
    ):
        raise Denied(later("Only the two players can choose a handicap."))
    if match.has_handicap:
        raise Outdated(later("That challenge now has a handicap. Look at it again first."))
    if not match.suggested_handicap:
        raise Denied(later("That challenge has no handicap to offer."))
    return number


def offer_handicap(change: Change, user_id: int) -> None:
    """Whichever player offers it, the other has yet to accept the new rules."""
    number = check_offering_handicap(change.match, user_id)
    change.log(Entry.HANDICAP, who=number)
    if number != HOST:
        change.restart_clock()
        change.ping(NoticeKind.HANDICAP, HOST)


def check_declining(match: AnyMatch, user_id: int) -> int:
    _check_open(match)
    if (number := match.number_of(user_id)) is None or number not in match.invited:
        raise Denied(later("Only the invited member can decline."))
    return number


def decline(change: Change, user_id: int) -> None:
    change.log(Entry.CLOSE, why=Closure.DECLINED, who=check_declining(change.match, user_id))


def cancel(change: Change, user_id: int) -> None:
    check_hosting(change.match, user_id)
    change.log(Entry.CLOSE, why=Closure.CANCELLED, who=change.match.host)


def check_leaving(match: AnyMatch, user_id: int) -> int:
    _check_open(match)
    if (number := match.number_of(user_id)) is None or number not in match.players:
        raise Denied(later("You have no seat in this lobby."))
    return number


def leave(change: Change, user_id: int) -> None:
    part(change, check_leaving(change.match, user_id))


def part(change: Change, number: int) -> None:
    if change.match.humans == (number,):
        change.log(Entry.CLOSE, why=Closure.CANCELLED, who=number)
    else:
        change.log(Entry.PART, who=number)


def remove(change: Change, user_id: int, number: int) -> None:
    check_hosting(change.match, user_id)
    if number not in change.match.players or number == change.match.host:
        raise Denied(later("That seat is empty now."))
    change.log(Entry.PART, who=number, removed=True)


def check_adding_computer(match: AnyMatch, user_id: int) -> None:
    check_hosting(match, user_id)
    if not match.ruleset.has_computer or (match.is_challenge and match.invited):
        raise Denied(later("The computer can't take that seat."))
    _check_room(match)


def add_computer(change: Change, user_id: int) -> None:
    check_adding_computer(change.match, user_id)
    change.log(Entry.JOIN, who=change.enrol(Person()), level=change.match.level)
    if change.match.is_challenge:
        _seat_everyone(change)


def set_level(change: Change, user_id: int, number: int, level: Level) -> None:
    check_hosting(change.match, user_id)
    if number not in change.match.computers:
        raise Denied(later("That seat is empty now."))
    change.log(Entry.LEVEL, who=number, level=level)


def set_option(change: Change, user_id: int, key: str, value: object) -> None:
    match = change.match
    check_hosting(match, user_id)
    change.log(Entry.OPTIONS, options=match.ruleset.complete({**match.options, key: value}))
    if (name := match.variant) and change.match.options != match.options:
        change.match = replace(change.match, variant=replace(name, is_modified=True))


def check_starting(match: AnyMatch, user_id: int) -> None:
    check_hosting(match, user_id)
    if len(match.players) not in match.ruleset.seats:
        raise Denied(later("It takes at least two players. Wait for someone, or add a computer."))


def start(change: Change, user_id: int) -> None:
    check_starting(change.match, user_id)
    _seat_everyone(change)


def check_hosting(match: AnyMatch, user_id: int) -> None:
    _check_open(match)
    if match.number_of(user_id) != match.host and match.is_challenge:
        raise Denied(later("Only the challenger can do that."))
    if match.number_of(user_id) != match.host:
        raise Denied(later("Only the host can do that."))


def _seat_everyone(change: Change) -> None:
    order, players = (*change.match.order, ANYONE), change.match.players
    seats = change.random.sample(players, len(players))
    seats.sort(key=lambda number: order.index(number if number in order else ANYONE))
    is_solved = studies.solution_of(change.match.ruleset, change.match.options) is not None
    change.log(Entry.START, seats=seats, solved=is_solved or None)
    if not change.match.is_solo:
        change.announce(NoticeKind.START)
        for number in change.match.humans if change.match.by_dm else ():
            change.ping(NoticeKind.START, number)


def _check_open(match: AnyMatch) -> None:
    if match.game:
        raise Denied(later("That game has already started."))
    if not match.is_open:
        raise Denied(later("That invitation is no longer open."))
    if match.is_damaged:
        raise SetAside


def _check_room(match: AnyMatch) -> None:
    if len(match.players) >= match.ruleset.seats[-1]:
        raise Denied(later("The table is full."))
