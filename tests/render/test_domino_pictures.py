"""What the domino pictures show, read back from their pixels and their alt text."""

import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageDraw

from bot.render import domino
from bot.render.domino.colours import BODY, INK, ramp
from bot.render.domino.painter import FELT_INK
from bot.render.look import Look, Theme
from bot.rules.domino import MODES, Draw, End, HandView, Pair, Play, Tile
from bot.rules.domino.tiles import full_set
from bot.rules.game import Happening, Incident, Outcome
from bot.scenes.domino.geometry import Box
from bot.text.domino.words import Words
from bot.text.language import language_for
from tests.support.domino_rounds import positions, singles_first, spinners_first, whole_set

LOOK = Look(language_for("en"), names=(("Ann",), ("Bo",), ("Cy",), ("Di",)))
WORDS = Words(LOOK.language, emoji=False)
ALT_LIMIT = 1024


def pips_in(image: Image.Image, box: Box, colour: str) -> int:
    """Counts the blots of the colour's ink, bright or dim."""
    inks = {ramp(colour, dim) + step for dim in (False, True) for step in (INK - 1, INK)}
    indices = Image.frombytes("L", (box.width, box.height), image.crop(box).tobytes())
    blots, count = indices.point([255 * (index in inks) for index in range(256)]), 0
    while (place := blots.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(blots, divmod(place, box.width)[::-1], 0)
        count += 1
    return count


@pytest.mark.parametrize("mode", MODES)
def test_the_layout_says_where_tiles_are_drawn(mode):
    for position in positions(1, 2, mode, spinners_first)[1:16:2]:
        view = position.table()
        image, layout = domino.table(view, LOOK).image, domino.layout(view, LOOK)
        assert list(image.size) == layout["size"]
        last = view.plays[-1]
        tile = last.rider if isinstance(last, Pair) else last.tile
        box = next(Box(*laid["box"]) for laid in layout["tiles"] if laid["tile"] == str(tile))
        # Each half, short of the dividing line and the letter.
        x0, y0, x1, y1 = box
        reach = round(max(box.width, box.height) * 0.425)
        sides = (Box(x0, y0, x0 + reach, y1), Box(x1 - reach, y0, x1, y1))
        if box.height > box.width:
            sides = (Box(x0, y0, x1, y0 + reach), Box(x0, y1 - reach, x1, y1))
        assert sorted(pips_in(image, side, tile.colour) for side in sides) == [tile.low, tile.high]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("theme", Theme)
def test_every_picture_of_a_round_is_a_png_with_alt_text(mode, theme):
    look, seen = replace(LOOK, theme=theme, names=()), positions(2, 3, mode)
    pictures = [domino.plays_figure(look, MODES[mode])]
    for position in seen[0], seen[len(seen) // 2], seen[-1]:
        pictures += domino.table(position.table(), look), domino.hand(position.hand(1), look)
    for picture in pictures:
        assert Image.open(io.BytesIO(picture.png())).size == picture.image.size
        assert 0 < len(picture.alt) <= ALT_LIMIT


def test_the_tables_alt_text_is_enough_to_play_by():
    view = positions(4)[9].table()
    alt = domino.table(view, LOOK).alt
    assert f"{LOOK.names[view.turn][0]} to play." in alt
    assert f"Open ends: {WORDS.ends(view.ends)}." in alt
    assert WORDS.move(view.plays[-1]) in alt
    assert f"Bo holds {WORDS.counts(view.held[1])}." in alt
    assert WORDS.counts(view.piles) in alt


def test_the_fullest_table_keeps_its_ends_in_the_alt_text():
    view = whole_set(1, singles_first)
    alt = domino.table(view, replace(LOOK, names=(("W" * 200,),) * 4)).alt
    assert WORDS.ends(view.ends) in alt
    assert len(alt) <= ALT_LIMIT


def test_a_finished_round_shows_the_sums_and_the_winner():
    position = positions(5)[-1]
    view, outcome = position.table(), Outcome(position.places)
    picture = domino.table(view, LOOK, outcome)
    assert f"{LOOK.names[outcome.winners[0]][0]} wins!" in picture.alt
    assert all(WORDS.penalty(hand) in picture.alt for hand in view.revealed if hand)
    assert list(picture.image.size) == domino.layout(view, LOOK, outcome)["size"]
    assert "Round 1 is over." in domino.table(view, LOOK).alt


@pytest.mark.parametrize("ply", [0, 6])
def test_a_match_cut_short_shows_who_won_and_nobody_to_play(ply):
    view = positions(5, 2)[ply].table()
    picture = domino.table(view, LOOK, Outcome((1, 0), Incident(ply, Happening.LEAVE, 0)))
    assert "Bo wins! Ann left the table." in picture.alt
    assert "to play" not in picture.alt
    assert picture.png() != domino.table(view, LOOK).png()


def hand_of(*tiles: Tile, drawn: Tile | None = None) -> HandView:
    return HandView(positions(0, 2)[1].table(), 1, tiles, (), drawn)


def test_a_hand_shows_what_can_be_played_and_what_was_drawn():
    end = hand_of().table.ends[0]
    fits = Tile.of("K" if end.colour != "K" else "R", end.number, end.number)
    clashes = Tile(end.colour, end.number, end.number)
    picture = domino.hand(hand_of(fits, clashes), LOOK)
    assert f"Playable: {WORDS.tile(fits)}. Not playable: {WORDS.tile(clashes)}." in picture.alt
    assert WORDS.penalty((fits, clashes)) in picture.alt
    used = picture.image.histogram()
    assert used[ramp(fits.colour) + BODY] > 5000 < used[ramp(clashes.colour, dim=True) + BODY]
    flagged = domino.hand(hand_of(fits, clashes, drawn=fits), LOOK)
    assert f"Just drawn: {WORDS.tile(fits)}." in flagged.alt
    assert ImageChops.difference(flagged.image, picture.image).getbbox()


@pytest.mark.parametrize("size", [0, 1, 8, 9, 12, 18, 19, 33, 34, 56, 57, 100])
def test_a_hand_of_any_size_fits_a_phone_and_the_alt_text(size):
    tiles = [tile for colour in "KRBY" for tile in full_set(colour)][:size]
    view = hand_of(*tiles)
    assert domino.hand(view, LOOK).alt.count("-") >= size
    assert "Penalty now" in domino.hand(view, LOOK).alt
    every_end = tuple(End(colour, number) for colour in "KRBY" for number in range(7))
    view = replace(view, table=replace(view.table, ends=every_end))
    for picture in domino.hand(view, LOOK), domino.preview(view, Draw("K"), LOOK):
        width, height = picture.image.size
        assert height * 340 / width <= 400
        for margin in (0, 0, width, 14), (0, 0, 14, height), (width - 14, 0, width, height):
            assert len(picture.image.crop(margin).getcolors()) == 1


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("mode", MODES)
def test_a_hand_shows_the_ends_the_last_play_and_the_rivals(mode, seats):
    seen = positions(3, seats, mode)
    view = seen[3].hand(0)
    picture, table = domino.hand(view, LOOK), view.table
    assert f"Open ends: {WORDS.ends(table.ends)}." in picture.alt
    assert WORDS.move(table.plays[-1]) in picture.alt
    assert f"Bo holds {WORDS.counts(table.held[1])}." in picture.alt
    assert "Ann holds" not in picture.alt
    others = {
        "ends": table.ends * 2,
        "history": seen[1].table().history,
        "held": (table.held[0], {}, *table.held[2:]),
        "left": frozenset({1}),
    }
    for field, other in others.items():
        changed = replace(view, table=replace(table, **{field: other}))
        assert domino.hand(changed, LOOK).png() != picture.png(), field


def test_an_unmarked_hand_does_not_tell_what_fits():
    view = positions(3, 4, style=spinners_first)[2].hand(2)
    for marked in True, False:
        picture = domino.hand(view, LOOK, marked=marked)
        tiles = picture.image.crop((0, 340, 800, 700)).histogram()
        assert bool(tiles[FELT_INK]) == bool(tiles[ramp("Y", dim=True) + BODY]) == marked
        assert ("layable" in picture.alt) == marked


@pytest.mark.parametrize("mode", MODES)
def test_a_preview_shows_the_hand_and_the_ends_that_the_play_leaves(mode):
    def ends_and_tiles(picture):
        areas = (0, 146, 560, 326), (0, 330, 800, picture.image.height - 52)
        return [picture.image.crop(area).tobytes() for area in areas]

    for before, after in list(pairwise(positions(6, 3, mode)))[:-1:3]:
        move = after.table().history[-1].move
        if isinstance(move, Play):
            shown = domino.preview(before.hand(before.turn), move, LOOK)
            assert ends_and_tiles(shown) == ends_and_tiles(
                domino.hand(after.hand(before.turn), LOOK)
            )
            assert f"Open ends: {WORDS.ends(after.table().ends)}." in shown.alt


def test_a_preview_shows_no_hidden_tile():
    seen = positions(5, 2, "draw")
    drawing = next(p for p in seen if isinstance(p.legal_moves[0], Draw))
    for position, move in (drawing, Draw("W")), (seen[-2], seen[-1].table().history[-1].move):
        state, seat = position.rounds[-1], position.turn
        hidden = (*state.hands[1 - seat], *state.piles["W"])[::-1]
        hands = list(state.hands)
        hands[1 - seat], pile = hidden[: len(hands[1 - seat])], hidden[len(hands[1 - seat]) :]
        other = replace(position, rounds=(replace(state, hands=tuple(hands), piles={"W": pile}),))
        one, two = (domino.preview(p.hand(seat), move, LOOK) for p in (position, other))
        assert (one.png(), one.alt) == (two.png(), two.alt)


@pytest.mark.parametrize(("left", "words"), [({1}, "Left, so"), (set(), "Away too long, so")])
def test_a_result_marks_a_player_whose_penalty_does_not_count(left, words):
    view = replace(positions(5, 3, "block")[-1].table(), left=frozenset(left))
    outcome = Outcome((0, 2, 1), forfeited=frozenset({1}))
    picture = domino.table(view, LOOK, outcome)
    assert f"Bo: {WORDS.penalty(view.revealed[1])}, {words} placed last." in picture.alt
    assert picture.image.histogram()[ramp("R") + BODY] > 5000
    assert list(picture.image.size) == domino.layout(view, LOOK, outcome)["size"]


@pytest.mark.parametrize(
    ("mode", "kinds"),
    [("fourset", "Single Pair Spinner"), ("fence", "Single Pair"), ("block", "Single")],
)
def test_the_figure_shows_the_plays_of_its_mode(mode, kinds):
    alt = domino.plays_figure(LOOK, MODES[mode]).alt
    assert [kind for kind in ("Single", "Pair", "Spinner") if f"{kind}:" in alt] == kinds.split()


@pytest.mark.parametrize("theme", Theme)
def test_the_four_colours_differ_in_greyscale(theme):
    image = domino.hand(hand_of(), replace(LOOK, theme=theme)).image
    for place, colour in enumerate("KRBY"):
        image.putpixel((place, 0), ramp(colour) + BODY)
    greys = image.convert("L").tobytes()[:4]
    assert min(abs(one - other) for one, other in combinations(greys, 2)) >= 30


def test_threads_draw_the_same_pictures():
    views = [position.table() for seed in (40, 41) for position in positions(seed)[:12]]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda view: domino.table(view, LOOK).png(), views))
    assert together == [domino.table(view, LOOK).png() for view in views]
