"""Jinmetori's pictures, read back pixel by pixel."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle, pairwise
from random import Random

import pytest
from PIL import ImageChops

from bot.render import jinme
from bot.render.jinme.figures import EXAMPLES
from bot.render.jinme.lines import locate
from bot.render.jinme.surround import empty_board
from bot.render.look import Look, Theme
from bot.render.palette import Ink, Tone
from bot.render.picture import ALT_LIMIT
from bot.rules.game import Happening, Incident, Outcome
from bot.rules.jinme import Colour, start
from bot.rules.jinme.board import BOARD_NAMES, board_named
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.jinme.scoring import SCORINGS
from bot.rules.jinme.symmetry import symmetry_named
from bot.rules.jinme.twists import TWISTS
from bot.scenes.jinme import axis_of
from bot.text import terms
from bot.text.jinme.diagram import contents, diagram
from bot.text.language import language_for

ENGLISH = language_for("en")
LOOK = Look(ENGLISH)
VARIANTS = [
    {"board": board, "twist": twist, "scoring": scoring, "symmetry": symmetry}
    for board, twist, scoring, symmetry in zip(
        BOARD_NAMES, cycle(TWISTS), cycle(SCORINGS), cycle(("mirror", "mirror", "point"))
    )
]


def played(moves, **options):
    position = start(**options)
    for move in moves.split(",") if moves else ():
        position = position.play(position.parse(move))
    return position


def random_game(seed, **options):
    random, positions = Random(seed), [start(**options)]
    while moves := positions[-1].legal_moves:
        placements = [move for move in moves if move.verb == "place"]
        pool = placements if placements and random.random() < 0.85 else moves
        positions.append(positions[-1].play(random.choice(pool)))
    return positions


def patch(picture, position, name, reach=0.3, with_cards=True):
    """The middle of a cell."""
    grid = empty_board(position.board, with_cards).grid
    (x, y), half = grid.centre(position.board.by_name[name]), reach * grid.tiling.pitch
    return picture.image.crop((x - half, y - half, x + half, y + half))


def has(image, ink):
    return ink.value in {colour for _, colour in image.convert("RGB").getcolors()}


def written(image):
    return image.histogram()[Tone.LABEL] > 0


def differs(one, other):
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox() is not None


@pytest.mark.parametrize("options", VARIANTS, ids=lambda options: "-".join(options.values()))
def test_every_board_and_variant_is_drawn_and_described_in_full(options):
    positions = random_game(1, **options)
    pictures = [jinme.board(position, LOOK) for position in (*positions[::25], positions[-1])]
    assert len({picture.image.size for picture in pictures}) == 1
    for picture in pictures:
        assert len(picture.alt) < ALT_LIMIT
        left_edge = picture.image.crop((0, 0, 1, picture.image.height))
        assert left_edge.getextrema() == (Tone.BACKDROP, Tone.BACKDROP)
    for position in positions[::5]:
        text = diagram(position, ENGLISH)
        assert len(text) <= 1200
        words = set(text.replace(",", " ").replace(".", " ").split())
        playable = 0 if position.mover is None else position.placements(position.mover)
        assert {
            c.name for c in position.board.cells_in(position.stones.occupied | playable)
        } <= words


def test_each_cell_shows_its_stone_its_name_or_a_cross():
    position = random_game(2)[30]
    picture, playable = jinme.board(position, LOOK), position.placements(position.mover)
    assert position.empty ^ playable
    for cell in position.board.cells:
        tones = patch(picture, position, cell.name, 0.3).histogram()
        dark, light = sum(tones[: Tone.LABEL]), sum(tones[Tone.SHADE : Tone.WHITE + 1])
        if cell.bit & position.stones.occupied:
            assert (dark > light) == bool(cell.bit & position.stones.black), cell
        else:
            assert (tones[Tone.LABEL] > 100) == bool(cell.bit & playable), cell
            assert cell.bit & playable or tones[Tone.CROSS] > 50, cell


def test_names_are_eleven_pixels_high_on_a_phone():
    picture = jinme.board(start(), LOOK)
    label = patch(picture, start(), "e5", 0.36).point(lambda tone: tone < Tone.GRID)
    _, top, _, bottom = label.getbbox()
    assert (bottom - top) * 340 / picture.image.width >= 11


def test_a_standard_board_is_wide_and_small():
    for position in random_game(3)[::-6]:
        picture = jinme.board(position, LOOK)
        assert picture.image.width >= 800
        assert len(picture.png()) < 60_000


@pytest.mark.parametrize("name", ["hex5", "square7"])
def test_the_drawn_line_mirrors_the_territory(name):
    board = board_named(name)
    grid, symmetry = empty_board(board, True).grid, symmetry_named("mirror", board)
    for seed in range(8):
        for territory in random_game(seed, board=name)[-1].groups(Colour.BLACK):
            dashes = locate(grid, axis_of(symmetry, territory)).dashes
            first, last = complex(*dashes[0][0]), complex(*dashes[-1][0])
            along = (last - first) / abs(last - first)
            centres = [complex(*grid.centre(cell)) for cell in board.cells_in(territory)]
            for centre in centres:
                image = first + ((centre - first) / along).conjugate() * along
                assert min(abs(image - other) for other in centres) < 4


def test_the_drawn_centre_is_the_middle_of_the_territory():
    position = played("e4,a1,e5", symmetry="point")
    grid = empty_board(position.board, True).grid
    (x, y), (other_x, _) = (grid.centre(position.board.by_name[name]) for name in ("e4", "e5"))
    axis = axis_of(position.rules.symmetry, position.stones.black)
    assert locate(grid, axis).at == ((x + other_x) / 2, y)


def test_the_last_move_is_marked():
    one, other = played("e5,a1,i1,a5"), played("e5,a5,i1,a1")
    assert differs(*(patch(jinme.board(p, LOOK), p, "a5") for p in (one, other)))


def test_a_selected_stone_shows_its_targets_instead_of_the_placements():
    position = played("e4,a1,e5,a3,e6,a5", twist="move")
    stone = position.board.by_name["e4"]
    targets = {str(m).removeprefix("e4-") for m in position.legal_moves if str(m).startswith("e4-")}
    picture = jinme.board(position, LOOK, selected=stone)
    empty = [cell.name for cell in position.board.cells_in(position.empty)]
    assert {name for name in empty if written(patch(picture, position, name))} == targets
    assert has(patch(picture, position, "e4", 0.5), Ink.GREEN)
    assert "It can go to" in picture.alt


@pytest.mark.parametrize(
    ("twist", "move"), [("none", "c3"), ("move", "e5-h2"), ("remove", "remove e5")]
)
def test_a_suggestion_marks_its_cells(twist, move):
    position = played("e5,a1", twist=twist)
    suggested = position.parse(move)
    picture = jinme.board(position, LOOK, suggested=suggested)
    assert all(has(patch(picture, position, c.name, 0.5), Ink.GREEN) for c in suggested.cells)
    assert f"Suggested move: {move}" in picture.alt


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_each_row_has_its_letter_beside_it(name):
    painter = empty_board(board_named(name), True)
    image, grid, pitch = jinme.board(start(board=name), LOOK).image, painter.grid, painter.pitch
    for row in grid.board.rows:
        x, y = grid.centre(row[0])
        beside = image.crop((x - pitch / 2 - 50, y - pitch / 3, x - pitch / 2 - 8, y + pitch / 3))
        assert beside.histogram()[Tone.WHITE_STONE] > 20, row[0]


@pytest.mark.parametrize("name", ["hex5", "hex6", "square7"])
def test_no_mirror_line_touches_a_name(name):
    empty = start(board=name)
    clean = jinme.board(empty, LOOK)
    for position in random_game(5, board=name)[2:-1:3]:
        picture = jinme.board(position, LOOK)
        for cell in position.board.cells_in(position.placements(position.mover)):
            drawn, alone = (patch(p, empty, cell.name, 0.36) for p in (picture, clean))
            band = 0, drawn.height // 4, drawn.width, drawn.height * 3 // 4
            assert not differs(drawn.crop(band), alone.crop(band)), (position.ply, cell)


def test_a_centre_between_two_names_covers_neither():
    position = played("e3,a1,e6", symmetry="point", scoring="union")
    pictures = jinme.board(position, LOOK), jinme.board(start(), LOOK)
    assert has(patch(pictures[0], position, "e4", 0.6), Ink.GOLD)
    for name in "e4", "e5":
        assert not differs(*(patch(picture, position, name) for picture in pictures))


@pytest.mark.parametrize("twist", ["joker", "remove"])
def test_the_cells_on_offer_are_named_in_full_and_no_others(twist):
    position = played("i1,e3,i3,e4,i5,e5,a1,a5,a3", twist=twist)
    offered = sum(move.bits for move in position.legal_moves if move.verb == twist)
    picture = jinme.board(position, LOOK, offered=offered)
    names = [cell.name for cell in position.board.cells_in(offered)]
    assert f"Choose from {', '.join(names)}." in picture.alt
    in_full = jinme.board(start(), LOOK)
    for cell in position.board.cells_in(position.empty | offered):
        drawn, named = (patch(p, position, cell.name, 0.25) for p in (picture, in_full))
        assert written(drawn) == (cell.name in names), cell
        if cell.bit & position.empty:
            assert differs(drawn, named) == (cell.name not in names), cell


def test_a_review_marks_the_move_played_beside_the_better_one():
    position = played("e5,a1")
    better, worse = position.parse("c3"), position.parse("h2")
    picture = jinme.board(position, LOOK, suggested=better, played=worse)
    for name, inks in ("c3", [Ink.GREEN]), ("h2", [Ink.RED]):
        cell = patch(picture, position, name, 0.4)
        assert [ink for ink in (Ink.GREEN, Ink.RED) if has(cell, ink)] == inks
    assert "Played: h2." in picture.alt
    assert "Better: c3." in picture.alt


@pytest.mark.parametrize("twist", TWISTS)
def test_a_preview_marks_its_move_on_the_position_after_it(twist):
    positions = random_game(6, board="hex3", twist=twist)
    for before, after in pairwise(positions):
        move = after.last.move
        picture = jinme.preview(before, move, LOOK)
        cells = before.board.cells
        ringed = {c for c in cells if has(patch(picture, before, c.name, 0.36), Ink.GREEN)}
        assert ringed >= set(move.cells) if move.verb == "move" else ringed == set(move.cells)
        assert f"Preview: {move}." in picture.alt
        assert picture.alt.endswith(contents(after, ENGLISH)[-1])


def test_a_line_numbers_its_stones_in_order():
    position = played("e5,a1")
    moves = [position.parse(name) for name in ("c3", "h2", "i5", "a4")]
    picture = jinme.line(position, moves, LOOK)
    reordered = jinme.line(position, moves[2::-1] + moves[3:], LOOK)
    changed = [
        cell.name
        for cell in position.board.cells
        if differs(*(patch(p, position, cell.name) for p in (picture, reordered)))
    ]
    assert changed == ["c3", "i5"]
    assert "Numbered moves: 1. Black c3, 2. White h2, 3. Black i5, 4. White a4." in picture.alt


@pytest.mark.parametrize("seed", range(3))
def test_a_line_is_numbered_on_the_gilded_territory_too(seed):
    positions = random_game(seed, board="hex3")
    moves, end = [position.last.move for position in positions[1:]], positions[-1]
    numbered, bare = jinme.line(positions[0], moves, LOOK), jinme.line(end, [], LOOK)
    assert has(numbered.image, Ink.GOLD)
    for move in moves:
        assert differs(*(patch(p, end, str(move), 0.3) for p in (numbered, bare))), move


def test_a_double_stone_and_the_last_move_are_marked_on_the_gilded_territory_too():
    end = next(
        end
        for end in (random_game(seed, board="hex4", twist="stack")[-1] for seed in range(500))
        if end.verdict.winner is end.last.colour
        and not end.verdict.areas
        and (won := sum(end.standings[end.last.colour].scoring)) & end.last.move.bits
        and won & end.stones.double & ~end.last.move.bits
    )
    picture, is_black = jinme.board(end, LOOK), end.last.colour is Colour.BLACK
    for cell in end.board.cells_in(won & end.stones.double | end.last.move.bits):
        tones = patch(picture, end, cell.name, 0.25).histogram()
        assert sum(tones[Tone.WHITE - 2 : Tone.WHITE + 1] if is_black else tones[:3]) > 100, cell


def card_of(colour, position, look=LOOK, outcome=None):
    return jinme.board(position, look, outcome).image.crop(
        (400 * colour, 0, 400 * colour + 400, 100)
    )


@pytest.mark.parametrize("komi", [-9, 3])
def test_komi_is_on_whites_card_and_in_the_alt_text(komi):
    position, even = start(komi=komi), start()
    assert not differs(card_of(Colour.BLACK, position), card_of(Colour.BLACK, even))
    corner = 290, 68, 380, 90
    assert card_of(Colour.WHITE, position).crop(corner).histogram()[Tone.WHITE_STONE] > 100
    assert f"includes komi of {terms.signed(komi)}." in jinme.board(position, LOOK).alt
    assert "komi" not in jinme.board(even, LOOK).alt


def test_the_card_of_a_player_who_gave_up_says_so():
    position = played("e5,a1")
    causes = Incident(2, Happening.RESIGN, 0), Incident(2, Happening.TIMEOUT, 0), None
    cards = [card_of(Colour.BLACK, position, outcome=Outcome((1, 0), cause)) for cause in causes]
    assert len({card.tobytes() for card in cards}) == 3


@pytest.mark.parametrize("options", [{}, {"twist": "move", "komi": 1}])
@pytest.mark.parametrize("name", ["Computer (Medium)", "コンピューター（中級）"])
def test_a_computers_name_is_drawn_to_its_end(name, options):
    looks = (replace(LOOK, names=((), (n,))) for n in (name, name[:-1] + "!"))
    assert differs(*(card_of(Colour.WHITE, start(**options), look) for look in looks))


def test_a_refused_shape_is_outlined():
    position = played("e3,a1,e4,a3,e5,a5")
    with pytest.raises(Asymmetric) as raised:
        position.parse("d5")
    picture = jinme.refused(position, raised.value, LOOK)
    for name in ("e3", "e4", "e5", "d5", "a1"):
        assert has(patch(picture, position, name, 0.5, with_cards=False), Ink.RED) == (name != "a1")
    assert picture.alt.startswith("The territory would be d5, e3, e4, e5.")


def test_the_territory_that_breaks_a_tie_is_gilded():
    finals = (random_game(seed, board="hex4")[-1] for seed in range(100))
    position = next(p for p in finals if p.verdict.areas and p.verdict.winner is Colour.WHITE)
    picture = jinme.board(position, LOOK, Outcome(position.places))
    deciding = position.standings[Colour.WHITE].territories[position.verdict.place]
    for cell in position.board.cells_in(deciding):
        assert has(patch(picture, position, cell.name, 0.5), Ink.GOLD)
    assert "White wins the tie-break" in picture.alt


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (Outcome((1, 0), Incident(2, Happening.RESIGN, 0)), "Black wins by resignation."),
        (Outcome((0, 1), Incident(2, Happening.TIMEOUT, 1)), "White wins on time."),
        (Outcome(None, Incident(2, Happening.STOP)), "no winner"),
    ],
)
def test_a_game_cut_short_names_the_winning_colour_after_a_swap(outcome, words):
    position = played("e5,swap", swap=True)
    picture = jinme.board(position, LOOK, outcome)
    assert words in picture.alt
    assert "Playable" not in picture.alt
    assert not written(patch(picture, position, "a1"))


def test_names_follow_their_seats_through_a_swap():
    def cards(position, *names):
        look = replace(LOOK, names=tuple((name,) for name in names))
        return jinme.board(position, look).image.crop((0, 0, 800, 100))

    swapped, plain = played("e5,swap", swap=True), played("e5", swap=True)
    assert not differs(cards(swapped, "One", "Two"), cards(plain, "Two", "One"))
    assert differs(cards(swapped, "One", "Two"), cards(plain, "One", "Two"))


@pytest.mark.parametrize("lattice", EXAMPLES)
def test_each_shape_of_the_figure_has_only_its_own_symmetry(lattice):
    name, shapes = EXAMPLES[lattice]
    board = board_named(name)
    for side, (kind, cells) in enumerate(shapes.items()):
        shape = sum(board.by_name[cell].bit for cell in cells.split())
        assert len(board.groups(shape)) == 1
        assert [k for k in shapes if symmetry_named(k, board).holds(shape)] == [kind]
        image = jinme.symmetry_figure(LOOK, lattice, kind).image
        half = image.crop((400 * side, 0, 400 * side + 400, image.height))
        assert has(half, Ink.GREEN)
        assert not has(half, Ink.RED)


@pytest.mark.parametrize("theme", Theme)
def test_stones_and_cells_differ_in_greyscale(theme):
    position = played("e5,a1,i1,a5,i5,e1")
    picture = jinme.board(position, replace(LOOK, theme=theme))
    black, cell, white = (
        patch(picture, position, name, 0.4).convert("L").getpixel((34, 58))
        for name in ("i1", "c3", "a5")
    )
    assert black + 100 < cell < white - 40


def test_threads_draw_the_same_pictures():
    positions = random_game(4, board="hex4", twist="red")
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda position: jinme.board(position, LOOK).png(), positions))
    assert together == [jinme.board(position, LOOK).png() for position in positions]


def test_the_diagram_draws_and_lists_the_position():
    assert diagram(played("c2,a1,c4,e3,c3", board="hex3", twist="stack"), ENGLISH).splitlines() == [
        "```",
        "a    O . .",
        "b   . . . .",
        "c  . X # X .",
        "d   . . . .",
        "e    . . O",
        "```",
        "`X` Black, `O` White, `.` playable, `-` not playable. "
        "`#` and `@` are Black's and White's double stones.",
        "Black scores 4. Scoring area 4: c2, c3, c4.",
        "White scores 1. Scoring area 1: a1. Lone stones: e3.",
        "Double stones: c3.",
        "Black played c3. White to play.",
        "Playable: a2, a3, b1, b2, b3, b4, c1, c5, d1, d2, d3, d4, e1, e2.",
    ]
