"""Decisions about results: those that games bring, and those that organisers give."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.matches.match import Person
from bot.matches.refusals import Denied, Remedy
from bot.store.tournament_rows import Basis, Exit, Format, News, Pairing, Phase, Result, Trouble
from bot.text.language import later
from bot.tournaments import breaks, knockout
from bot.tournaments.change import Change, decided
from bot.tournaments.standings import podium, winners
from bot.tournaments.tournament import Tournament

_WALKOVERS_PER_MESSAGE = 10


class Ending(NamedTuple):
    result: Result
    basis: Basis = Basis.PLAYED
    is_same_absence: bool = False


Report = Ending | Trouble
"""What has become of a game, unless it is simply being played."""


def collect(change: Change, reports: Mapping[int, Report]) -> None:
    """Takes in the reports, which are keyed by the numbers of their pairings."""
    updated = []
    for pairing in change.tournament.pending:
        report = reports.get(pairing.number)
        if isinstance(report, Ending):
            updated.append(decided(pairing, *report))
        elif report is Trouble.STOPPED and (walkover := as_walkover(change.tournament, pairing)):
            updated.append(walkover)
        elif report != pairing.trouble:
            updated.append(pairing._replace(trouble=report))
            if not pairing.trouble:
                change.announce(News.RULING_WANTED, pairing.number)
    change.put_pairings(*updated)
    _announce_walkovers(change, updated)
    for pairing in updated:
        if pairing.basis is Basis.TIME and not pairing.is_same_absence:
            _withdraw_on_a_second_strike(change, pairing)


def award_walkovers(change: Change) -> None:
    """Decides the pairings of withdrawn players that have no game to wait for."""
    tournament = change.tournament
    walkovers = [
        walkover
        for pairing in tournament.pending
        if not pairing.match_id or pairing.trouble is Trouble.STOPPED
        if (walkover := as_walkover(tournament, pairing))
    ]
    change.put_pairings(*walkovers)
    _announce_walkovers(change, walkovers)


def check_not_cancelled(tournament: Tournament) -> None:
    if tournament.phase is Phase.CANCELLED:
        raise Denied(later("That tournament was cancelled."))


def check_awaits_ruling(tournament: Tournament, number: int) -> None:
    if not tournament.awaits_ruling(number):
        raise Denied(later("That game no longer needs a result."), Remedy.CORRECT_A_RESULT)


def rule(change: Change, number: int, result: Result, organiser: Person) -> None:
    """Sets a result, or corrects one. Rounds that have been paired stay as they are."""
    before = change.tournament
    check_not_cancelled(before)
    pairing = before.pairings[number]
    if pairing.result is result:
        raise Denied(later("That is the game's result already."))
    if pairing.second is None or pairing.result is Result.VOID:
        raise Denied(later("There is no game there to give a result."))
    change.put_pairings(decided(pairing, result, Basis.RULING))
    if before.format is Format.KNOCKOUT:
        _apply_to_the_tie(change, before, pairing)
    change.announce(News.RULED, number, result, by=organiser)
    announce_changed_podium(change, before, organiser)


def confirm_ruling(
    change: Change, number: int, result: Result, organiser: Person, seen: Result | None
) -> None:
    """As `rule`, provided that the game's result is still the one that the organiser saw."""
    if change.tournament.pairings[number].result not in (seen, result):
        raise Denied(later("That game's result has changed since you asked, so nothing was done."))
    rule(change, number, result, organiser)


def answer_request(change: Change, number: int, result: Result, organiser: Person) -> None:
    """As `rule`, provided that the game still needs a result."""
    check_awaits_ruling(change.tournament, number)
    rule(change, number, result, organiser)


def announce_changed_podium(change: Change, before: Tournament, organiser: Person) -> None:
    def places(tournament: Tournament) -> list[tuple[int, int]]:
        return [(standing.rank, standing.entrant) for standing in podium(tournament)]

    if places(before) != places(change.tournament):
        change.announce(News.PODIUM, 1, " ".join(map(str, winners(before))), by=organiser)


def _apply_to_the_tie(change: Change, before: Tournament, corrected: Pairing) -> None:
    """Voids a replay that is no longer needed, or refuses what the bracket cannot follow."""

    def tie(tournament: Tournament) -> list[Pairing]:
        return knockout.ties(tournament, corrected.round)[corrected.board]

    game, *replays = tie(change.tournament)
    if game.result is not Result.DRAW:
        change.put_pairings(*(decided(replay, Result.VOID, Basis.RULING) for replay in replays))
    after = change.tournament
    needs_replay = game.result is Result.DRAW and not replays
    has_new_winner = knockout.winner(after, tie(after)) != knockout.winner(before, tie(before))
    if corrected.round < before.round and (needs_replay or has_new_winner):
        raise Denied(later("The next round has begun, so who went through can no longer change."))
    if needs_replay and before.phase is Phase.FINISHED:
        raise Denied(later("A finished knockout can't have a replay. Name the winner."))
    if has_new_winner and not before.pending:
        breaks.end(change)  # a new break will call the player who now goes through


def as_walkover(tournament: Tournament, pairing: Pairing) -> Pairing | None:
    """None while both of its players are still in."""
    first, second = pairing.first in tournament.active, pairing.second in tournament.active
    if first and second:
        return None
    result = Result.FIRST if first else Result.SECOND if second else Result.NEITHER
    return decided(pairing, result, Basis.WITHDRAWAL)


def _announce_walkovers(change: Change, pairings: Sequence[Pairing]) -> None:
    """Those of one change share their messages, since a league may bring many at once."""
    numbers = [p.number for p in pairings if p.basis is Basis.WITHDRAWAL and p.winner]
    if numbers and change.announcements and change.announcements[-1].kind is News.WALKOVERS:
        numbers = change.announcements.pop().listed + numbers
    for start in range(0, len(numbers), _WALKOVERS_PER_MESSAGE):
        part = numbers[start : start + _WALKOVERS_PER_MESSAGE]
        change.announce(News.WALKOVERS, part[0], " ".join(map(str, part)))


def _withdraw_on_a_second_strike(change: Change, forfeit: Pairing) -> None:
    """Withdraws the loser if they also lost the game before or after it on time."""
    loser = forfeit.loser
    assert loser
    games = [
        pairing
        for pairing in change.tournament.pairings_of(loser)
        if pairing.basis not in (None, Basis.BYE, Basis.WITHDRAWAL) and not pairing.is_same_absence
    ]
    at = games.index(forfeit)
    neighbours = games[max(0, at - 1) : at] + games[at + 1 : at + 2]
    entrant = change.tournament.entrants[loser]
    if not entrant.exit and any(pairing.is_lost_on_time_by(loser) for pairing in neighbours):
        change.put_entrants(entrant._replace(exit=Exit.FORFEITS))
        change.announce(News.DROPPED, loser)
