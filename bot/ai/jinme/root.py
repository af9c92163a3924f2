"""The top of the search tree, whose moves go through the rules and so know every twist."""

from collections import Counter
from random import Random

from bot.ai.jinme.state import State, is_modelled_exactly
from bot.ai.jinme.tree import Node
from bot.ai.jinme.weights import Weights
from bot.rules.jinme import PASS, PLACE, SWAP, Move, Position

_SPECIALS_PER_CELL = 2
_LEAN_TO_SPECIALS = 0.6  # they share no results, so each needs visits of its own
_COST_OF_A_SPECIAL = 0.4  # in points, on an empty board; it falls as the board fills


class Root(Node):
    """Its options are the cells' indices, and further numbers for the specials and `pass`."""

    def __init__(self, position: Position, weights: Weights, specials: int, random: Random) -> None:
        assert position.mover is not None
        self.position = position
        state, colour = State.of(position), int(position.mover)
        cells = position.board.cells
        self.moves = {
            index: Move(PLACE, (cells[index],))
            for index in state.grid.indices(position.placements(position.mover))
        }
        others = shortlist(position, state, specials, random)
        self.moves |= dict(enumerate(others, len(cells)))
        self._cost = _COST_OF_A_SPECIAL * (len(state.empty) / len(cells)) ** 2
        options = list(self.moves)
        random.shuffle(options)  # so that the seed breaks ties
        super().__init__(state, colour, options, weights)

    def _lean(self, option: int) -> float:
        return super()._lean(option) if self.moves[option].verb == PLACE else _LEAN_TO_SPECIALS

    def _play(self, option: int) -> State:
        if is_modelled_exactly(self.position):
            return super()._play(option)
        return State.of(self.position.play(self.moves[option]))

    def record(self, option: int, points: float, later: list[int]) -> None:
        if self.moves[option].verb not in (PLACE, PASS.verb):
            # The playouts below know nothing of the worth of keeping a special for later.
            points = max(0.0, points - self._cost)
        super().record(option, points, later)


def shortlist(position: Position, state: State, most: int, random: Random) -> list[Move]:
    """`pass` if it is legal, and the specials that act next to the largest territories."""
    moves = [move for move in position.legal_moves if move.verb not in (PLACE, SWAP.verb)]
    specials = [move for move in moves if move != PASS]
    if not specials:
        return moves
    assert position.mover is not None
    own, other = state.joined[position.mover], state.joined[position.mover.other]
    heat = {
        cell: 2 * own[index].bit_count()
        + (cell.bit & position.empty and state.grid.sizes[other[index]])
        for index, cell in enumerate(position.board.cells)
    }
    random.shuffle(specials)
    # A stone that moves should go to a large territory, and come from a small one.
    specials.sort(key=lambda move: (-heat[move.cells[-1]], heat[move.cells[0]]))
    taken: Counter[object] = Counter()
    chosen = []
    for move in specials:
        taken[move.cells[-1]] += 1
        if taken[move.cells[-1]] <= _SPECIALS_PER_CELL:
            chosen.append(move)
    return [PASS] * (PASS in moves) + chosen[:most]
