"""The table's geometry, checked in the pixels that the picture uses."""

import gzip
import json
from collections import Counter
from itertools import combinations, pairwise
from math import dist
from pathlib import Path

import pytest

from bot.render import domino
from bot.render.domino import badges
from bot.render.domino.tables import FELT_BOX, projection_of
from bot.render.look import Look
from bot.rules.domino import MODES, Opening, Pair, TableView
from bot.rules.records import Record
from bot.scenes.domino.arrangement import Arrangement, Laid, arranged
from bot.scenes.domino.geometry import Box
from bot.text.language import language_for
from tests.support.domino_rounds import (
    at_random,
    positions,
    singles_first,
    spinners_first,
    whole_set,
)

LOOK = Look(language_for("en"))
CORNERS = Path(__file__).parents[3] / "shared" / "cases" / "domino-corners.jsonl.gz"
PHONE = 340


def halves(face) -> list[tuple[Box, int]]:
    """The two halves of a tile as it is drawn, with their numbers."""
    x0, y0, x1, y1 = box = face.box
    if box.width > box.height:
        cut = Box(x0, y0, (x0 + x1) // 2, y1), Box((x0 + x1) // 2, y0, x1, y1)
    else:
        cut = Box(x0, y0, x1, (y0 + y1) // 2), Box(x0, (y0 + y1) // 2, x1, y1)
    return list(zip(cut, face.numbers, strict=True))


def share_an_edge(one: Box, other: Box) -> bool:
    across = min(one.x1, other.x1) - max(one.x0, other.x0)
    down = min(one.y1, other.y1) - max(one.y0, other.y0)
    return min(across, down) == 0 < max(across, down)


def sits_on(rider, beneath) -> bool:
    pairs = zip(halves(rider), beneath, strict=True)
    return all(lower.holds(upper) and above == below for (upper, above), (lower, below) in pairs)


def check_room(view: TableView) -> None:
    tiles = domino.layout(view, LOOK)["tiles"]
    assert Counter(t["tile"] for t in tiles) == Counter(str(t) for p in view.plays for t in p.tiles)
    assert sum(t["tier"] for t in tiles) == sum(isinstance(play, Pair) for play in view.plays)
    assert all(FELT_BOX.holds(Box(*tile["box"])) for tile in tiles)
    projection = projection_of(view)
    links = [
        box for link in projection.table.links for box in (link.source.next_square, link.copy.owner)
    ]
    for tier, others in enumerate((map(projection.pixels, links), ())):
        boxes = [*(Box(*tile["box"]) for tile in tiles if tile["tier"] == tier), *others]
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def check_joints(view: TableView) -> None:
    """Each play lies against an earlier tile of its end's colour, number against equal number."""
    projection = projection_of(view)
    lower = [
        (projection.pixels(link.copy.square), link.source.end.colour, link.source.end.number)
        for link in projection.table.links
    ]
    for play, pieces in zip(view.plays, projection.table.plays, strict=True):
        face, *riders = (
            projection.face_of(Laid(piece, piece.numbers(), False)) for piece in pieces
        )
        assert sorted(face.numbers) == [play.tiles[-1].low, play.tiles[-1].high]
        own = [(face.box, face.numbers[0])] if pieces[0].spinner else halves(face)
        if not isinstance(play, Opening):
            ends = [box for box, *end in lower if end == [play.end.colour, play.end.number]]
            number = play.link if riders else play.end.number
            joints = [(e, b) for e in ends for b, n in own if n == number and share_an_edge(e, b)]
            assert joints
            for rider in riders:
                beneath = [((end, play.end.number), (base, play.link)) for end, base in joints]
                assert any(sits_on(rider, pair) or sits_on(rider, pair[::-1]) for pair in beneath)
        lower += [(box, face.colour, number) for box, number in own]


def check_badges(view: TableView) -> None:
    placed = projection_of(view).badges(FELT_BOX)
    assert Counter(badge.end for badge in placed) == Counter(view.ends)
    size = badges.DIAMETER
    assert all(FELT_BOX.holds(Box.around(*badge.at, size, size)) for badge in placed)
    assert all(dist(one.at, other.at) >= size for one, other in combinations(placed, 2))


def check(view: TableView) -> None:
    check_room(view)
    check_joints(view)
    check_badges(view)


@pytest.mark.parametrize("style", [at_random, spinners_first, singles_first])
def test_four_set_rounds_lie_right(style):
    for seed in range(30):
        for position in positions(seed, 2 + seed % 3, style=style)[:0:-8]:
            check(position.table())


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "fourset"])
def test_one_set_rounds_lie_right(mode):
    for seed in range(12):
        for position in positions(seed, 2 + seed % 3, mode)[:0:-4]:
            check(position.table())


@pytest.mark.parametrize("style", [at_random, spinners_first, singles_first])
def test_all_four_sets_fit_on_the_table(style):
    views = [whole_set(seed, style) for seed in range(3)]
    assert max(sum(len(play.tiles) for play in view.plays) for view in views) >= 108
    for view in views:
        check(view)


def test_a_boxed_in_branch_goes_on_by_a_link():
    view = whole_set(0, singles_first)
    table = projection_of(view).table
    assert len(view.ends) > 20
    assert table.links
    for link in table.links:
        assert link.copy.end == link.source.end
        assert table.frame.box.holds(link.copy.owner)
        assert any(share_an_edge(link.copy.square, tile.box) for tile, *_ in table.plays)


def test_the_recorded_corner_cases_lie_right():
    if not CORNERS.exists():
        pytest.skip("the shared cases are not beside this checkout")
    with gzip.open(CORNERS) as lines:
        for line in lines:
            *_, game = Record.from_json(json.loads(line)["record"]).replay()
            for number in range(len(game.position.rounds)):
                check(game.position.table(number + 1))


def test_tiles_move_only_when_the_table_outgrows_its_frame():
    moves = shifts = 0
    for seed in range(12):
        for before, after in pairwise(position.table() for position in positions(seed)[1:]):
            old, new = (domino.layout(view, LOOK)["tiles"] for view in (before, after))
            was, now = projection_of(before).table, projection_of(after).table
            assert now.plays[: len(was.plays)] == was.plays
            moves += 1
            if new[: len(old)] != old:
                assert not was.frame.box.holds(now.space.extent) or now.links != was.links
                shifts += 1
    assert shifts < moves / 5


def test_the_layout_is_the_same_after_a_restart():
    for position in positions(3, style=spinners_first)[1:]:
        first, *rest = plays = position.table().plays
        afresh = Arrangement.opened_with(first)
        for play in rest:
            afresh = afresh.after(play)
        remembered = arranged(plays)
        assert remembered._replace(space=None) == afresh._replace(space=None)


def test_badges_are_large_enough_on_a_phone():
    width, _ = domino.layout(positions(0)[0].table(), LOOK)["size"]
    assert badges.DIAMETER * PHONE / width >= 24
