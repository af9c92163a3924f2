"""Decisions about who takes part."""

from collections.abc import Iterable

from bot.matches.match import Person
from bot.matches.refusals import Denied
from bot.store.tournament_rows import Entrant, Exit, Format, News, Phase
from bot.text.language import later
from bot.tournaments import knockout, results
from bot.tournaments.change import Change
from bot.tournaments.tournament import MOST_PLAYERS, Tournament


def check_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Denied(later("That tournament is over."))


def active_entrant(tournament: Tournament, user_id: int) -> Entrant:
    check_open(tournament)
    if not (entrant := tournament.entrant_for(user_id)) or entrant.exit:
        raise Denied(later("You aren't in this tournament."))
    return entrant


def join(change: Change, person: Person) -> None:
    """Also takes back someone who withdrew, with their results."""
    tournament = change.tournament
    check_open(tournament)
    known = tournament.entrant_for(person.user_id or 0)
    if known and not known.exit:
        raise Denied(later("You have joined already."))
    if known and known.exit is Exit.REMOVED:
        raise Denied(later("An organiser removed you from this tournament."))
    if not tournament.takes_entries:
        raise Denied(later("It is too late to join this tournament."))
    seed = known.seed if known else None
    taken = len(tournament.seeded or tournament.active)
    if not seed and taken >= MOST_PLAYERS:
        raise Denied(later("This tournament is full, with {limit} players."), limit=MOST_PLAYERS)
    if not seed and tournament.phase is Phase.RUNNING:
        seed = taken + 1
    number = known.number if known else len(tournament.entrants) + 1
    has_moved = bool(known and known.has_moved)
    change.put_entrants(
        Entrant(number, person.user_id, person.name, person.username, seed, has_moved=has_moved)
    )


def withdraw(change: Change, user_id: int) -> None:
    _take_out(change, active_entrant(change.tournament, user_id), Exit.WITHDREW)


def remove(change: Change, user_id: int, organiser: Person) -> None:
    """It works after the end too, and then passes their place on."""
    before = change.tournament
    results.check_not_cancelled(before)
    if not (entrant := before.entrant_for(user_id)) or entrant.exit is Exit.REMOVED:
        raise Denied(later("That member isn't in this tournament."))
    change.put_entrants(entrant._replace(exit=Exit.REMOVED))
    change.announce(News.REMOVED, entrant.number, by=organiser)
    results.announce_changed_podium(change, before, organiser)


def withdraw_departed(change: Change, user_ids: Iterable[int]) -> None:
    """Takes out those who have left the server, or have asked to be forgotten."""
    if change.tournament.is_open:
        for entrant in map(change.tournament.entrant_for, sorted(user_ids)):
            if entrant and not entrant.exit:
                _take_out(change, entrant, Exit.GONE)


def note_moves(change: Change, movers: Iterable[int]) -> None:
    entrants = change.tournament.entrants
    moved = {number: entrants[number]._replace(has_moved=True) for number in movers}
    change.set_unseen(entrants={**entrants, **moved})


def _take_out(change: Change, entrant: Entrant, exit: Exit) -> None:
    """The channel is told, unless it changes nobody's games."""
    tournament = change.tournament
    change.put_entrants(entrant._replace(exit=exit))
    if tournament.phase is Phase.RUNNING and (
        tournament.format is not Format.KNOCKOUT or knockout.is_still_in(tournament, entrant.number)
    ):
        change.announce(News.WITHDREW, entrant.number)
