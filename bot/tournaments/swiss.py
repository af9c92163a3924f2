"""Swiss: equal scores meet, and nobody meets twice."""

from collections import Counter
from functools import cache
from itertools import combinations

from bot.tournaments import league, matchings, seats
from bot.tournaments.matchings import Couple
from bot.tournaments.standings import Standing, standings
from bot.tournaments.tournament import Board, Tournament

_FEWEST_ROUNDS = 3
_TIER = 2**18  # more than all the boards of a round can cost under one criterion
_LONGEST_COUNTED_STRAY = 60  # in places; its square keeps a round's sum within a tier


def rounds(players: int) -> int:
    """Enough to leave one player at most who has won every game."""
    return min(league.rounds(players), max(_FEWEST_ROUNDS, (players - 1).bit_length()))


def pair(tournament: Tournament) -> list[Board]:
    """The best next round that leaves the later ones pairable; empty if there is none at all."""
    table = [
        standing for standing in standings(tournament) if standing.entrant in tournament.active
    ]
    if len(table) < 2:
        return []
    # The players are known by their places in the table. An odd field gets one more, for the bye.
    ranked, bye = [standing.entrant for standing in table], len(table)
    claims = seats.claims(tournament)
    costs = _game_costs(tournament, table)
    if bye % 2:
        costs |= _bye_costs(tournament, ranked)
    rounds_left = (tournament.rounds or 0) - tournament.round
    couples = matchings.cheapest_lasting(bye + bye % 2, costs, rounds_left)
    return [
        Board(number, ranked[high], None)
        if low == bye
        else seats.seated(number, ranked[high], ranked[low], claims)
        for number, (high, low) in enumerate(sorted(couples, key=lambda c: (c[1] == bye, c)))
    ]


def _game_costs(tournament: Tournament, table: list[Standing]) -> dict[Couple, int]:
    """The cost of each game that has not been played yet."""
    met = {frozenset(pairing.players) for pairing in tournament.pairings}
    claims = seats.claims(tournament)
    players_with = Counter(standing.points for standing in table)
    costs = {}
    for (high, one), (low, other) in combinations(enumerate(table), 2):
        if frozenset((one.entrant, other.entrant)) not in met:
            excess, lopsided, repeated = _seat_cost(claims[one.entrant], claims[other.entrant])
            gap = round(2 * (one.points - other.points))
            # The top half of a score meets its bottom half. Across scores, neighbours meet.
            ideal_distance = 0 if gap else players_with[one.points] // 2
            stray = min(abs(low - high - ideal_distance), _LONGEST_COUNTED_STRAY)
            costs[high, low] = _in_order(0, excess, gap**2, lopsided, repeated, stray**2)
    return costs


def _bye_costs(tournament: Tournament, ranked: list[int]) -> dict[Couple, int]:
    """The bye goes to the lowest who has had none, but a latecomer was promised a game."""
    bye = len(ranked)
    had_one = {pairing.first for pairing in tournament.pairings if pairing.second is None}
    latecomers = set(ranked) - tournament.players_in(tournament.round)
    return {
        (place, bye): _in_order(bye - place + (bye if player in latecomers else 0), 0, 0, 0, 0, 0)
        for place, player in enumerate(ranked)
        if player not in had_one
    }


@cache
def _seat_cost(one: seats.Claim, other: seats.Claim) -> tuple[int, int, int]:
    return min(seats.cost(one, other), seats.cost(other, one))


def _in_order(*costs: int) -> int:
    """Makes the costs the digits of one number, so that each outweighs all that follow it."""
    total = 0
    for cost in costs:
        total = total * _TIER + cost
    return total
