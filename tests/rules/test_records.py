"""A bad record is refused with its cause."""

from random import Random

import pytest

from bot.rules.domino import start
from bot.rules.jinme.refusals import Taken
from bot.rules.records import IllegalMove, Record
from bot.rules.refusals import BadOption, GameOver, RecordError, UnknownOption

JINME = {"format": 1, "game": "jinme", "players": ["Ann", "Bo"], "moves": ["e5"]}
DOMINO = {"format": 1, "game": "domino", "players": ["Ann", "Bo"]}
DEAL = start().shuffle(Random(1))
HANDS, PILES = DEAL["hands"], DEAL["piles"]
BLACK, RED = PILES["K"], PILES["R"]


def replay(data):
    return list(Record.from_json(data).replay())


def test_defaults_loose_moves_and_unknown_keys_are_accepted():
    games = replay(JINME | {"moves": ["Ｅ５", " D 4"], "place": "Kyoto"})
    assert games[-1].options["board"] == "hex5"
    assert [str(ply.move) for ply in games[-1].plies] == ["e5", "d4"]


@pytest.mark.parametrize(("komi", "written"), [(0, {}), (-3, {"komi": -3})])
def test_komi_is_written_unless_it_is_zero(komi, written):
    standard = {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none"}
    standard |= {"ties": "next", "swap": False}
    record = Record.from_json(JINME | {"rules": {"komi": komi}})
    assert record.to_json()["rules"] == standard | written


def test_spare_deals_are_ignored():
    assert replay(DOMINO | {"deals": [DEAL, "anything"]})[-1].deals == (DEAL,)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be a JSON object"),
        (JINME | {"format": 2}, '"format" is 2'),
        (JINME | {"format": True}, '"format" is True'),
        (JINME | {"game": "go"}, '"game" must be one of jinme, domino'),
        (JINME | {"game": []}, '"game" must be one of'),
        (JINME | {"rules": []}, '"rules" must be an object'),
        (JINME | {"players": ["Ann"]}, '"players" must list 2 names, not 1'),
        (JINME | {"moves": "e5"}, '"moves" must be a list'),
        (JINME | {"moves": ["e5", 4]}, 'entry 2 of "moves" must be a string'),
        (JINME | {"events": ["stop"]}, 'entry 1 of "events" must be an object'),
        (JINME | {"events": [{"ply": 0, "type": "nap"}]}, '"type" must be one of'),
        (JINME | {"events": [{"ply": 2, "type": "stop"}]}, '"ply" .* from 0 to 1'),
        (JINME | {"events": [{"ply": 1, "type": "resign"}]}, '"seat" .* from 0 to 1'),
        (JINME | {"events": [{"ply": 1, "type": "stop"}] * 2}, "after the game's end"),
        (DOMINO, 'ply 0: "deals" has no entry for round 1'),
    ],
)
def test_a_malformed_record(data, cause):
    with pytest.raises(RecordError, match=cause):
        replay(data)


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ([], 'an object with "hands" and "piles"'),
        (DEAL | {"hands": HANDS[:1]}, "a list of 2 hands"),
        (DEAL | {"hands": [HANDS[0], 7]}, "must be a list of tiles"),
        (DEAL | {"piles": PILES | {"W": []}}, "the keys K, R, B, Y"),
        (DEAL | {"piles": PILES | {"K": [*BLACK, "K77"]}}, "'K77' is not a tile"),
        (DEAL | {"piles": PILES | {"K": [*BLACK, BLACK[0]]}}, f"{BLACK[0]} appears more than once"),
        (DEAL | {"piles": PILES | {"K": BLACK[1:]}}, f"{BLACK[0]} is missing"),
        (DEAL | {"piles": PILES | {"K": RED, "R": BLACK}}, f"{RED[0]} lies in pile K"),
        (DEAL | {"hands": [HANDS[0] + HANDS[1], []]}, "seat 0 must hold 3 tiles of each colour"),
    ],
)
def test_a_deal_that_could_not_have_been_dealt(deal, cause):
    with pytest.raises(RecordError, match=f"the deal of round 1: .*{cause}"):
        replay(DOMINO | {"deals": [deal]})


@pytest.mark.parametrize(
    ("record", "key", "value", "cause"),
    [
        (JINME, "handicap", 6, UnknownOption),
        (JINME, "komi", 10, BadOption),
        (JINME, "komi", 0.5, BadOption),
        (JINME, "komi", True, BadOption),
        (JINME, "board", "square8", BadOption),
        (JINME, "swap", 1, BadOption),
        (JINME, "twist", ["red"], BadOption),
        (DOMINO, "board", "hex5", UnknownOption),
        (DOMINO, "limit", 1001, BadOption),
        (DOMINO, "limit", True, BadOption),
        (DOMINO, "limit", "50", BadOption),
    ],
)
def test_a_bad_rule(record, key, value, cause):
    with pytest.raises(cause) as caught:
        replay(record | {"rules": {key: value}})
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("events", "cause"), [([], Taken), ([{"ply": 1, "type": "resign", "seat": 1}], GameOver)]
)
def test_an_illegal_move_is_named_with_its_ply(events, cause):
    with pytest.raises(IllegalMove) as caught:
        replay(JINME | {"moves": ["e5", "E5"], "events": events})
    assert (caught.value.ply, caught.value.move, type(caught.value.refusal)) == (2, "E5", cause)
