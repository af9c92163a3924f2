"""Each figure of a study means what it says."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.ai.levels import Level
from bot.estimates import Share, mean_of
from bot.lab.experiment import Experiment
from bot.lab.observers import observer_of
from bot.lab.pool import observe
from bot.lab.selfplay import Observation, last_in_doubt, last_lead_change, play, play_on
from bot.lab.solver import perfect_play
from bot.lab.summary import summarise
from bot.rules import JINME
from bot.rules.records import Record
from bot.studies import Study
from tests.support.deals import deal_of

IN_THIS_PROCESS = SimpleNamespace(imap=map)


def played(moves, **rules):
    record = {"game": "jinme", "players": ["A", "B"], "rules": rules, "moves": moves.split(",")}
    return list(Record.from_json(record).replay())[-1]


def study(game="jinme", seats=2, level=Level.EASY, games=10, others=0, **rules):
    experiment = Experiment(game, rules, games, others, others, others, seats, level)
    return summarise(experiment, observe(experiment, IN_THIS_PROCESS))


def test_wilsons_interval():
    assert Share.of([1] * 81 + [0] * 182) == (0.308, 0.2553, 0.3662)
    assert Share.of([0] * 20) == (0, 0, 0.1611)


@pytest.mark.parametrize(
    ("standings", "move"),
    [
        ([(1, 0), (1, 1), (2, 1)], 0),
        ([(1, 0), (1, 1), (1, 2), (2, 2), (2, 3)], 3),
        ([(0, 0, 0), (0, 1, 0), (2, 1, 0), (2, 1, 2), (2, 1, 3)], 5),
    ],
)
def test_only_overtaking_changes_the_lead(standings, move):
    assert last_lead_change(standings) == move


def test_the_domino_lead_counts_the_hands():
    deal = deal_of("W66 W56 W46 W36 W26 W16 W06", "W00 W01 W02 W03 W04 W05 W11", colours="W")
    record = {"game": "domino", "rules": {"mode": "block"}, "players": ["A", "B"], "deals": [deal]}
    *_, game = Record.from_json(record | {"moves": ["W66"]}).replay()
    assert observer_of("domino").standings(game.position) == (-51, -17)


@pytest.mark.parametrize(
    ("board", "kinds"), [("hex3", 4), ("square5", 6), ("triangle5", 4), ("rhombus5", 9)]
)
def test_turned_and_mirrored_games_are_copies(board, kinds):
    openings = [
        played(cell.name, board=board) for cell in played("a1", board=board).position.board.cells
    ]
    assert len(set(map(observer_of("jinme").identity, openings))) == kinds


@pytest.mark.parametrize(
    ("twist", "before", "move"),
    [
        ("remove", "a1,e5", "remove a1"),
        ("stack", "a1,e5,a3,e4", "a2"),
        ("twin", "a1,e1,a2,e2,a3,e3,a4,e4,a5", "e5,c3"),
    ],
)
def test_a_twist_is_used_only_once_it_happens(twist, before, move):
    games = (played(moves, board="square5", twist=twist) for moves in (before, f"{before},{move}"))
    assert list(map(observer_of("jinme").uses, games)) == [{twist: False}, {twist: True}]


def test_copies_of_one_game_prove_nothing(monkeypatch):
    monkeypatch.setattr("bot.lab.players.suggest", lambda _, view, *__: str(view.legal_moves[0]))
    found = study(board="triangle5", games=30)
    assert (found.games, found.distinct_games) == (30, 1)
    assert found.verdict == "unsettled" and not found.is_lopsided


def test_a_great_komi_wins_every_game_for_white():
    found = study(board="triangle5", scoring="count", komi=9, games=20)
    assert [share.mean for share in found.shares] == [0, 1]
    assert (found.draws, found.last_lead_change, found.is_lopsided) == (0, 0, True)


def test_a_draw_is_half_a_point_each():
    found = study(board="triangle5", scoring="count", ties="draw", games=20)
    assert 0 < found.draws < 1
    assert sum(share.mean for share in found.shares) == pytest.approx(1)


def test_depth_is_the_stronger_players_share_from_every_seat(monkeypatch):
    lineups = {}

    def the_stronger_wins(trial):
        lineups.setdefault(trial.series, []).append(trial.players)
        points = [float(seat == trial.number % 3) for seat in range(3)]
        return Observation(
            trial.series, trial.number, points, 1, 1, 1, 0, None, None, {}, trial.seed, {}
        )

    monkeypatch.setattr("bot.lab.pool.play", the_stronger_wins)
    found = study("domino", 3, Level.EASY, games=1, others=3)
    assert lineups["main"] == [("easy",) * 3]
    assert lineups["second strength"] == [("medium",) * 3] * 3
    assert ["".join(level[0] for level in row) for row in lineups["levels"]] == [
        "mee",
        "eme",
        "eem",
    ]
    assert lineups["rung 8"] == [(8, 4, 4), (4, 8, 4), (4, 4, 8)]
    assert (found.depth_levels, found.depth.mean) == (("medium", "easy"), 1)
    assert found.ladder_depth == Share.of([1] * 15)
    assert found.second_strength.drift.mean == pytest.approx(1 / 3 - 1, abs=1e-3)


def test_a_mean_has_students_interval_and_a_gap_has_newcombes():
    assert mean_of(range(1, 11), 10) == pytest.approx((5.5, 3.334, 7.666), abs=0.005)
    assert mean_of([1, 2], 2) is None
    gap = Share.of([1] * 56 + [0] * 14).minus(Share.of([1] * 48 + [0] * 32))
    assert gap == pytest.approx((0.2, 0.0524, 0.3339), abs=2e-4)
    assert Share(0.5, 0.24, 1).rating_gap == (0, -200, 1200)


def test_doubt_lasts_until_the_winner_stays_safe():
    assert last_in_doubt({1: 0.5, 3: 0.9, 5: 0.7, 7: 0.8, 9: 1}) == 5
    assert last_in_doubt({2: 0.8}) == 0


@pytest.mark.parametrize(
    ("game", "rules"), [("jinme", {"board": "hex3", "twist": "move"}), ("domino", {"limit": 20})]
)
def test_a_game_is_the_same_however_often_it_is_taken_up_again(game, rules):
    trial = replace(Experiment(game, rules, 1).trials()[0], is_analysed=False)
    progress, pieces = [], 0
    while isinstance(progress, list):
        progress, pieces = play_on(trial, progress, 0), pieces + 1
    assert progress == play(trial) and pieces == progress.moves


def test_the_series_advance_together_and_no_game_is_played_twice():
    experiment = Experiment("jinme", {"board": "triangle5"}, 40, 20, 4, level=Level.CASUAL)
    done = [play(trial) for trial in experiment.trials()[:20]]
    assert experiment.trials(done) == experiment.trials()[20:]
    found = summarise(experiment, done)
    assert (found.games, found.second_strength.games, found.complete) == (10, 5, False)
    assert found.ladder == ()  # one game on a rung would favour the stronger player's seat


@pytest.mark.parametrize(
    ("rules", "points"),
    [({}, 1), ({"komi": 9}, 0), ({"board": "hex3"}, None), ({"board": "hex4"}, None)],
)
def test_the_solver_tells_or_gives_up(rules, points):
    options = JINME.complete({"board": "triangle5"} | rules)
    assert perfect_play("jinme", options, 500_000) == points


def test_a_study_is_read_back_as_it_was_written():
    found = study("domino", mode="block", games=5, others=2)
    assert Study.from_json(json.loads(json.dumps(found.to_json()))) == found
