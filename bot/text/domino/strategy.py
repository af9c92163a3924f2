"""Tips for Four Set. Their figures are from `benchmarks.domino_tips`."""

from functools import cache
from random import Random

from bot.estimates import Share
from bot.rules.domino import start
from bot.rules.protocol import Move, Position
from bot.text.language import later
from bot.text.strategy import Strategy, Tip, example

_MEASURED = later(
    "In 40,000 rounds between two simple computer players, the one with this habit won {share}."
)


@cache
def strategy() -> Strategy:
    return Strategy(later("Domino strategy"), (_pair(), _doubles(), _partners(), _ends(), _draw()))


def _pair() -> Tip:
    return Tip(
        later("Lay a pair when you can"),
        later(
            "Two tiles leave your hand in one turn. Here K46 could go alone, but as a pair it "
            "takes R24 with it."
        ),
        *_example(
            2,
            "R66, R6:B60+K00, K0:B00+B02, R6:Y60+Y00, B2:K26+Y61, Y0:R03+R31, R1:B10+K03, K3:B30, "
            "B0:Y02+Y23, draw Y, pass, Y3:K35, K5:Y56, Y1:R10, Y6:K64+R42",
        ),
        _MEASURED,
        Share(0.55, 0.55, 0.56),
    )


def _doubles() -> Tip:
    return Tip(
        later("Get rid of doubles"),
        later(
            "A double shows only one number, so it fits fewer ends than any other tile. Here Y11 "
            "goes before Y02."
        ),
        *_example(
            10,
            "K55, K5:B50+R06, K5:R54+Y44, R6:B66+B63, B3:R33+K31, Y4:K45+R52, K1:Y10+B00, "
            "B0:Y04+R43, draw Y, R3:Y34+K41, K1:Y11*",
        ),
        _MEASURED,
        Share(0.53, 0.52, 0.53),
    )


def _partners() -> Tip:
    return Tip(
        later("Keep tiles that share a number"),
        later(
            "They may leave together later, as a pair. Here R01 goes, so that Y02 keeps its "
            "partner."
        ),
        *_example(
            2,
            "R66, R6:B60+K00, K0:B00+B02, R6:Y60+Y00, B2:K26+Y61, Y0:R03+R31, R1:B10+K03, K3:B30, "
            "Y1:R10",
        ),
        _MEASURED,
        Share(0.51, 0.51, 0.52),
    )


def _ends() -> Tip:
    return Tip(
        later("Leave awkward ends"),
        later(
            "Leave an end that few of the tiles you haven't seen will fit, so that your rivals "
            "must draw. Here K16 leaves only black 1s, and K56 would open a 5 too."
        ),
        *_example(
            53,
            "R44, R4:B40+B06, B6:Y62+K21, K1:R15+B56, draw Y, B6:Y60+Y00, Y0:K03+R32, R2:B25+B53, "
            "B3:Y33+Y36, draw Y, R4:Y43+K31, Y6:K61",
        ),
        _MEASURED,
        Share(0.54, 0.53, 0.54),
    )


def _draw() -> Tip:
    return Tip(
        later("Draw a colour that fits"),
        later(
            "When you must draw, take the colour that could join the most open ends. A tile never "
            "joins an end of its own colour."
        ),
        *_example(
            65,
            "Y55, Y5:K55+R52, R2:K20+Y00, Y0:R06+B64, Y5:B51+R12, R2:B24+K43, K3:R36+B60, "
            "B0:R03+Y32, Y2:R22, R2:B20+K05, draw B, K5:B56, draw Y, B4:Y40+Y01, B6:K60+Y03, draw "
            "B",
        ),
        _MEASURED,
        Share(0.53, 0.53, 0.54),
    )


def _example(seed: int, moves: str) -> tuple[Position, Move]:
    position = start(2)
    return example(position.deal(position.shuffle(Random(seed))), moves.split(", "))
