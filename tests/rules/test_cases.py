"""Reference games with the right answer at every ply, where they lie beside the checkout."""

import gzip
import json
from pathlib import Path

import pytest

from bot.rules.records import Record

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"
GROUPS = [
    *("jinme-standard", "jinme-options", "jinme-corners"),
    *("domino-fourset", "domino-one-set", "domino-corners"),
]


def described(game):
    return {
        "ply": len(game.plies),
        "turn": game.turn,
        "legal": sorted(map(str, game.legal_moves)),
        "scores": list(game.position.scores),
        "winners": list(game.outcome.winners) if game.outcome else None,
    }


@pytest.mark.skipif(not CASES.is_dir(), reason="the reference games are not part of the checkout")
@pytest.mark.parametrize("group", GROUPS)
def test_every_position_of_the_reference_games(group):
    with gzip.open(CASES / f"{group}.jsonl.gz", "rt") as lines:
        cases = [json.loads(line) for line in lines]
    assert cases
    for number, case in enumerate(cases, 1):
        games = Record.from_json(case["record"]).replay()
        for game, expected in zip(games, case["positions"], strict=True):
            assert described(game) == expected, f"line {number}"
