"""Each figure of a study means what it says."""

import json
from types import SimpleNamespace

import pytest

from bot.ai.levels import Level
from bot.lab.experiment import Experiment
from bot.lab.observers import observer_of
from bot.lab.selfplay import Observation, last_lead_change
from bot.rules.records import Record
from bot.studies import Share, Study
from tests.support.deals import deal_of

IN_THIS_PROCESS = SimpleNamespace(imap=map)


def played(moves, **rules):
    record = {"game": "jinme", "players": ["A", "B"], "rules": rules, "moves": moves.split(",")}
    return list(Record.from_json(record).replay())[-1]


def study(game="jinme", seats=2, level=Level.EASY, games=10, depth_games=0, **rules):
    return Experiment(game, rules, seats, level, games, depth_games, 0).run(IN_THIS_PROCESS)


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
    monkeypatch.setattr("bot.lab.selfplay.suggest", lambda _, view, *__: str(view.legal_moves[0]))
    found = study(board="triangle5", games=30)
    assert (found.games, found.distinct_games) == (30, 1)
    assert found.is_even and not found.is_lopsided


def test_a_great_komi_wins_every_game_for_white():
    found = study(board="triangle5", scoring="count", komi=9, games=20)
    assert [share.mean for share in found.shares] == [0, 1]
    assert (found.draws, found.last_lead_change, found.is_lopsided) == (0, 0, True)


def test_a_draw_is_half_a_point_each():
    found = study(board="triangle5", scoring="count", ties="draw", games=20)
    assert 0 < found.draws < 1
    assert sum(share.mean for share in found.shares) == pytest.approx(1)


def test_depth_is_the_stronger_levels_share_from_every_seat(monkeypatch):
    lineups = []

    def the_stronger_wins(trial):
        lineups.append("".join(level[0] for level in trial.levels))
        points = tuple(float(level is Level.MEDIUM) for level in trial.levels)
        return Observation(points, 1, (1,), 0, {}, trial.seed)

    monkeypatch.setattr("bot.lab.experiment.play", the_stronger_wins)
    found = study("domino", 3, Level.EASY, games=1, depth_games=3)
    assert lineups == ["eee", "mee", "eme", "eem"]
    assert (found.depth_levels, found.depth.mean) == (("medium", "easy"), 1)


def test_a_study_is_read_back_as_it_was_written():
    found = study("domino", mode="block", games=2, depth_games=2)
    assert Study.from_json(json.loads(json.dumps(found.to_json()))) == found
