"""Jinmetori by example."""

from dataclasses import replace

import pytest

from bot.rules.jinme import JINME, Colour, refusals, start
from bot.rules.jinme.twists.red import RedStones
from bot.rules.refusals import Unreadable
from tests.rules.diagrams import diagram
from tests.support.positions import after, legal

FULL_BUT_E5 = "XXXXX OOOOO XXXXX OOOOO XXXX."


def refusal(position, move, kind):
    with pytest.raises(kind) as caught:
        position.parse(move)
    return caught.value


def names(position, cells):
    return " ".join(map(str, position.board.cells_in(cells)))


@pytest.mark.parametrize(
    ("board", "cells"), [("hex5", 61), ("square7", 49), ("triangle13", 91), ("rhombus9", 81)]
)
def test_the_first_stone_goes_anywhere(board, cells):
    assert len(start(board=board).legal_moves) == cells


def test_a_territory_needs_a_mirror_line():
    position = diagram("XXX")
    assert {"a4", "b2"} <= legal(position)
    assert names(position, refusal(position, "b1", refusals.Asymmetric).shape) == "a1 a2 a3 b1"


def test_point_symmetry_replaces_the_mirror():
    zigzag, tee = "b3", "a3"
    assert legal(diagram("XX .X")) & {zigzag, tee} == {tee}
    assert legal(diagram("XX .X", symmetry="point")) & {zigzag, tee} == {zigzag}


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("a1", refusals.Taken),
        ("a6", refusals.OffBoard),
        ("z1", refusals.OffBoard),
        ("pass", refusals.MustPlace),
        ("swap", refusals.NotInThisGame),
        ("joker b1", refusals.NotInThisGame),
        ("a1-c3", refusals.NotInThisGame),
        ("", Unreadable),
        ("dance c3", Unreadable),
        ("remove a1-a2", Unreadable),
    ],
)
def test_a_refusal_names_its_cause(move, kind):
    refusal(diagram("XXX"), move, kind)


@pytest.mark.parametrize("typed", ["e5", "E5", "Ｅ５", " e 5 ", "e-5", "e05", "e\u200b5"])
def test_typing_is_forgiven(typed):
    assert str(start().parse(typed)) == "e5"


def test_a_player_who_cannot_move_is_skipped():
    position = after(diagram("XXXXX XXXXX OOOOO OOOOO ..X.."), "e4")
    assert (position.turn, position.ply, position.last.skipped) == (0, 1, (Colour.WHITE,))


@pytest.mark.parametrize(
    ("scoring", "scores"),
    [("largest", (5, 2)), ("second", (5, 0)), ("count", (2, 0)), ("union", (11, 2))],
)
def test_scorings(scoring, scores):
    assert diagram("XXXXX OO... ..X.. ..... XXXXX", scoring=scoring).scores == scores


def test_a_union_leaves_out_what_breaks_its_symmetry():
    position = diagram("XX.XX ..... ..... X....", scoring="union")
    assert names(position, sum(position.standings[0].scoring)) == "a1 a2 a4 a5"


def test_one_asymmetric_territory_is_still_a_union():
    assert diagram("XXX X", scoring="union").scores == (4, 0)


@pytest.mark.parametrize(("ties", "winners"), [("next", (0,)), ("draw", (0, 1)), ("white", (1,))])
def test_tie_rules(ties, winners):
    end = after(diagram(FULL_BUT_E5, ties=ties), "e5")  # 5, 5, 5 against 5, 5
    assert (end.scores, end.winners) == ((5, 5), winners)


def test_equal_lists_of_territories_draw():
    end = after(diagram("XXXXX OOOOO RRRRR OOOOO XXXX."), "e5")
    assert end.winners == (0, 1)


def test_the_pie_rule_exchanges_colours_and_keeps_the_board():
    position = after(start(swap=True), "e5", "swap")
    assert (position.turn, position.mover, position.scores) == (0, Colour.WHITE, (0, 1))
    refusal(position, "swap", refusals.TooLateToSwap)


def test_the_win_on_a_tie_goes_with_the_colour():
    position = replace(diagram(FULL_BUT_E5, ties="white"), swapped=True)
    assert after(position, "e5").winners == (0,)


@pytest.mark.parametrize(
    ("komi", "scores", "winners"), [(1, (5, 6), (1,)), (-9, (5, -4), (0,)), (0, (5, 5), (0,))]
)
def test_komi_is_added_to_whites_score(komi, scores, winners):
    assert start(komi=komi).scores == (0, komi)
    end = after(diagram(FULL_BUT_E5, komi=komi), "e5")
    assert (end.scores, end.winners) == (scores, winners)


def test_a_tie_that_komi_makes_is_settled_by_the_areas_without_it():
    end = after(diagram("XXXXX XXXXX OOOOO RRRRR XXXX.", komi=5), "e5")
    assert (end.scores, end.winners, end.verdict.areas) == ((10, 10), (0,), (10, 5))


def test_komi_goes_with_the_colour():
    assert after(start(swap=True, komi=3), "e5", "swap").scores == (3, 1)


