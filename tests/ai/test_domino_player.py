"""The domino computer: its fast round, its guesses and its moves."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import chain, islice
from random import Random

import numpy as np
import pytest
from numba import njit

from bot.ai.domino import choose
from bot.ai.domino.engine import rounds
from bot.ai.domino.engine.moves import move_code
from bot.ai.domino.engine.playouts import GUESSED, SEEN, make_move, rate_moves
from bot.ai.domino.engine.tiles import end_code, tile_code, tile_set
from bot.ai.domino.engine.values import chance_and_worth
from bot.ai.domino.knowledge import Knowledge, standing_of
from bot.ai.domino.search import shortlist
from bot.ai.levels import Level, levels_of
from bot.cli import main
from bot.rules.domino import MODES, PASS, Pair, Single, penalty, start
from bot.rules.domino.tiles import by_colour, full_set

every_table = pytest.mark.parametrize(
    ("mode", "seats"), [(mode, seats) for mode in MODES for seats in (2, 3, 4)]
)

fast_penalty = njit(rounds.penalty)


def dealt(seats=2, seed=0, **options):
    match = start(seats, **options)
    return match.deal(match.shuffle(Random(seed)))


def random_round(position, seed, bluffs=True):
    """Every position of the round, the last included."""
    random = Random(seed)
    yield position
    while position.turn is not None:
        keen = [move for move in position.legal_moves if bluffs or move != PASS]
        position = position.play(random.choice(keen or [PASS]))
        yield position


def guesses(view, count, revisions):
    """Each guess is the rivals' hands and the piles, as tiles."""
    known, mode = Knowledge(view, Random(0), revisions), view.table.mode
    tiles = {tile_code(mode, tile): tile for colour in mode.colours for tile in full_set(colour)}
    for _ in range(count):
        known.play_out([], 1)
        state = known.rounds[GUESSED]
        hands = [low | high << 64 for low, high in state["hands"][: state["seats"]].tolist()]
        piles = [
            pile[:size] for pile, size in zip(state["piles"], state["pile_sizes"], strict=True)
        ]
        hands = [tuple(tile for code, tile in tiles.items() if hand >> code & 1) for hand in hands]
        yield hands, [[tiles[code] for code in pile] for pile in piles[: len(mode.colours)]]


def has_a_play(view, hand):
    return bool(replace(view, hand=hand).playable)


@every_table
def test_a_playout_agrees_with_the_rules_move_for_move(mode, seats):
    mode = MODES[mode]
    for seed in range(6):
        positions = list(random_round(dealt(seats, seed, mode=mode.name), seed))
        state, known = positions[0].rounds[-1], Knowledge(positions[0].hand(0), Random(0))
        fast = known.rounds[SEEN]
        fast["hands"][:seats] = [tile_set(mode, hand) for hand in state.hands]
        for colour, pile in enumerate(state.piles.values()):
            fast["piles"][colour, : len(pile)] = [tile_code(mode, tile) for tile in reversed(pile)]
        for position in positions[1:]:
            total = rate_moves(known.tables, known.policy, fast)
            legal = [move_code(mode, move) for move in state.legal_moves if move != PASS]
            assert sorted(known.policy["moves"][:total]) == sorted(legal)
            state = position.rounds[-1]
            make_move(known.tables, fast, move_code(mode, state.history[-1].move))
            assert fast["hands"][:seats].tolist() == [[*tile_set(mode, h)] for h in state.hands]
            ends = sorted(fast["ends"][: fast["end_count"]])
            assert ends == [end_code(mode, end) for end in state.ends]
            assert (fast["turn"], fast["is_over"]) == (state.turn, state.is_over)
            penalties = [fast_penalty(known.tables, fast, seat) for seat in range(seats)]
            assert penalties == [penalty(hand) for hand in state.hands]


@every_table
@pytest.mark.parametrize("revisions", [0, 4])
def test_a_guess_looks_the_same_as_the_real_round(mode, seats, revisions):
    for position in list(random_round(dealt(seats, mode=mode), 0))[:-1]:
        view = position.hand(position.turn)
        [(hands, piles)] = guesses(view, 1, revisions)
        assert hands[view.seat] == view.hand
        assert tuple(map(by_colour, hands)) == view.table.held
        assert list(map(len, piles)) == list(view.table.piles.values())
        laid = [play.tiles for play in view.table.plays]
        assert len(set().union(*laid, *hands, *piles)) == 28 * len(piles)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("revisions", [0, 4])
def test_a_rival_who_was_stuck_is_guessed_to_have_no_play(mode, revisions):
    stuck = [
        position.hand(position.turn)
        for seed in range(5)
        for position in random_round(dealt(2, seed, mode=mode), seed, bluffs=False)
        if position.turn is not None and [t.move for t in position.table().history[-1:]] == [PASS]
    ]
    assert stuck
    for view in stuck:
        for hands, _ in guesses(view, 5, revisions):
            assert not has_a_play(view, hands[1 - view.seat])


