"""The fast position and the solver, each held against the rules."""

from itertools import product
from random import Random

import pytest

from bot.ai.jinme.endgame import GaveUp, Solver
from bot.ai.jinme.points import for_colour, points_for_black
from bot.ai.jinme.search import solve
from bot.ai.jinme.state import State
from bot.rules.jinme import BOARD_NAMES, JINME, PLACE, Colour, start
from bot.rules.jinme.scoring import judge
from tests.support.variants import random_variant

OPTIONS = {option.key: tuple(option.values) for option in JINME.options}
TWISTS, SCORINGS, SYMMETRIES = OPTIONS["twist"], OPTIONS["scoring"], OPTIONS["symmetry"]


def result(position):
    return points_for_black(position.verdict.winner)


def lively_move(position, random):
    """Mostly grows a territory, so that twins, joins and changes of lead all happen."""
    moves = position.legal_moves
    placements = [move for move in moves if move.verb == PLACE]
    if not placements or random.random() < 0.15:
        return random.choice(moves)
    groups = position.groups(position.mover)
    sizes = [position.rules.joined(groups, move.bits).bit_count() for move in placements]
    return random.choices(placements, [size**2 for size in sizes])[0]


def check_a_game(seed, **options):
    """One state is played all the way, and another is made afresh at every move."""
    random = Random(f"{seed} {options}")
    drawn = {"ties": random.choice(OPTIONS["ties"]), "komi": random.choice((0, 0, 0, 1, -1, 2))}
    position = start(**drawn, **options)
    state, seen = State.of(position), [position]
    while position.mover is not None:
        legal = sorted(map(str, position.legal_moves))
        for each in (State.of(position), state):
            numbers = {str(each.decode(move)): move for move in each.moves}
            assert (each.mover, sorted(numbers)) == (position.mover, legal)
        move = lively_move(position, random)
        position, state = position.play(move), state.play(numbers[str(move)])
        ahead = points_for_black(judge(*position.standings, position.rules.ties).winner)
        assert state.result == State.of(position).result == ahead
        seen.append(position)
    assert (state.mover, state.moves) == (None, [])
    return seen


@pytest.mark.parametrize(("board", "twist"), list(product(BOARD_NAMES, TWISTS)))
def test_every_board_and_twist_agrees_with_the_rules_move_for_move(board, twist):
    symmetry = SYMMETRIES[(BOARD_NAMES.index(board) + TWISTS.index(twist)) % 2]
    check_a_game(0, board=board, twist=twist, symmetry=symmetry)


@pytest.mark.parametrize(("scoring", "twist"), list(product(SCORINGS, TWISTS)))
def test_every_scoring_and_twist_agrees_with_the_rules_move_for_move(scoring, twist):
    for board, symmetry in product(("hex3", "square5"), SYMMETRIES):
        check_a_game(1, board=board, twist=twist, scoring=scoring, symmetry=symmetry)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize("board", ["triangle13", "rhombus9"])
def test_unions_agree_on_the_widest_boards(board, symmetry):
    check_a_game(2, board=board, scoring="union", symmetry=symmetry)


@pytest.mark.parametrize("board", ["hex5", "square9"])
def test_twins_earn_their_extra_moves(board):
    games = (check_a_game(seed, board=board, twist="twin") for seed in range(40))
    assert any(position.mid_turn for game in games for position in game)


def minimax(position, known):
    key = position.stones, position.mover, position.twists, position.idle_turns
    if key not in known:
        best = result(position) if position.mover is None else for_colour(position.mover, 0)
        for move in position.legal_moves:
            best = (min if position.mover else max)(best, minimax(position.play(move), known))
            if for_colour(position.mover, best) == 1:
                break
        known[key] = best
    return known[key]


@pytest.mark.parametrize(
    "options",
    [
        {"ties": "draw"},
        {"scoring": "second"},
        {"ties": "draw", "komi": 1},
        *({"twist": twist} for twist in TWISTS),
    ],
    ids=str,
)
def test_the_solver_agrees_with_plain_minimax(options):
    values = set()
    for seed in range(10):
        positions, random = [start(board="hex3", **options)], Random(seed)
        while moves := positions[-1].legal_moves:
            positions.append(positions[-1].play(random.choice(moves)))
        position = positions[-6]
        state, value = State.of(position), minimax(position, {})
        move, points = Solver().best(state)
        assert points == solve(position, 10**6) == for_colour(position.mover, value)
        assert minimax(position.play(state.decode(move)), {}) == value
        for colour, wanted in product(Colour, (0.5, 1)):
            assert Solver().can_secure(colour, wanted, state) == (
                for_colour(colour, value) >= wanted
            )
        values.add(value)
    assert len(values) > 1


def test_the_pie_rule_gives_the_second_seat_the_better_colour():
    hopeless = {"board": "triangle5", "komi": 9}
    assert solve(start(**hopeless), 10**7) == solve(start(swap=True, **hopeless), 10**7) == 0
    for swap, points in ((False, 0), (True, 1)):
        opening = start(board="triangle5", komi=-9, swap=swap)
        assert solve(opening.play(opening.legal_moves[0]), 10**7) == points


def test_the_solver_gives_up_at_its_allowance():
    solver = Solver(allowance=100)
    with pytest.raises(GaveUp):
        solver.best(State.of(start()))
    assert solver.visited == 100
    assert solve(start(), allowance=100) is None


@pytest.mark.parametrize("seed", range(8))
def test_random_variants_agree_with_the_rules_move_for_move(seed):
    random = Random(seed)
    for _ in range(10):
        check_a_game(seed, **random_variant(random))


def test_the_solver_tells_every_count_of_specials_apart():
    """Positions that differ only in the specials left meet in its table."""
    random = Random(4)
    for _ in range(30):
        options = random_variant(random, boards=["triangle5"]) | {"swap": False}
        positions = check_a_game(0, **options)
        position = positions[max(0, len(positions) - 5)]
        if sum(sum(position.specials_left(colour).values()) for colour in Colour) <= 5:
            assert solve(position, 10**6) == for_colour(position.mover, minimax(position, {}))
