"""The fast position, its playouts and the solver, each held against the rules."""

from random import Random

import pytest

from bot.ai.jinme.endgame import Solver, TooDeep
from bot.ai.jinme.grid import Grid, Memo
from bot.ai.jinme.playouts import Playouts
from bot.ai.jinme.state import State, points_for_black
from bot.ai.jinme.weights import TUNED
from bot.rules.jinme import BOARD_NAMES, PLACE, Colour, Move, start

EXACT_GAMES = [
    *({"board": board, "symmetry": s} for board in BOARD_NAMES for s in ("mirror", "point")),
    *(
        {"board": "hex4", "scoring": scoring, "ties": ties, "twist": twist}
        for scoring in ("largest", "second", "count", "union")
        for ties in ("next", "draw", "white")
        for twist in ("none", "stack")
    ),
]


def placement(position, cell):
    return Move(PLACE, (position.board.cells[cell],))


def result(position):
    return points_for_black(position.verdict.winner)


@pytest.mark.parametrize("options", EXACT_GAMES, ids=lambda options: "-".join(options.values()))
def test_states_and_playouts_agree_with_the_rules_move_for_move(options):
    position = start(**options)
    state = State.of(position)
    points, played = Playouts(state, TUNED, Random(str(options))).run(state)
    while position.mover is not None:
        assert state.mover == position.mover
        for colour in Colour:
            assert state.placements(colour) == state.grid.indices(position.placements(colour))
        cell = played[position.mover].pop(0)
        position, state = position.play(placement(position, cell)), state.play(cell)
        assert state.double == position.stones.double
    assert state.mover is None
    assert played == ([], [])
    assert points == state.result == State.of(position).result == result(position)


@pytest.mark.parametrize("board", ["hex5", "square9", "triangle13"])
@pytest.mark.parametrize("symmetry", ["mirror", "point"])
def test_remembered_symmetry_is_that_of_the_rules(board, symmetry):
    rules = start(board=board, symmetry=symmetry).rules
    grid, random = Grid(rules.symmetry), Random(1)
    for _ in range(60):
        group = random.choice(grid.bits)
        for size in range(2, 10):
            group |= grid.bits[random.choice(grid.borders[group])]
            assert grid.sizes[group] == size * rules.symmetry.holds(group)
    whole = rules.board.everywhere
    assert bool(grid.sizes[whole]) == rules.symmetry.holds(whole)


def test_a_memo_is_bounded():
    memo = Memo(abs)
    assert all(memo[-number] == number for number in range(250_000))
    assert len(memo) <= 100_000


def minimax(position, known):
    key = position.stones, position.mover
    if key not in known:
        values = [minimax(position.play(move), known) for move in position.legal_moves]
        known[key] = (min if position.mover else max)(values) if values else result(position)
    return known[key]


@pytest.mark.parametrize(
    "options", [{}, {"ties": "draw"}, {"scoring": "second"}, {"twist": "stack"}], ids=str
)
def test_the_solver_agrees_with_plain_minimax(options):
    values = set()
    for seed in range(8):
        position, random = start(board="hex3", **options), Random(seed)
        while position.ply < 13 and position.mover is not None:
            position = position.play(random.choice(position.legal_moves))
        state, value = State.of(position), minimax(position, {})
        assert Solver().value(state) == value
        for points in (0.5, 1):
            assert Solver().gets(Colour.WHITE, points, state) == (1 - value >= points)
        values.add(value)
    assert len(values) > 1


def test_the_solver_gives_up_at_its_allowance():
    with pytest.raises(TooDeep):
        Solver(allowance=100).value(State.of(start()))