def test_a_pass_instead_of_a_draw_rules_nothing_out():
    position = dealt()
    view = position.play(position.legal_moves[0]).play(PASS).hand(0)
    assert any(has_a_play(view, hands[1]) for hands, _ in guesses(view, 20, revisions=0))


@every_table
def test_every_level_moves_legally(mode, seats):
    positions = list(random_round(dealt(seats, mode=mode, limit=50), 1))[:-1]
    samples = positions, positions[::5], positions[-3:-2], positions[-3:-2]
    for level, sample in zip(levels_of("domino"), samples, strict=True):
        for position in sample:
            assert choose(position.hand(position.turn), level, 0) in position.legal_moves


def reached(mode, seats, seed, moves):
    position = dealt(seats, seed, mode=mode)
    for text in moves.split():
        position = position.play(position.parse(text.replace("_", " ")))
    return position.hand(position.turn)


# Each is a mode, seats, a seed and the moves so far. The best move wins 10 points more often than
# any other, and the heuristics prefer another.
BEYOND_THE_HEURISTICS = {
    "B1:K12": (
        *("fourset", 2, 27),
        "R66 R6:B60+K00 R6:K65+K54 K4:B43+Y34 K0:Y06+R62 Y4:K40+R05 R5:K52+B26 B6:K61+Y15 "
        "R2:Y25+Y50 Y0:B01+R13 R3:B30 Y5:R52 R2:B21 draw_K pass draw_K pass draw_K pass draw_K",
    ),
    "Y0:B06+R62": (
        *("fourset", 4, 16),
        "B44 B4:Y44 Y4:K43+B33 B4:K46+R64 B3:Y33+K30 K0:R05+Y55 Y5:K55+B55 R4:K41+B11 B1:K16+R61 "
        "B5:R56+K66 K6:Y62+Y22 Y2:B22+R25 R1:B12+K25 draw_K R5:K51+K10 K0:R00+R04 K5:B56+Y60 "
        "R4:B40+Y05 Y0:B03+K33 Y5:B52+R24 draw_B K3:B31+Y15 R4:Y40",
    ),
    "W0:W03+W35": ("fence", 3, 2, "W00 W0:W04+W46 W6:W61+W14"),
    "W6:W61": ("block", 2, 40, "W44 W4:W45 W5:W56 W6:W62 W4:W46 W2:W24 W4:W43 W3:W30"),
}


@pytest.mark.parametrize("best", BEYOND_THE_HEURISTICS)
@pytest.mark.parametrize("level", [Level.HARD, Level.MASTER])
def test_a_search_finds_the_move_that_the_heuristics_miss(level, best):
    view = reached(*BEYOND_THE_HEURISTICS[best])
    assert str(choose(view, level, 0, time_cap=0)) != best
    assert {str(choose(view, level, seed)) for seed in range(6)} == {best}


def test_a_rival_who_laid_a_single_is_less_often_guessed_to_have_had_a_pair():
    before = dealt(mode="fence")
    before = before.play(before.legal_moves[0])
    single = next(move for move in before.legal_moves if isinstance(move, Single))
    view = before.play(single).hand(0)

    def had_a_pair(hand):
        plays = (view.table.mode.plays((*hand, single.tile), end) for end in before.table().ends)
        return any(isinstance(play, Pair) for play in chain(*plays))

    heedless, heedful = (sum(had_a_pair(h[1]) for h, _ in guesses(view, 300, n)) for n in (0, 8))
    assert 0 < heedful < 0.8 * heedless


def test_master_never_sits_on_a_play_for_two_turns_running():
    def may_wait(view):
        return PASS in shortlist(view, Knowledge(view, Random(0)), 12, may_wait=True)

    position = dealt()
    position = position.play(position.legal_moves[0])
    assert may_wait(position.hand(1))
    position = position.play(PASS)
    position = position.play(position.legal_moves[0])
    assert len(position.legal_moves) > 1 and not may_wait(position.hand(1))


def test_with_no_time_it_plays_by_its_heuristics():
    view = dealt().hand(0)
    moves = {choose(view, Level.HARD, seed, time_cap=0) for seed in range(5)}
    assert len(moves) == 1
    assert moves <= set(view.legal_moves)


@pytest.mark.parametrize("level", Level)
def test_it_goes_out_when_it_can(level):
    for seed in range(8):
        *_, position, _ = random_round(dealt(2, seed), seed, bluffs=False)
        view = position.hand(position.turn)
        assert len(choose(view, level, seed).tiles) == len(view.hand)


