"""Monte Carlo tree search, with results shared between moves on the same cell (RAVE).

It uses no function whose last digit differs between machines, so a seed always gives the same tree.
"""

from math import sqrt
from random import Random
from time import monotonic

from bot.ai.jinme.playouts import Played, Playouts
from bot.ai.jinme.state import State, for_colour
from bot.ai.jinme.weights import Weights

_VISITS_BEFORE_BRANCHING = 3
_DOUBT = 4  # imagined visits, half of them won, that every move starts with
_LIKELY_SHARE = 0.6  # of the playouts left, the most that the runner-up is expected to gain
_BATCH = 16  # playouts between looks at the clock and at the lead


class Node:
    """A position and what is known of its options. An option is a cell's index."""

    def __init__(self, state: State, colour: int, options: list[int], weights: Weights) -> None:
        self.state = state
        self.colour = colour
        self.options = options
        self.weights = weights
        self.total = 0
        room = max(len(state.grid.bits), max(options) + 1)
        self.visits = [0] * room
        self.points = [0.0] * room
        # Playouts in which the colour took the cell at any later time.
        self.shared_visits = [_DOUBT] * room
        self.shared_points = [_DOUBT / 2] * room
        self.leans = [0.0] * room
        for option in options:
            self.leans[option] = self._lean(option)
        self.states: dict[int, State] = {}
        self.children: dict[int, Node] = {}

    def _lean(self, option: int) -> float:
        grid, joined, weights = self.state.grid, self.state.joined, self.weights
        return (
            weights.lean_per_cell_grown * grid.sizes[joined[self.colour][option]]
            + weights.lean_per_cell_blocked * grid.sizes[joined[1 - self.colour][option]]
            + weights.lean_per_ring * grid.rings[option]
        )

    def _play(self, option: int) -> State:
        return self.state.play(option)

    def after(self, option: int) -> State:
        if option not in self.states:
            self.states[option] = self._play(option)
        return self.states[option]

    def most_promising(self) -> int:
        visits, points, leans = self.visits, self.points, self.leans
        shared_visits, shared_points = self.shared_visits, self.shared_points
        worth = self.weights.rave_visits
        curiosity = self.weights.exploration * sqrt(sqrt(self.total))
        best, top = 0, -1e9
        for option in self.options:
            own, shared = visits[option], shared_visits[option]
            trust = worth / (shared + worth)
            promise = (points[option] + trust * shared_points[option]) / (own + trust * shared)
            promise += (curiosity + leans[option]) / sqrt(own + _DOUBT)
            if promise > top:
                best, top = option, promise
        return best

    def record(self, option: int, points: float, later: list[int]) -> None:
        self.total += 1
        self.visits[option] += 1
        self.points[option] += points
        shared_visits, shared_points = self.shared_visits, self.shared_points
        for cell in later:
            shared_visits[cell] += 1
        if points:
            for cell in later:
                shared_points[cell] += points

    def ranked(self) -> list[int]:
        """The options, best first."""
        return sorted(self.options, key=lambda o: self.visits[o] + self.points[o], reverse=True)


def grow(root: Node, playouts: int, random: Random, deadline: float, *, thrifty: bool) -> None:
    """Search from the root. A thrifty search stops once its choice is unlikely to change."""
    runner = Playouts(root.state, root.weights, random)
    while root.total < playouts:
        for _ in range(_BATCH):
            _simulate(root, runner)
        if monotonic() > deadline or (thrifty and _is_settled(root, playouts - root.total)):
            return


def _is_settled(root: Node, playouts_left: int) -> bool:
    second, first = sorted(root.visits)[-2:]
    return first - second > playouts_left * _LIKELY_SHARE


def _simulate(root: Node, runner: Playouts) -> None:
    path = []
    node: Node | None = root
    while node is not None:
        option = node.most_promising()
        path.append((node, option))
        state = node.after(option)
        child = node.children.get(option)
        if (
            not child
            and state.mover is not None
            and node.visits[option] >= _VISITS_BEFORE_BRANCHING
        ):
            placements = state.placements(state.mover)
            child = node.children[option] = Node(state, state.mover, placements, root.weights)
        node = child
    result, played = runner.run(state)
    _back_up(path, result, played)


def _back_up(path: list[tuple[Node, int]], result: float, played: Played) -> None:
    for node, option in reversed(path):
        later = played[node.colour]
        later.append(option)
        node.record(option, for_colour(node.colour, result), later)
