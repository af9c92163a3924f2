"""Where the lab says that White can copy, copying is legal to the end and gets what it says."""

from random import Random

import pytest

from bot.rules.jinme import JINME, Move, start
from bot.rules.jinme.copying import copying_flip, points_by_copying
from bot.studies import solution_of
from bot.text.findings import findings
from bot.text.language import language_for

RING = {"board": "hex3", "holes": "c3"}
FOUR_BY_FOUR = {"board": "square5", "holes": "a5 b5 c5 d5 e1 e2 e3 e4 e5"}


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        (RING, 0.5),
        (RING | {"twist": "move+remove+joker+stack", "scoring": "union", "komi": 1}, 1),
        (RING | {"twist": "red", "ties": "white"}, 1),
        (RING | {"black": "a1", "white": "e3", "symmetry": "point"}, 0.5),
        (FOUR_BY_FOUR | {"scoring": "second"}, 0.5),
        ({"board": "triangle5", "holes": "a1 c2 e3"}, 0.5),
    ],
)
def test_copying_holds_against_any_moves(rules, points):
    opening, random = start(**rules), Random(0)
    flip, at = copying_flip(opening), {(c.x, c.y): c for c in opening.board.cells}
    assert points_by_copying(opening) == points
    for _ in range(10):
        position = opening
        while position.turn is not None:
            move = random.choice(position.legal_moves)
            image = Move(move.verb, tuple(at[flip(cell.x, cell.y)] for cell in move.cells))
            position = position.play(move).play(image)
        assert position.winners == ((1,) if points == 1 else (0, 1))


@pytest.mark.parametrize(
    "change", [{"holes": ""}, {"holes": "a1 c3"}, {"twist": "twin"}, {"komi": -1}, {"black": "a1"}]
)
def test_what_stops_it(change):
    assert points_by_copying(start(**RING | change)) == 0


def test_a_challenge_warns_of_it_with_no_study():
    options = JINME.complete({"holes": "e5"})
    line = findings(JINME, options, language_for())
    assert line.startswith("⚠️") and "never needs to lose" in line
    assert solution_of(JINME, options) is None
    assert solution_of(JINME, options | {"komi": 1}) == 0