def test_the_lead_under_red_ignores_komi():
    position = after(start(board="square5", twist="red", komi=5), "a1", "e5", "c1", "e4")
    assert (position.twists[0].leader, position.twists[0].won) == (Colour.WHITE, (1, 0))


def test_a_game_with_komi_is_unrated():
    assert [JINME.is_rated(JINME.complete({"komi": k})) for k in (-1, 0, 1)] == [False, True, False]


def test_a_moved_stone_must_leave_every_territory_symmetric():
    position = diagram("XXX XXX ..... ....O", twist="move")
    assert "a2-e1" in legal(position)
    cause = refusal(position, "a1-e1", refusals.Asymmetric)
    assert names(position, cause.shape) == "a2 a3 b1 b2 b3"
    refusal(position, "d5-e1", refusals.NotYourStone)
    refusal(position, "a2-d5", refusals.Taken)


def test_each_player_moves_three_stones_at_most():
    position = diagram("X...O", twist="move")
    position = after(position, "a1-b1", "e5", "b1 → c1", "c5", "c1 to d1", "a3")
    refusal(position, "d1-e1", refusals.NoneLeft)
    assert position.specials_left(Colour.WHITE) == {"move": 3}


def test_a_removal_may_leave_an_asymmetric_territory_which_still_scores():
    position = after(diagram("XXX XXX", twist="remove"), "remove a1", "e5")
    assert position.scores == (5, 1)
    assert "e1" in legal(position)
    refusal(position, "remove e5", refusals.NotYourStone)


def test_specials_are_never_forced_and_two_passes_end_the_game():
    full = after(diagram(FULL_BUT_E5, twist="remove"), "e5")
    assert after(full, "pass").winners is None
    assert after(full, "pass", "pass").winners == (0,)


def test_the_joker_goes_once_where_no_other_stone_may():
    position = diagram("XXX", twist="joker")
    refusal(position, "joker b2", refusals.JokerNotNeeded)
    position = after(position, "joker b1", "e5")
    assert position.scores == (4, 1)
    refusal(position, "joker a4", refusals.NoneLeft)


def test_only_a_stone_that_joins_territories_is_stacked():
    position = diagram("XX.X", twist="stack")
    assert after(position, "a3").scores == (5, 0)
    assert after(position, "b1").scores == (3, 0)


@pytest.mark.parametrize(
    ("rows", "move", "next_seat"),
    [
        ("XXXX ..... OOOOO", "a5", 0),
        ("XXXX ..... XXXXX", "a5", 0),
        ("XXX X ....O ....O ..OOO", "c1", 0),  # turned
        ("XXX ..... OOOO", "a4", 1),  # twins, but too small
        ("XXXX ..... OOO O O", "a5", 1),  # as large, but another shape
    ],
)
def test_a_twin_of_five_or_more_earns_another_move(rows, move, next_seat):
    assert after(diagram(rows, twist="twin"), move).turn == next_seat


def test_losing_the_lead_wins_a_red_stone():
    level = after(start(board="square5", twist="red"), "a1", "e5", "c1")
    assert (level.twists[0].leader, level.twists[0].won) == (Colour.BLACK, (0, 0))
    refusal(level, "red c3", refusals.NoneLeft)
    overtaken = after(level, "e4")
    assert (overtaken.twists[0].leader, overtaken.twists[0].won) == (Colour.WHITE, (1, 0))
    laid = after(overtaken, "red b1")
    assert (laid.turn, laid.mid_turn, laid.scores) == (0, True, (3, 2))
    refusal(laid, "red c3", refusals.OneRedPerTurn)


def test_nobody_wins_a_third_red_stone():
    twist = RedStones(leader=Colour.WHITE, won=(2, 2), laid=(2, 2))
    position = after(replace(diagram("X...O"), twists=(twist,)), "a2")
    assert (position.twists[0].leader, position.twists[0].won) == (Colour.BLACK, (2, 2))


def test_a_swap_wins_nobody_a_red_stone():
    assert after(start(twist="red", swap=True), "e5", "swap").twists[0].won == (0, 0)


def test_both_colours_may_count_a_red_stone_or_leave_it():
    assert diagram("XXROO", twist="red").scores == (3, 3)
    assert diagram("XXX R O", twist="red").scores == (3, 2)


def test_a_refusal_shows_the_red_stone_that_a_territory_needs():
    position = diagram("XXX X.R", twist="red")  # the hook is symmetric only with b3
    cause = refusal(position, "c3", refusals.Asymmetric)
    assert names(position, cause.shape) == "a1 a2 a3 b1 b3 c3"


@pytest.mark.parametrize(
    ("board", "images"),
    [
        ("hex4", 12),
        ("square5", 8),
        ("triangle5", 6),
        ("rhombus5", 4),
    ],
)
def test_a_position_is_like_its_images_on_the_board_and_no_other(board, images):
    empty = start(board=board)
    black, white = map(empty.parse, ("a1", "b1"))
    position, near = empty.play(black).play(white), []
    for first in map(empty.play, empty.legal_moves):
        beside = first.board.around(first.stones.black)
        near += [first.play(move) for move in first.legal_moves if move.bits & beside]
    assert sum(JINME.are_alike(position, other) for other in near) == 2 * images  # either colour
