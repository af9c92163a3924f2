"""The Jinmetori computer player."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from benchmarks.jinme_matches import PLAYERS, play
from bot.ai.jinme import choose
from bot.ai.jinme.engine.grid import grid_for
from bot.ai.jinme.player import EFFORTS
from bot.ai.jinme.puzzles import all_puzzles
from bot.ai.jinme.search import Effort, search, solve
from bot.ai.levels import Level
from bot.rules.jinme import BOARD_NAMES, JINME, PASS, SWAP, start
from bot.rules.records import Record
from bot.rules.refusals import GameOver
from tests.support.variants import random_variant

OPTIONS = {option.key: option.values for option in JINME.options}
SHARED = Path(__file__).parents[3] / "shared"
GLANCE = Effort(playouts=16, solver_positions=50, solver_reach=10)


def after(moves, **options):
    position = start(**options)
    for move in moves.split():
        position = position.play(position.parse(move))
    return position


def check_a_game(options, searches):
    """Random moves reach the odd corners of a variant; the computer must cope with each."""
    position, random = start(**options), Random(str(options))
    while position.mover is not None:
        assert choose(position, Level.EASY, position.ply) in position.legal_moves
        if random.random() < searches or PASS in position.legal_moves:
            found = search(position, GLANCE, position.ply, time_cap=None)
            assert found.move in position.legal_moves
            assert 0 <= found.chance <= 1
        position = position.play(random.choice(position.legal_moves))


@pytest.mark.parametrize("twist", OPTIONS["twist"])
@pytest.mark.parametrize("scoring", OPTIONS["scoring"])
def test_every_twist_and_scoring_gets_legal_moves(twist, scoring):
    random = Random(twist + scoring)
    others = {key: random.choice(OPTIONS[key]) for key in ("symmetry", "ties", "swap")}
    check_a_game({"board": "hex3", "twist": twist, "scoring": scoring, **others}, searches=1)


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_every_board_gets_legal_moves(board):
    check_a_game({"board": board}, searches=0.1)


@pytest.mark.parametrize("level", [level for level in Level if level is not Level.MASTER])
def test_a_seed_gives_one_move_whatever_is_remembered(level):
    position = after("c3 b2 d2 b3", board="hex3")
    grid_for.cache_clear()
    move = choose(position, level, seed=5)
    assert choose(pickle.loads(pickle.dumps(position)), level, seed=5) == move


def test_a_seed_gives_one_move_in_any_process():
    program = (
        "from bot.ai.jinme import choose; from bot.rules.jinme import start;"
        "print(*(choose(start(board='hex4'), 'medium', seed) for seed in range(3)))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    here = [str(choose(start(board="hex4"), Level.MEDIUM, seed)) for seed in range(3)]
    assert printed.split() == here
    assert len(set(here)) > 1


def test_with_no_time_at_all_the_move_is_still_legal():
    for position in (start(), all_puzzles()[2].position):
        assert choose(position, Level.HARD, seed=0, time_cap=0) in position.legal_moves


def test_a_finished_game_has_no_move():
    end, _ = play(start(board="hex3"), [PLAYERS["easy"]] * 2, "seed")
    with pytest.raises(GameOver):
        choose(end, Level.MEDIUM, seed=0)


@pytest.mark.parametrize("seat", [0, 1])
def test_medium_beats_a_player_who_copies_through_the_centre(seat):
    players = [PLAYERS["copier"]] * 2
    players[seat] = PLAYERS["medium"]
    end, _ = play(start(), players, "copy")
    assert end.winners == (seat,)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_copying_is_answered_in_the_centre(level):
    assert str(choose(after("a1 i5 c3 g5"), level, seed=0)) == "e5"


def test_set_up_stones_are_no_copies():
    position = start(black="a1 c3", white="i5 g5")
    assert str(choose(position, Level.HARD, seed=0)) != "e5"


def test_random_variants_get_legal_moves():
    random = Random(2)
    for _ in range(12):
        check_a_game(random_variant(random), searches=0.2)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_the_search_finds_a_win_that_takes_two_twists(level):
    """Only a joker that is a double stone overtakes White's six points."""
    white, black = "a1 a2 a3 a4 a5 b3 c3", "d5 e1 e2 e3 e5"
    holes = "b1 b2 b4 b5 c2 c4 c5 d1 d2 d3 d4"
    rules = {"board": "square5", "twist": "joker+stack", "ties": "white", "komi": -1}
    position = start(white=white, black=black, holes=holes, **rules)
    found = search(position, EFFORTS[level], seed=0)
    assert (str(found.move), found.chance) == ("joker e4", 1)


def test_hard_finds_the_only_winning_move():
    for puzzle in all_puzzles()[:6]:
        assert str(choose(puzzle.position, Level.HARD, seed=0)) == puzzle.solution


def test_the_pie_rule_is_used_when_the_first_player_is_better_off():
    # With `count` on so small a board nobody scores, and the tie rule decides.
    tiny = {"board": "triangle5", "symmetry": "point", "scoring": "count", "swap": True}
    assert choose(after("a1", ties="white", **tiny), Level.MEDIUM, seed=0) != SWAP
    assert choose(after("c3", board="hex3", swap=True), Level.MEDIUM, seed=0) == SWAP


def test_a_last_joker_is_spent_whenever_only_that_wins():
    needed = 0
    for seed in range(40):
        position, random = start(board="hex4", twist="joker"), Random(seed)
        while position.mover is not None and PASS not in position.legal_moves:
            moves = position.legal_moves  # White spends its joker early, and Black keeps its own
            spare = [move for move in moves if (move.verb == "joker") == bool(position.mover)]
            position = position.play(random.choice(spare or moves))
        ends = {move: position.play(move).winners for move in position.legal_moves}
        if ends.get(PASS) == (1,) and (0,) in ends.values():
            needed += 1
            assert position.play(choose(position, Level.MEDIUM, seed)).winners != (1,)
    assert needed >= 3


@pytest.mark.parametrize("twist", ["move", "remove", "joker", "twin", "red"])
def test_hard_keeps_a_forced_win_under_each_twist(twist):
    kept = 0
    for seed in range(12):
        positions, random = [start(board="hex3", twist=twist)], Random(seed)
        while moves := positions[-1].legal_moves:
            positions.append(positions[-1].play(random.choice(moves)))
        position = positions[-8]
        if solve(position, 10**6) == 1:
            following = position.play(choose(position, Level.HARD, seed))
            assert solve(following, 10**6) == (following.turn == position.turn)
            kept += 1
    assert kept >= 3


def test_hard_keeps_the_known_forced_wins():
    if not (cases := SHARED / "cases/twist-endgames.jsonl").exists():
        pytest.skip("the won positions are not part of the project")
    for case in map(json.loads, cases.read_text().splitlines()):
        position = list(Record.from_json(case["record"]).replay())[-1].position
        assert str(choose(position, Level.HARD, seed=0)) in case["winning"]


def test_komi_moves_the_chances():
    def blacks_chance(komi):
        return search(start(board="hex4", komi=komi), Effort(playouts=300), seed=0).chance

    assert blacks_chance(4) < 0.25 < blacks_chance(0) < 0.75 < blacks_chance(-4)


def test_the_tree_stays_within_its_memory(monkeypatch):
    monkeypatch.setattr("bot.ai.jinme.tree._MOST_COLUMNS", 400)
    position = start(twist="joker")
    assert search(position, Effort(playouts=3_000), seed=0).move in position.legal_moves
