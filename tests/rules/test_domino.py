"""The domino games by example."""

from dataclasses import replace
from random import Random

import pytest

from bot.rules.domino import MODES, End, Round, Tile, penalty, refusals, start
from bot.rules.refusals import Ambiguous, Unreadable
from tests.support.positions import after, legal


def tiles(text):
    return tuple(Tile(name[0], int(name[1]), int(name[2])) for name in text.split())


def table(ends, *hands, piles="", mode="fourset", limit=0):
    """A match in its first round, with seat 0 to move."""
    colours = MODES[mode].colours
    state = Round(
        MODES[mode],
        hands=tuple(map(tiles, hands if hands[1:] else (*hands, f"{colours[0]}00"))),
        piles={c: tuple(tile for tile in tiles(piles) if tile.colour == c) for c in colours},
        turn=0,
        ends=tuple(End(name[0], int(name[1])) for name in ends.split()),
    )
    return replace(start(len(state.hands), mode=mode, limit=limit), rounds=(state,))


@pytest.mark.parametrize(
    ("ends", "move", "left_open"),
    [
        ("", "R26", "R2 R6"),
        ("", "R66*", "R6 R6 R6 R6"),
        ("K6 K6", "K6:R62", "K6 R2"),
        ("K6", "K6:R66", "R6"),
        ("K6", "K6:R66*", "R6 R6 R6"),
        ("K6", "K6:R62+B24", "B4"),
        ("K6", "K6:R66+R62", "R2"),
    ],
)
def test_the_ends_that_a_play_leaves(ends, move, left_open):
    position = after(table(ends, "R26 R66 B24 Y11"), move)
    assert " ".join(map(str, position.table().ends)) == left_open


@pytest.mark.parametrize(
    ("mode", "with_a_play", "without"),
    [
        ("block", {"W6:W62", "pass"}, {"pass"}),
        ("draw", {"W6:W62", "pass"}, {"draw W"}),
        ("fence", {"W6:W62", "W6:W62+W24", "pass"}, {"draw W"}),
    ],
)
def test_what_each_one_set_mode_allows(mode, with_a_play, without):
    assert legal(table("W6", "W26 W24", piles="W11", mode=mode)) == with_a_play
    assert legal(table("W5", "W26 W24", piles="W11", mode=mode)) == without


@pytest.mark.parametrize(
    ("mode", "seats", "size"), [("fourset", 4, 12), ("fence", 2, 7), ("block", 3, 5)]
)
def test_hand_sizes(mode, seats, size):
    match = start(seats, mode=mode)
    assert len(match.deal(match.shuffle(Random(1))).hand(0).hand) == size


def test_a_drawn_tile_may_ride_on_one_already_held():
    position = after(table("K6", "B24 Y11", piles="R26 R33"), "draw R")
    assert legal(position) == {"K6:R62", "K6:R62+B24", "pass"}
    assert (position.mid_turn, position.hand(0).drawn) == (True, Tile("R", 2, 6))


def test_only_a_move_that_leaves_no_choice_is_forced():
    assert str(table("K6", "Y11", piles="R26").forced_move) == "draw R"
    assert str(table("K6", "Y11").forced_move) == "pass"
    assert table("K6", "Y11", piles="R26 B11").forced_move is None
    assert table("", "Y12").forced_move is None


HAND = "K26 R26 R66 B24 Y11 K23"


