"""What holds for any rules, any game and any text. Every run tries the same examples."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules import RULESETS, jinme
from bot.rules.domino.tiles import full_set
from bot.rules.records import Record
from bot.rules.refusals import RecordError, Refusal
from tests.rules.snapshots import random_game
from tests.support.variants import random_variant

FEWER_VALUES = {"board": ("hex3", "square5", "triangle6", "rhombus5"), "limit": (0, 20)}
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)


@st.composite
def games(draw, names=tuple(RULESETS), **fixed):
    """A whole game, at every ply."""
    ruleset = RULESETS[draw(st.sampled_from(names))]
    values = {o.key: FEWER_VALUES.get(o.key, o.values) for o in ruleset.options if o.listed} | fixed
    chosen = {key: draw(st.sampled_from(among)) for key, among in values.items()}
    seats, random = draw(st.sampled_from(ruleset.seats)), Random(draw(st.integers(0, 999)))
    if ruleset is jinme.JINME and not fixed and draw(st.booleans()):
        chosen = random_variant(random, FEWER_VALUES["board"])
    return list(random_game(ruleset.name, seats, chosen, random))


@st.composite
def running_games(draw):
    return draw(st.sampled_from(draw(games())[:-1]))


def loosely(character):
    """In either case or at full width, and perhaps with a space after it."""
    wide = "\u3000" if character == " " else chr(ord(character) + 0xFEE0)
    shapes = st.sampled_from([character, character.swapcase(), wide])
    return st.tuples(shapes, st.sampled_from(["", " ", "\u200b"])).map("".join)


def record_of(game):
    return json.loads(json.dumps(Record.of(game, "ABCD"[: game.seats]).to_json()))


@seeded
@given(running_games(), st.data())
def test_a_loosely_typed_move_is_the_same_move(game, data):
    move = data.draw(st.sampled_from(game.legal_moves))
    assert game.parse("".join(data.draw(loosely(c)) for c in str(move))) == move


@seeded
@given(running_games(), st.lists(st.text() | st.text("abekrw0123456-:+* ", max_size=9), min_size=9))
def test_any_text_is_a_legal_move_or_is_refused(game, texts):
    for text in texts:
        with suppress(Refusal):
            assert game.parse(text) in game.legal_moves


@seeded
@given(running_games())
def test_a_record_replays_to_its_game(game):
    *_, replayed = Record.from_json(record_of(game)).replay()
    assert replayed == game


@settings(seeded, max_examples=100)
@given(running_games(), st.data())
def test_a_damaged_record_is_refused_or_is_still_a_game(game, data):
    record = holder = record_of(game) | {"events": [{"ply": 0, "type": "back", "seat": 0}]}
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if type(holder) is dict else range(len(holder)))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(JSON_VALUES)
    with suppress(RecordError, Refusal):
        *_, replayed = Record.from_json(record).replay()
        assert len(replayed.plies) == len(record["moves"])


@seeded
@given(games(["jinme"], twist=["none", "move", "stack", "twin"]))
def test_every_territory_stays_symmetric(plies):
    for position in (game.position for game in plies):
        for colour in jinme.Colour:
            assert not position.rules.asymmetric(position.groups(colour))


@seeded
@given(games(["jinme"]))
def test_a_cell_holds_one_stone_at_most(plies):
    for position in (game.position for game in plies):
        stones = position.stones
        assert stones.black + stones.white + stones.red == stones.occupied
        assert not stones.occupied & ~position.board.everywhere
        assert not stones.double & ~(stones.black | stones.white)


@seeded
@given(games(["jinme"]))
def test_komi_changes_whites_score_and_nothing_else(plies):
    options, plain = plies[0].options, jinme.start(**{**plies[0].options, "komi": 0})
    for game in plies[1:]:
        plain = plain.play(game.plies[-1].move)
        black, white = (standing.score for standing in game.position.standings)
        assert [black, white - options["komi"]] == [standing.score for standing in plain.standings]
        assert game.legal_moves == plain.legal_moves


@seeded
@given(games(["domino"]))
def test_every_tile_is_in_exactly_one_place(plies):
    for position in (game.position for game in plies):
        state, laid = position.rounds[-1], (play.tiles for play in position.table().plays)
        tiles = (tile for place in (*state.hands, *state.piles.values(), *laid) for tile in place)
        assert Counter(tiles) == Counter(t for c in position.mode.colours for t in full_set(c))
