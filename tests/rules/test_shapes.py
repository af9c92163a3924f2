"""Symmetry and congruence, checked against the known numbers of polyhexes and polyominoes."""

from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.rules.jinme.board import BOARD_NAMES, HEXAGONS, STRIDE, board_named
from bot.rules.jinme.symmetry import congruent, symmetry_named

HEX, SQUARE = board_named("rhombus9"), board_named("square9")


def in_the_corner(points):
    left, top = min(x for x, _ in points), min(y for _, y in points)
    return sum(1 << (y - top) * STRIDE + x - left for x, y in points)


def distances(board, points):
    """Equal for congruent shapes, so only shapes that share them need comparing."""
    slant = board.lattice is HEXAGONS
    offsets = ((x - u, y - v) for (x, y), (u, v) in combinations(points, 2))
    return tuple(sorted(x * x + y * y + slant * x * y for x, y in offsets))


@cache
def shapes(board, size):
    """One of each, counting turned and mirrored copies once."""
    if size == 1:
        return [board.cells[0].bit]
    found = defaultdict(list)
    for smaller in shapes(board, size - 1):
        inset = smaller << STRIDE + 1
        for cell in board.cells_in(board.around(inset) ^ inset):
            points = [(c.x, c.y) for c in board.cells_in(inset | cell.bit)]
            shape, alike = in_the_corner(points), found[distances(board, points)]
            if not any(congruent(board, shape, other) for other in alike):
                alike.append(shape)
    return [shape for alike in found.values() for shape in alike]


@pytest.mark.parametrize(
    ("board", "symmetry", "counts"),
    [
        pytest.param(HEX, None, [1, 1, 3, 7, 22, 82, 333, 1448], id="A000228"),
        pytest.param(HEX, "mirror", [1, 1, 3, 4, 11, 17, 46, 75], id="A030225"),
        pytest.param(SQUARE, None, [1, 1, 2, 5, 12, 35, 108, 369], id="A000105"),
        pytest.param(SQUARE, "mirror", [1, 1, 2, 3, 6, 10, 20, 34], id="A030227"),
        pytest.param(SQUARE, "point", [1, 1, 1, 3, 3, 7, 8, 25], id="A144554"),
    ],
)
def test_shape_counts_match_the_oeis(board, symmetry, counts):
    counted = symmetry_named(symmetry, board).holds if symmetry else bool
    assert [sum(map(counted, shapes(board, size))) for size in range(1, 9)] == counts


@pytest.mark.parametrize("board", [HEX, SQUARE], ids=["hex", "square"])
@pytest.mark.parametrize("name", ["mirror", "point"])
def test_a_shape_has_flips_onto_itself_exactly_when_it_is_symmetric(board, name):
    symmetry = symmetry_named(name, board)
    for shape in shapes(board, 6):
        points = {(cell.x, cell.y) for cell in board.cells_in(shape)}
        flips = symmetry.flips(shape)
        assert bool(flips) == symmetry.holds(shape)
        assert all({flip(x, y) for x, y in points} == points for flip in flips)


def test_shapes_with_equal_areas_are_not_congruent():
    for board in (HEX, SQUARE):
        assert not any(congruent(board, *pair) for pair in combinations(shapes(board, 5), 2))


@pytest.mark.parametrize("name", ["mirror", "point"])
@pytest.mark.parametrize("board_name", BOARD_NAMES)
def test_the_greatest_symmetric_union_is_the_best_of_all_subsets(board_name, name):
    board, random = board_named(board_name), Random(board_name)
    symmetry = symmetry_named(name, board)
    rim = [cell for row in board.rows for cell in (row[0], row[-1])]
    for pool in (rim, board.cells) * 3:
        parts = board.groups(sum({cell.bit for cell in random.sample(pool, 7)}))
        unions = (sum(some) for n in range(len(parts)) for some in combinations(parts, n + 1))
        symmetric = {0, *filter(symmetry.holds, unions)}
        found = symmetry.greatest_union(parts, int.bit_count)
        assert found in symmetric
        assert found.bit_count() == max(map(int.bit_count, symmetric))