@pytest.mark.parametrize(
    ("position", "move", "cause"),
    [
        (table("K6", HAND), "K6:B61", refusals.NotInHand),
        (table("K6", HAND), "Y2:B24", refusals.NoSuchEnd),
        (table("K6", HAND), "K6:K62", refusals.SameColour),
        (table("K6", HAND), "K6:R62+K23", refusals.SameColour),
        (table("K6", HAND), "K6:B24", refusals.WrongNumber),
        (table("K6", HAND), "K6:R62+Y11", refusals.BaseMismatch),
        (table("K6", HAND), "Y11", refusals.FitsNowhere),
        (table("K6", HAND), "K6:R66+R66", refusals.SameTileTwice),
        (table("K6", HAND), "K6:R62*", refusals.NotASpinner),
        (table("K6", HAND), "K6:R66+R62*", refusals.NotASpinner),
        (table("W6", "W66", mode="fence"), "W6:W66*", refusals.NotASpinner),
        (table("W6", "W26 W24", mode="draw"), "W6:W62+W24", refusals.NoPairs),
        (table("", HAND), "pass", refusals.MustOpen),
        (table("", HAND), "R26+B24", refusals.MustOpen),
        (table("K5", HAND, piles="R00"), "pass", refusals.MustDraw),
        (table("K5", HAND, piles="R00"), "draw B", refusals.EmptyPile),
        (table("K6", HAND, piles="R00"), "draw R", refusals.CanStillPlay),
        (table("K5", HAND), "draw", refusals.NothingToDraw),
        (table("W5", "W11", piles="W22", mode="block"), "draw", refusals.NothingToDraw),
        (after(table("K5", HAND, piles="R00 R01"), "draw"), "draw R", refusals.AlreadyDrew),
        (table("K6", HAND), "R27", Unreadable),
        (table("K6", HAND), "", Unreadable),
    ],
)
def test_a_refusal_names_its_cause(position, move, cause):
    with pytest.raises(cause):
        position.parse(move)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "K6:R62") for typed in ("r26", "R 6-2", "Ｒ２６", "red 6|2", "赤62", "62")),
        *((typed, "K6:R62+B24") for typed in ("r26+b24", "b24 r26", "62 24", "k6 r62 b24")),
        ("r66*", "K6:R66*"),
        ("r66 spinner", "K6:R66*"),
        ("K6:R66", "K6:R66"),
        ("PASS", "pass"),
    ],
)
def test_unambiguous_shorthand_is_understood(typed, meant):
    assert str(table("K6", HAND).parse(typed)) == meant


@pytest.mark.parametrize(
    ("position", "typed", "choices"),
    [
        (table("K6 Y2", HAND), "r26", {"K6:R62", "Y2:R26"}),
        (table("Y6", HAND), "62", {"Y6:K62", "Y6:R62"}),
        (table("K6", HAND), "r66", {"K6:R66", "K6:R66*"}),
        (table("K5", HAND, piles="R00 B00"), "draw", {"draw R", "draw B"}),
    ],
)
def test_ambiguous_shorthand_gets_the_choices(position, typed, choices):
    with pytest.raises(Ambiguous) as caught:
        position.parse(typed)
    assert set(map(str, caught.value.choices)) == choices


def test_the_penalty_is_pips_times_colours():
    assert penalty(tiles("K26 K11 R66 Y00")) == 22 * 3


def test_going_out_ends_the_round():
    end = after(table("K6", "R26", "K12 B34"), "r26")
    assert (end.totals, end.winners) == ((0, 20), (0,))


def test_a_circle_of_passes_ends_the_round_but_one_after_a_draw_does_not_count():
    position = after(table("K6", "R11", "B16", piles="R00"), "draw R", "pass", "pass")
    assert position.winners is None
    assert after(position, "pass").totals == (2, 7)


def test_equal_totals_share_the_win():
    assert after(table("K6", "R12", "B03", "Y44"), "pass", "pass", "pass").winners == (0, 1)


def test_a_total_must_exceed_the_limit_and_the_next_seat_leads():
    assert after(table("K6", "R26", "K55", limit=9), "r26").is_over
    match = after(table("K6", "R26", "K55", limit=10), "r26")
    match = match.deal(match.shuffle(Random(1)))
    assert (match.turn, match.totals, match.table().round_number) == (1, (0, 10), 2)


def test_no_match_passes_thirty_rounds():
    match = after(table("K6", "R26", "K01", limit=1000), "r26")
    assert replace(match, rounds=match.rounds * 29).needs_deal
    assert replace(match, rounds=match.rounds * 30).is_over


def test_a_leaver_s_turn_sheds_the_most_pips():
    assert str(table("K6", HAND, "K00", "K01").without(0).forced_move) == "K6:R66+R62"


def test_a_leaver_s_total_does_not_end_the_match():
    match = table("K6", "R26", "K66", "K01", limit=10)
    assert after(match, "r26").is_over
    assert after(match.without(1), "r26").needs_deal
