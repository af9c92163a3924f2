"""The rules still give the committed move counts and playthroughs."""

import json

import pytest

from bot.rules.records import Record
from tests.rules.snapshots import MOVE_COUNTS, PLAYTHROUGHS, described, move_counts, variants


def cases(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def name_of(case):
    record = case["record"]
    return "-".join(map(str, (record["game"], len(record["players"]), *record["rules"].values())))


@pytest.mark.parametrize("case", cases(MOVE_COUNTS), ids=name_of)
def test_move_counts(case):
    *_, game = Record.from_json(case["record"]).replay()
    assert move_counts(game.position) == case["sequences"]


def test_every_board_and_variant_has_move_counts():
    assert len(set(map(name_of, cases(MOVE_COUNTS)))) == len(list(variants()))


@pytest.mark.parametrize("case", cases(PLAYTHROUGHS), ids=name_of)
def test_playthroughs(case):
    games = list(Record.from_json(case["record"]).replay())
    assert described(games) == {"plies": case["plies"], "winners": case["winners"]}
