"""Pairs off the nodes of a graph in such a way that the rounds to come can be paired too.

A round is a perfect matching, and no couple may be in two rounds. Whether so many more rounds
exist is hard to decide in general, but trying random ones finds them quickly where they do.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, islice
from random import Random

import rustworkx

Couple = tuple[int, int]  # the lower node first
Round = list[Couple]

_ROUNDS_CONSIDERED = 30
_RANDOM_TRIES = 60


def cheapest_lasting(nodes: int, costs: Mapping[Couple, int], rounds: int) -> Round:
    """The cheapest round that can be the first of so many, or else of as many as are possible.

    `costs` has each couple that is allowed. The answer is empty if no round is possible.
    """
    best = _cheapest(nodes, costs)
    fewest_opponents = _fewest_opponents(nodes, costs)
    rounds = min(rounds, fewest_opponents)
    # By Dirac's theorem a round exists while everyone may still meet half of the field.
    if not best or rounds <= 1 or fewest_opponents - (rounds - 1) >= nodes // 2:
        return best

    random = Random(0)  # so that the same standings always give the same pairing
    schedule = _longest_schedule(nodes, costs.keys(), rounds, random)
    later = len(schedule) - 1
    for candidate in islice(_from_the_cheapest(nodes, costs), _ROUNDS_CONSIDERED):
        if len(_longest_schedule(nodes, costs.keys() - candidate, later, random)) == later:
            return candidate
    return min(schedule, key=lambda round: _total(costs, round))


def _longest_schedule(
    nodes: int, allowed: Collection[Couple], rounds: int, random: Random
) -> list[Round]:
    """So many rounds that share no couple, or as many as were found."""
    longest: list[Round] = []
    for _ in range(_RANDOM_TRIES):
        if len(longest) == rounds:
            break
        unused = {couple: random.randrange(1000) for couple in sorted(allowed)}
        schedule: list[Round] = []
        while len(schedule) < rounds and (round := _cheapest(nodes, unused)):
            schedule.append(round)
            for couple in round:
                del unused[couple]
        longest = max(longest, schedule, key=len)
    return longest


def _from_the_cheapest(nodes: int, costs: Mapping[Couple, int]) -> Iterator[Round]:
    """Every possible round in order of cost, by Murty's method."""
    queue: list[tuple[int, int, Round, dict[Couple, int]]] = []
    arrivals = count()

    def add(allowed: dict[Couple, int]) -> None:
        if round := _cheapest(nodes, allowed):
            heappush(queue, (_total(costs, round), next(arrivals), round, allowed))

    add(dict(costs))
    while queue:
        *_, round, allowed = heappop(queue)
        yield round
        # The other rounds are split by which of this one's couples is the first that they lack.
        for couple in round:
            add({other: cost for other, cost in allowed.items() if other != couple})
            allowed = {
                other: cost
                for other, cost in allowed.items()
                if other == couple or set(other).isdisjoint(couple)
            }


def _cheapest(nodes: int, costs: Mapping[Couple, int]) -> Round:
    ceiling = max(costs.values(), default=0) + 1
    graph = rustworkx.PyGraph[None, int]()
    graph.add_nodes_from([None] * nodes)
    graph.add_edges_from([(one, other, ceiling - cost) for (one, other), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(ends), max(ends)) for ends in matching) if 2 * len(matching) == nodes else []


def _fewest_opponents(nodes: int, allowed: Collection[Couple]) -> int:
    opponents = Counter(node for couple in allowed for node in couple)
    return min(opponents[node] for node in range(nodes))


def _total(costs: Mapping[Couple, int], round: Round) -> int:
    return sum(costs[couple] for couple in round)