def test_medium_passes_with_a_play_in_hand_only_to_end_the_round():
    passes_before = {
        position.table().passes
        for seed in range(15)
        for position in random_round(dealt(2, seed, mode="block"), seed)
        if len(position.legal_moves) > 1
        and choose(position.hand(position.turn), Level.MEDIUM, seed) == PASS
    }
    assert passes_before == {1}


def test_a_round_is_valued_by_the_match():
    view = dealt(3, limit=100).hand(0)

    def value(penalties, totals, left=()):
        table = replace(view.table, totals=totals, left=frozenset(left))
        standing = np.array(standing_of(table)).view(np.recarray)[()]
        return chance_and_worth(standing, penalties, 0)[1]

    # Winning the round is no use if it pushes a third player over the limit too soon.
    assert value((0, 5, 20), (50, 10, 90)) < value((0, 5, 5), (50, 10, 90))
    assert value((0, 5, 20), (10, 50, 90)) > value((0, 5, 5), (10, 50, 90))
    assert value((0, 5, 20), (50, 10, 90), left={1}) == value((0, 5, 20), (10, 50, 90))
    # With the win gone, second place is worth far more than two points of penalty.
    assert value((4, 0, 5), (99, 0, 99)) > value((6, 0, 5), (99, 0, 99)) + 0.1
    assert value((0, 5, 20), (50, 10, 90), left={2}) > value((0, 5, 20), (50, 10, 90))


def record_of(deal, position):
    moves = [str(turn.move) for turn in position.table().history]
    players = list("ABCD"[: position.seats])
    return {"game": "domino", "players": players, "deals": [deal], "moves": moves}


def reshuffled(deal, position, random):
    """The deal with the tiles that the mover has not seen exchanged within their colours."""
    view = position.hand(position.turn)
    seen = {str(t) for t in (*view.hand, *(t for play in view.table.plays for t in play.tiles))}
    swaps = {}
    for colour, pile in deal["piles"].items():
        tiles = [*pile, *(tile for hand in deal["hands"] for tile in hand if tile[0] == colour)]
        hidden = [tile for tile in tiles if tile not in seen]
        swaps |= zip(hidden, random.sample(hidden, len(hidden)), strict=True)
    return {
        "hands": [[swaps.get(tile, tile) for tile in hand] for hand in deal["hands"]],
        "piles": {c: [swaps.get(tile, tile) for tile in pile] for c, pile in deal["piles"].items()},
    }


def replays(deal, position):
    """Whether the moves are still legal: a player who drew must still have had no play."""
    other = start(position.seats).deal(deal)
    for turn in position.table().history:
        if turn.move not in other.legal_moves:
            return False
        other = other.play(turn.move)
    return True


@pytest.mark.parametrize(
    ("level", "seats", "ply"),
    [
        ("easy", 2, 6),
        ("medium", 2, 0),
        ("medium", 2, 13),
        ("medium", 4, 9),
        ("hard", 2, 10),
        ("master", 3, 8),
    ],
)
def test_reshuffling_the_hidden_tiles_never_changes_a_suggestion(
    level, seats, ply, tmp_path, capsys
):
    random = Random(3)
    deal = start(seats).shuffle(random)
    position = list(random_round(start(seats).deal(deal), 3, bluffs=False))[ply]
    assert len(position.legal_moves) > 2
    others = (reshuffled(deal, position, random) for _ in range(2000))
    deals = [deal, *islice((other for other in others if replays(other, position)), 3)]
    assert len({json.dumps(each["hands"]) for each in deals}) == 4
    path = tmp_path / "records.jsonl"
    path.write_text("\n".join(json.dumps(record_of(each, position)) for each in deals))
    assert main(["suggest", str(path), "--level", level, "--seed", "7"]) == 0
    first, *rest = capsys.readouterr().out.splitlines()
    assert rest == [first] * 3


def test_a_seed_gives_the_same_moves_in_any_process():
    deal = start(3).shuffle(Random(5))
    positions = list(random_round(start(3).deal(deal), 5))[:-1:4]
    records = "\n".join(json.dumps(record_of(deal, position)) for position in positions)
    here = [str(choose(p.hand(p.turn), Level.MEDIUM, 7)) for p in reversed(positions)][::-1]
    there = subprocess.run(
        [sys.executable, "-m", "bot", "suggest", "-", "--level", "medium", "--seed", "7"],
        input=records,
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout.splitlines() == here


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_network_plays_better_than_the_heuristics(seats):
    """It would not, if its inputs had changed since it was trained."""
    gains = []
    for seed in range(20):
        view = dealt(seats, seed).hand(0)
        plain, learned = Knowledge(view, Random(seed)), Knowledge(view, Random(seed))
        learned.use_network()
        worths = (known.play_out([view.legal_moves[0]], 1500)[1] for known in (learned, plain))
        gains.append(np.subtract(*worths).mean())
    assert np.mean(gains) > 0.005
