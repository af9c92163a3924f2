"""Quick games to the end, in which both colours tend to grow and to block."""

from heapq import heapify, heappop, heappush
from random import Random

from bot.ai.jinme.state import State, doubled, result_of
from bot.ai.jinme.weights import Weights

Played = tuple[list[int], list[int]]  # cells, by colour

# A wish is one integer, for the heap's sake: minus the urge in the high bits, the cell in the low.
_CELL_BITS = 7
_CELL_MASK = (1 << _CELL_BITS) - 1
_LUCK_BITS = 10
_LUCK_MASK = (1 << _LUCK_BITS) - 1 << _CELL_BITS


def _wish(urge: float) -> int:
    return -round(urge * (1 << _LUCK_BITS)) << _CELL_BITS


class Playouts:
    """Each colour keeps a heap of wishes, and takes the first that is still legal.

    A cell is wished for again whenever a new neighbour leaves it legal, so an empty heap means that
    the colour cannot move.
    """

    def __init__(self, start: State, weights: Weights, random: Random) -> None:
        self._random_bits = random.getrandbits
        sizes = range(len(start.grid.bits) + 1)
        grow = [weights.grow + weights.grow_per_cell * size for size in sizes]
        block = [weights.block + weights.block_per_cell * size for size in sizes]
        self._lone = [
            _wish(weights.lone_per_ring * ring) + cell for cell, ring in enumerate(start.grid.rings)
        ]
        # By the size of the colour's largest territory, then by the size that the cell would make.
        self._grow, self._block = (
            [
                [_wish(urges[size] + record * (size > largest)) for size in sizes]
                for largest in sizes
            ]
            for urges, record in ((grow, weights.grow_record), (block, weights.block_record))
        )

    def _first_wishes(self, state: State) -> tuple[list[int], list[int]]:
        random_bits, lone, sizes = self._random_bits, self._lone, state.grid.sizes
        heaps = (
            [lone[cell] + (random_bits(17) & _LUCK_MASK) for cell in state.empty],
            [lone[cell] + (random_bits(17) & _LUCK_MASK) for cell in state.empty],
        )
        for colour, joined in enumerate(state.joined):
            own, other = heaps[colour], heaps[1 - colour]
            grow, block = self._grow[state.largest[colour]], self._block[state.largest[colour]]
            for place, cell in enumerate(state.empty):
                if (size := sizes[joined[cell]]) > 1:
                    if (wish := grow[size] + cell + (random_bits(17) & _LUCK_MASK)) < own[place]:
                        own[place] = wish
                    if (wish := block[size] + cell + (random_bits(17) & _LUCK_MASK)) < other[place]:
                        other[place] = wish
        heapify(heaps[0])
        heapify(heaps[1])
        return heaps

    def run(self, state: State) -> tuple[float, Played]:
        """Black's points, and where each colour played. Most of a search's time is spent here."""
        played: Played = ([], [])
        sizes, borders, random_bits = state.grid.sizes, state.grid.borders, self._random_bits
        all_joined = state.joined[0][:], state.joined[1][:]
        made, largest = [state.made[0][:], state.made[1][:]], state.largest[:]
        double, stacks = state.double, state.terms.stacks
        free = [False] * len(self._lone)
        for cell in state.empty:
            free[cell] = True
        heaps = self._first_wishes(state)
        colour, stuck = int(not state.mover), 0
        while stuck < 2:
            other, colour = heaps[colour], 1 - colour
            own, joined = heaps[colour], all_joined[colour]
            while own:
                cell = heappop(own) & _CELL_MASK
                if free[cell] and (size := sizes[joined[cell]]):
                    break
            else:
                stuck += 1
                continue
            stuck, free[cell], territory = 0, False, joined[cell]
            if stacks:
                double |= doubled(state.grid.bits[cell], territory, made[colour])
            played[colour].append(cell)
            made[colour].append(territory)
            if size > largest[colour]:
                largest[colour] = size
            grow, block = self._grow[largest[colour]], self._block[largest[colour]]
            for cell in borders[territory]:
                if free[cell]:
                    joined[cell] = grown = joined[cell] | territory
                    if size := sizes[grown]:
                        heappush(own, grow[size] + cell + (random_bits(17) & _LUCK_MASK))
                        heappush(other, block[size] + cell + (random_bits(17) & _LUCK_MASK))
        for colour in state.terms.joker_holders:  # kept to the end, to join the most stones
            left = (all_joined[colour][cell] for cell in state.empty if free[cell])
            made[colour].append(territory := max(left, key=int.bit_count, default=0))
            largest[colour] = max(largest[colour], territory.bit_count())
        return result_of(state.terms.rules, made, largest, double), played
