"""The chances of a domino seat's moves."""

from dataclasses import replace
from random import Random

import pytest

from bot.ai.domino import plain_move
from bot.ai.domino.review import analyse
from bot.rules.domino import PASS, Tile, start
from bot.rules.domino.tiles import by_colour
from bot.rules.refusals import GameOver


def views(seats=2, seed=0, **options):
    match = start(seats, **options)
    position = match.deal(match.shuffle(Random(seed)))
    while position.turn is not None:
        yield (view := position.hand(position.turn))
        position = position.play(plain_move(view))


@pytest.mark.parametrize(("mode", "seats"), [("fourset", 2), ("fourset", 4), ("block", 3)])
def test_it_gives_the_best_moves_and_those_asked_for(mode, seats):
    for view in list(views(seats, mode=mode, limit=100))[::4]:
        asked = view.legal_moves[-1]
        analysis = analyse(view, 0, [asked])
        chances = [candidate.chance for candidate in analysis.candidates]
        assert chances == sorted(chances, reverse=True) and 0 < chances[-1] <= chances[0] < 1
        assert len(chances) >= min(3, len(view.legal_moves))
        assert analysis.of(asked).line == (asked,) and analysis.of(asked).noise > 0


def test_the_answer_repeats_and_sharpens_with_depth():
    view = next(views())
    quick, deeper, rushed = analyse(view, 0), analyse(view, 1), analyse(view, 3, time_cap=0)
    assert quick == analyse(view, 0)
    assert deeper.best.noise == pytest.approx(quick.best.noise / 2, rel=0.1)
    assert rushed.best.noise > quick.best.noise


def test_only_a_certain_result_is_proved():
    *_, last = views()
    table, rival = last.table, 1 - last.seat

    def going_out(**changes):
        best = analyse(replace(last, table=replace(table, **changes)), 0).of(plain_move(last))
        return best.chance, best.proved

    def totals(own, other):
        return (own, other) if rival else (other, own)

    assert going_out() == (1, True)
    assert going_out(limit=500, totals=totals(0, 500)) == (1, True)
    assert going_out(limit=500, totals=totals(500, 0), round_number=30) == (0, True)
    chance, proved = going_out(limit=1000, totals=totals(0, 500))
    assert 0.9 < chance < 1 and not proved


def test_going_out_is_not_proved_while_the_rival_may_hold_only_a_double_blank():
    def may_tie(view):
        seen = {*view.hand, *(tile for play in view.table.plays for tile in play.tiles)}
        return view.table.held[1 - view.seat] == by_colour((blank,)) and blank not in seen

    blank = Tile("W", 0, 0)
    endings = (list(views(2, seed, mode="draw"))[-1] for seed in range(100))
    view = next(view for view in endings if may_tie(view) and plain_move(view) != PASS)
    assert not analyse(view, 0).best.proved


def test_a_seat_that_is_not_to_move_or_an_illegal_move_is_refused():
    view = next(views())
    with pytest.raises(GameOver):
        analyse(replace(view, legal_moves=()))
    with pytest.raises(ValueError, match="pass is not a legal move"):
        analyse(view, 0, [PASS])
