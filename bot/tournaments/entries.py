"""Decisions about who takes part."""

from collections.abc import Iterable

from bot.matches.match import Person
from bot.matches.refusals import Denied
from bot.store.tournament_rows import Entrant, Exit, News, Phase
from bot.text.language import later
from bot.tournaments.change import Change
from bot.tournaments.tournament import MOST_PLAYERS, Tournament


def check_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Denied(later("That tournament is over."))


def playing(tournament: Tournament, user_id: int) -> Entrant:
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
    change.put_entrants(Entrant(number, person.user_id, person.name, person.username, seed))


def withdraw(change: Change, user_id: int) -> None:
    change.put_entrants(playing(change.tournament, user_id)._replace(exit=Exit.WITHDREW))


def remove(change: Change, user_id: int, organiser: Person) -> None:
    check_open(change.tournament)
    if not (entrant := change.tournament.entrant_for(user_id)) or entrant.exit is Exit.REMOVED:
        raise Denied(later("That member isn't in this tournament."))
    change.put_entrants(entrant._replace(exit=Exit.REMOVED))
    change.announce(News.REMOVED, entrant.number, by=organiser)


def lose(change: Change, user_ids: Iterable[int]) -> None:
    """Takes out those who have left the server."""
    if change.tournament.is_open:
        gone = filter(None, map(change.tournament.entrant_for, user_ids))
        change.put_entrants(*(e._replace(exit=Exit.GONE) for e in gone if not e.exit))
