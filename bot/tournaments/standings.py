"""Points, tie-breaks and places."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bot.rules.protocol import places_by
from bot.store.tournament_rows import Exit, Format, Result
from bot.tournaments import knockout
from bot.tournaments.tournament import Tournament

PODIUM_PLACES = 3


class Standing(NamedTuple):
    rank: int  # from 1; players whom nothing separates share one
    entrant: int
    points: float
    tiebreak: float  # Sonneborn–Berger


class Score(NamedTuple):
    """One side of a game that has a result."""

    player: int
    opponent: int
    points: float


def scores(tournament: Tournament) -> Iterator[Score]:
    for pairing in tournament.pairings:
        if pairing.second and pairing.result and pairing.result is not Result.VOID:
            first, second = pairing.result.points
            yield Score(pairing.first, pairing.second, first)
            yield Score(pairing.second, pairing.first, second)


def standings(tournament: Tournament) -> list[Standing]:
    """Everyone who has taken part, withdrawn or not: best first, and then by seed."""
    players, games = tournament.seeded, list(scores(tournament))
    points = _totals((game.player, game.points) for game in games)
    for pairing in tournament.pairings:
        if pairing.second is None and tournament.format is Format.SWISS:
            points[pairing.first] += 1
    tiebreak = _totals((game.player, game.points * points[game.opponent]) for game in games)

    merit: Mapping[int, object]
    if tournament.format is Format.KNOCKOUT:
        merit = knockout.reach(tournament)
    else:
        level = {player: (points[player], tiebreak[player]) for player in players}
        head_to_head = _totals(
            (game.player, game.points)
            for game in games
            if level[game.player] == level[game.opponent]
        )
        merit = {player: (*level[player], head_to_head[player]) for player in players}
    places = places_by([merit[player] for player in players])
    table = (
        Standing(place + 1, player, points[player], tiebreak[player])
        for place, player in zip(places, players, strict=True)
    )
    return sorted(table, key=lambda standing: standing.rank)


def podium(tournament: Tournament) -> list[Standing]:
    """The first three places. A player whom an organiser removed gives theirs up."""
    entrants = tournament.entrants
    table = [s for s in standings(tournament) if entrants[s.entrant].exit is not Exit.REMOVED]
    places = places_by([-standing.rank for standing in table])
    return [
        standing._replace(rank=place + 1)
        for place, standing in zip(places, table, strict=True)
        if place < PODIUM_PLACES
    ]


def winners(tournament: Tournament) -> list[int]:
    return [top.entrant for top in podium(tournament) if top.rank == 1 and top.points]


def _totals(amounts: Iterable[tuple[int, float]]) -> defaultdict[int, float]:
    totals = defaultdict[int, float](float)
    for player, amount in amounts:
        totals[player] += amount
    return totals
