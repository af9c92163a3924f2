"""Decisions about results: those that games bring, and those that organisers give."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.matches.match import Person
from bot.matches.refusals import Denied
from bot.store.tournament_rows import Basis, Exit, Format, News, Pairing, Phase, Result, Trouble
from bot.text.language import later
from bot.tournaments import knockout
from bot.tournaments.change import Change, decided
from bot.tournaments.standings import podium, winners
from bot.tournaments.tournament import Tournament


class Ending(NamedTuple):
    result: Result
    basis: Basis = Basis.PLAYED


Report = Ending | Trouble
"""What has become of a game, unless it is simply being played."""


def collect(change: Change, reports: Mapping[int, Report]) -> None:
    """The reports are by pairing."""
    updated = []
    for pairing in change.tournament.pending:
        report = reports.get(pairing.number)
        if isinstance(report, Ending):
            updated.append(decided(pairing, *report))
        elif report is Trouble.STOPPED and (walkover := _walkover(change.tournament, pairing)):
            updated.append(walkover)
        elif report != pairing.trouble:
            updated.append(pairing._replace(trouble=report))
            if not pairing.trouble:
                change.announce(News.RULING_WANTED, pairing.number)
    change.put_pairings(*updated)
    for pairing in updated:
        if pairing.basis is Basis.TIME:
            _count_forfeit(change, pairing)


def award_walkovers(change: Change) -> None:
    """Decides the pairings of withdrawn players that have no game to wait for."""
    tournament = change.tournament
    idle = (p for p in tournament.pending if not p.match_id or p.trouble is Trouble.STOPPED)
    change.put_pairings(*filter(None, (_walkover(tournament, pairing) for pairing in idle)))


def rule(
    change: Change, number: int, result: Result, organiser: Person, *, only_if_asked: bool = False
) -> None:
    """Sets a result, or corrects one. Rounds that have been paired stay as they are."""
    before = change.tournament
    if before.phase is Phase.CANCELLED:
        raise Denied(later("That tournament was cancelled."))
    pairing = before.pairings[number]
    if only_if_asked and not pairing.trouble:
        raise Denied(later("That game no longer needs a result. `/tournament result` changes one."))
    if pairing.result is result:
        raise Denied(later("That is the game's result already."))
    if pairing.second is None or pairing.result is Result.VOID:
        raise Denied(later("There is no game there to give a result."))
    change.put_pairings(decided(pairing, result, Basis.RULING))
    if before.format is Format.KNOCKOUT:
        _mend_tie(change, before, pairing)
    change.announce(News.RULED, number, result, by=organiser)
    if before.phase is Phase.FINISHED and _places(before) != _places(change.tournament):
        change.announce(News.PODIUM, 1, " ".join(map(str, winners(before))), by=organiser)


def _mend_tie(change: Change, before: Tournament, corrected: Pairing) -> None:
    def tie(tournament: Tournament) -> list[Pairing]:
        return knockout.ties(tournament, corrected.round)[corrected.board]

    game, *replays = tie(change.tournament)
    if game.result is not Result.DRAW:
        change.put_pairings(*(decided(replay, Result.VOID, Basis.RULING) for replay in replays))
    after = change.tournament
    needs_replay = game.result is Result.DRAW and not replays
    if corrected.round < before.round and (
        needs_replay or knockout.winner(after, tie(after)) != knockout.winner(before, tie(before))
    ):
        raise Denied(later("The next round has begun, so who went through can no longer change."))
    if needs_replay and before.phase is Phase.FINISHED:
        raise Denied(later("A finished knockout can't have a replay. Name the winner."))


def _places(tournament: Tournament) -> list[tuple[int, int]]:
    return [(standing.rank, standing.entrant) for standing in podium(tournament)]


def _walkover(tournament: Tournament, pairing: Pairing) -> Pairing | None:
    first, second = pairing.first in tournament.active, pairing.second in tournament.active
    if first and second:
        return None
    result = Result.FIRST if first else Result.SECOND if second else Result.NEITHER
    return decided(pairing, result, Basis.WITHDRAWAL)


def _count_forfeit(change: Change, forfeit: Pairing) -> None:
    """Withdraws the loser if they also lost the game before or after it on time."""
    [loser] = set(forfeit.players) - {forfeit.winner}
    unplayed = (None, Basis.BYE, Basis.WITHDRAWAL)
    games = [p for p in change.tournament.pairings_of(loser) if p.basis not in unplayed]
    at = games.index(forfeit)
    beside = games[max(0, at - 1) : at] + games[at + 1 : at + 2]
    entrant = change.tournament.entrants[loser]
    if not entrant.exit and any(p.basis is Basis.TIME and p.winner != loser for p in beside):
        change.put_entrants(entrant._replace(exit=Exit.FORFEITS))
        change.announce(News.DROPPED, loser)
