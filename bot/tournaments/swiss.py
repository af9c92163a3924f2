"""Swiss: equal scores meet, and nobody meets twice."""

from collections import Counter
from functools import cache
from itertools import combinations

import rustworkx

from bot.tournaments import seats
from bot.tournaments.standings import standings
from bot.tournaments.tournament import Board, Tournament

_FEWEST_ROUNDS = 3
_TIER = 2**18  # more than all the boards of a round can cost under one criterion
_CRITERIA = 6


def rounds(players: int) -> int:
    """Enough to leave one player at most who has won every game."""
    all_play_all = players - 1 + players % 2
    return min(all_play_all, max(_FEWEST_ROUNDS, (players - 1).bit_length()))


def pair(tournament: Tournament) -> list[Board]:
    """The next round; empty if there is no way left to pair everyone."""
    table = [row for row in standings(tournament) if row.entrant in tournament.active]
    ranked = [row.entrant for row in table]
    halves = [round(2 * row.points) for row in table]
    group_size = Counter(halves)
    claim = seats.claims(tournament)
    met = {frozenset(pairing.players) for pairing in tournament.pairings}

    # The nodes are places in the table, and one more for the bye.
    graph = rustworkx.PyGraph[None, int]()
    bye = len(ranked)
    graph.add_nodes_from([None] * (bye + bye % 2))
    for high, low in combinations(range(bye), 2):
        if frozenset((ranked[high], ranked[low])) not in met:
            excess, lopsided, repeated = _seat_cost(claim[ranked[high]], claim[ranked[low]])
            gap = halves[high] - halves[low]
            # The top half of a score meets its bottom half. Across scores, neighbours meet.
            apart = 0 if gap else group_size[halves[high]] // 2
            strays = min(abs(low - high - apart), 60) ** 2
            graph.add_edge(high, low, _weight(0, excess, gap**2, lopsided, repeated, strays))
    for place, entrant in enumerate(ranked):
        if bye % 2 and frozenset((entrant,)) not in met:
            graph.add_edge(place, bye, _weight(bye - place, 0, 0, 0, 0, 0))

    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if len(ranked) < 2 or 2 * len(matching) < graph.num_nodes():
        return []
    couples = sorted(map(sorted, matching), key=lambda couple: (couple[1] == bye, couple))
    return [
        Board(number, ranked[high], None)
        if low == bye
        else seats.seated(number, ranked[high], ranked[low], claim)
        for number, (high, low) in enumerate(couples)
    ]


@cache
def _seat_cost(one: seats.Claim, other: seats.Claim) -> tuple[int, int, int]:
    return min(seats.cost(one, other), seats.cost(other, one))


def _weight(*costs: int) -> int:
    """The costs are digits of one number, so that each outweighs all that follow it."""
    total = 0
    for cost in costs:
        total = total * _TIER + cost
    return int(_TIER**_CRITERIA) - total
