"""What every game owes the rest of the bot, under every option."""

import json
from random import Random

import pytest

from bot.rules import RULESETS, domino, jinme
from bot.rules.domino.tiles import full_set
from bot.rules.game import Game
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.jinme.twists import TWISTS
from bot.rules.records import Record
from bot.rules.refusals import GameOver, Refusal
from tests.support.variants import random_variant

MOST_PLIES = 5000
COMBINATIONS = 16
SAMPLES = {"limit": (0, 1, 60), "komi": (0, -9, 2)}  # in place of every number


def settings():
    """Each option value alone, then combinations."""
    random = Random(1)
    for name, ruleset in RULESETS.items():
        values = {o.key: SAMPLES.get(o.key, o.values) for o in ruleset.options if o.listed}
        for seats in ruleset.seats:
            yield name, seats, {}
            yield from ((name, seats, {key: v}) for key in values for v in values[key][1:])
        for _ in range(COMBINATIONS):
            chosen = {key: random.choice(values[key]) for key in values}
            yield name, random.choice(ruleset.seats), chosen
    yield "domino", 2, {"mode": "block", "limit": 1000}
    for scoring in ("largest", "second", "count", "union"):
        yield "jinme", 2, {"twist": "red", "board": "hex4", "scoring": scoring}
    for _ in range(COMBINATIONS):
        yield "jinme", 2, random_variant(random)


def jinme_attempts(position, random):
    cells = position.board.cells
    verbs = [jinme.PLACE, *(twist.name for twist in position.twists), "joker"]
    own = position.board.cells_in(position.stones.of(position.mover))
    yield from (jinme.PASS, jinme.SWAP)
    for verb in verbs * 4:
        if verb == "move":
            yield jinme.Move(verb, (random.choice([*own, cells[0]]), random.choice(cells)))
        elif verb == jinme.PLACE or TWISTS[verb].special_cells:
            yield jinme.Move(verb, (random.choice(cells),))


def domino_attempts(position, random):
    view, colour = position.hand(position.turn), random.choice(position.mode.colours)
    tiles = [*view.hand, random.choice(full_set(colour))]
    ends = [*view.table.ends, domino.End(colour, random.randrange(7))]
    yield from (domino.PASS, domino.Draw(colour))
    yield domino.Opening(random.choice(tiles), random.random() < 0.3)
    for _ in range(3):
        yield domino.Single(random.choice(ends), random.choice(tiles), random.random() < 0.3)
        yield domino.Pair(random.choice(ends), *random.choices(tiles, k=2))


ATTEMPTS = {"jinme": jinme_attempts, "domino": domino_attempts}


def check_refused(game, move):
    with pytest.raises(Refusal) as caught:
        game.play(move)
    cause = caught.value
    assert type(cause) not in (Refusal, GameOver)
    if isinstance(cause, Asymmetric):
        position = game.position
        mover_may_count = position.stones.of(position.mover) | position.stones.red | cause.cell.bit
        assert not position.rules.symmetry.holds(cause.shape)
        assert position.board.groups(cause.shape) == (cause.shape,)
        assert not cause.shape & (~mover_may_count | cause.vacated)
    try:
        forgiven = game.parse(str(move))
    except Refusal:
        return
    # Typed dominoes are forgiven their order, and a tile alone is shorthand for its play.
    assert forgiven in game.legal_moves
    assert len(forgiven.tiles) == len(move.tiles)


@pytest.mark.parametrize(("name", "seats", "chosen"), list(settings()), ids=str)
def test_a_random_game_keeps_the_contract(name, seats, chosen):
    ruleset, random = RULESETS[name], Random(f"{name} {seats} {chosen}")
    game = Game.begin(ruleset, ruleset.complete(chosen), seats)
    while not game.outcome:
        if game.needs_deal:
            game = game.deal(game.position.shuffle(random))
        legal = game.legal_moves
        assert game.turn in range(seats)
        assert len(game.plies) < MOST_PLIES
        assert len(set(map(str, legal))) == len(legal)
        assert tuple(game.parse(str(move)) for move in legal) == legal
        for move in ATTEMPTS[name](game.position, random):
            if move not in legal:
                check_refused(game, move)
        game = game.play(random.choice(legal))

    assert (game.turn, game.legal_moves) == (None, ())
    assert game.outcome.winners == game.position.winners != ()
    with pytest.raises(GameOver):
        game.position.play(legal[0])
    written = json.dumps(Record.of(game, "ABCD"[:seats]).to_json())
    *_, replayed = Record.from_json(json.loads(written)).replay()
    assert replayed == game
