"""Holes, set-up stones, the number of specials, and twists in combination."""

import gc
import pickle
import weakref

import pytest

from bot.rules.game import Game
from bot.rules.jinme import JINME, Colour, refusals, start
from bot.rules.records import Record
from bot.rules.refusals import BadOption, Refusal
from bot.text.language import language_codes, language_for
from bot.text.refusals import explain


def after(position, *moves):
    for move in moves:
        position = position.play(position.parse(move))
    return position


def names(position, cells):
    return " ".join(map(str, position.board.cells_in(cells)))


@pytest.mark.parametrize(
    ("key", "typed", "written"),
    [
        ("holes", " E5,a1  a1\n", "a1 e5"),
        ("holes", "Ｅ５、ａ１\u3000ｂ－２", "a1 b2 e5"),
        ("holes", "e 5\u200b a01b2", "a1 b2 e5"),
        ("white", "e9 e1", "e1 e9"),
        ("black", " , ", ""),
        ("twist", "Twin, ＭＯＶＥ stack", "move+stack+twin"),
        ("twist", "remove + move + remove", "move+remove"),
        ("twist", "none+red", "red"),
    ],
)
def test_options_as_people_type_them(key, typed, written):
    assert JINME.complete({key: typed})[key] == written
    record = Record.from_json({"game": "jinme", "players": ["a", "b"], "rules": {key: typed}})
    assert record.options[key] == written


def test_cells_are_written_in_the_boards_order():
    assert JINME.complete({"board": "hex6", "holes": "f10 f9 f11"})["holes"] == "f9 f10 f11"


@pytest.mark.parametrize(
    ("options", "cause", "named"),
    [
        ({"holes": "a1-a5"}, refusals.UnreadableCells, "a1-a5"),
        ({"holes": "a1 2"}, refusals.UnreadableCells, "2"),
        ({"black": "centre"}, refusals.UnreadableCells, "centre"),
        ({"holes": ["a1"]}, BadOption, "holes"),
        ({"twist": "move+jump"}, refusals.UnreadableTwists, "jump"),
        ({"twist": ""}, refusals.UnreadableTwists, "joker"),
        ({"twist": "red+move"}, refusals.StandsAlone, "red"),
        ({"white": "a6"}, refusals.OptionOffBoard, "a6"),
        ({"board": "triangle5", "holes": "a1 b1 b2 c1 c2 c3 d1"}, refusals.TooFewCells, "8"),
        ({"holes": "e5", "white": "e5"}, refusals.SetUpInAHole, "e5"),
        ({"black": "a1 c3", "white": "c3"}, refusals.SetUpTwice, "c3"),
        ({"white": "a1 c1 c2 c3 d2"}, refusals.SetUpAsymmetric, "c1"),
        ({"symmetry": "point", "black": "c1 c2 d2"}, refusals.SetUpAsymmetric, "c1"),
        ({"black": "a1", "swap": True}, refusals.SetUpWithSwap, "swap"),
        ({"twist": "stack+twin", "specials": 1}, refusals.NoSpecialToCount, "specials"),
        ({"twist": "red", "specials": 3}, refusals.TooManySpecials, "2"),
        ({"twist": "move", "specials": 10}, BadOption, "specials"),
        (
            {"board": "triangle5", "holes": "e1 e2 e3 e4 e5", "twist": "joker"}
            | {"white": "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4"},
            refusals.NoFirstMove,
            "",
        ),
    ],
)
def test_rules_that_cannot_be_played_name_the_cause(options, cause, named):
    with pytest.raises(cause) as caught:
        JINME.complete(options)
    for code in language_codes():
        assert named in explain(caught.value, language_for(code), plain=True)


def test_a_record_states_only_what_differs():
    def stated(**chosen):
        game = Game.begin(JINME, JINME.complete(chosen), 2)
        return Record.of(game, "ab").to_json()["rules"]

    assert not stated().keys() & {"specials", "holes", "black", "white"}
    assert stated(holes="e5") == stated() | {"holes": "e5"}


def test_a_hole_takes_no_stone_and_keeps_every_name():
    position = start(holes="e4 a1 a2 a3 a4 a5")
    assert position.board.by_name["e5"] == start().board.by_name["e5"]
    assert len(position.legal_moves) == 55
    with pytest.raises(refusals.InAHole):
        position.parse("e4")
    assert after(position, "e3", "i1", "e5").scores == (1, 1)


def test_a_board_with_holes_travels_and_is_not_kept_for_ever():
    board = start(board="rhombus9", holes="a1 c7").board
    assert pickle.loads(pickle.dumps(board)) is board
    kept = weakref.ref(board)
    del board
    gc.collect()
    assert kept() is None


def test_set_up_stones_are_no_moves_and_lead_nobody():
    position = start(twist="red", white="a1 a2", black="i1")
    assert (position.ply, position.turn, position.scores) == (0, 0, (1, 2))
    assert after(position, "i2").twists[0].leader is None
    assert after(position, "i2", "e5").opening == position


def test_each_special_has_its_own_count():
    position = start(twist="move+remove+joker", specials=1, black="a1 c3")
    moved = after(position, "a1-a2", "i1")
    assert moved.specials_left(Colour.BLACK) == {"move": 0, "remove": 1, "joker": 1}
    assert moved.special_verbs == ["remove"]
    with pytest.raises(refusals.NoneLeft):
        moved.parse("a2-a1")


def test_only_a_placement_makes_a_double_stone_which_then_goes_whole():
    position = start(twist="move+remove+stack", black="e3 e5 a1")
    assert not after(position, "a1-e4").stones.double
    doubled = after(position, "e4", "i1")
    assert names(doubled, after(doubled, "e4-a2").stones.double) == "a2"
    assert not after(doubled, "remove e4").stones.double
    with_joker = after(start(twist="joker+stack", black="e1 e2 e3 f4"), "joker e4")
    assert names(with_joker, with_joker.stones.double) == "e4"


def test_a_twin_is_earned_by_a_joker_and_not_by_a_move():
    row = start(twist="move+twin", white="i1 i2 i3 i4 i5", black="a1 a2 a3 a4 e5")
    assert after(row, "a5").is_extra_move
    assert after(row, "e5-a5").mover is Colour.WHITE
    bent = start(twist="joker+twin", white="i1 i2 i3 i4", black="a1 a2 a3 a4")
    assert after(bent, "joker b2", "joker h2").is_extra_move


def test_a_move_must_mend_only_what_it_touches():
    position = after(start(twist="move+joker", black="a1 a2 a3 i1"), "joker b2", "e5")
    assert after(position, "i1-i5").turn == 1
    with pytest.raises(Refusal) as caught:
        position.parse("i1-a4")
    assert names(position, caught.value.shape) == "a1 a2 a3 a4 b2"
