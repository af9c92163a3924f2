"""Tips for the standard game. Their figures are from `benchmarks.jinme_tips`."""

from functools import cache

from bot.estimates import Share
from bot.rules.jinme import start
from bot.rules.protocol import Move, Position
from bot.text.language import later
from bot.text.strategy import Strategy, Tip, example

_BY_CASUALS = later(
    "In 300 games between casual computers, the one that did this took {share} of the "
    "points from one that never did."
)
_BY_BEGINNERS = later(
    "In 300 games between easy computers, the one that learned this took {share} of the points."
)


@cache
def strategy() -> Strategy:
    return Strategy(later("Jinmetori strategy"), (_rim(), _corners(), _stay(), _room(), _block()))


def _rim() -> Tip:
    return Tip(
        later("Start on the rim"),
        later(
            "Lay your first six stones on the board's edge. A straight row is always symmetric, "
            "and at the edge it can be attacked from one side only."
        ),
        *_example("a2 d4 i2 e5 f1 f5 h6"),
        _BY_CASUALS,
        Share(0.7, 0.65, 0.75),
    )


def _corners() -> Tip:
    return Tip(
        later("Take the corners"),
        later(
            "A corner lies on two edges, so a stone there can grow along either. Take them among "
            "your first six stones."
        ),
        *_example("a1 a3 e9 g1 i1"),
        _BY_CASUALS,
        Share(0.68, 0.62, 0.73),
    )


def _stay() -> Tip:
    return Tip(
        later("Don't hurry inwards"),
        later(
            "Keep to the rim until about your tenth stone, even when a stone further in would add "
            "to your score."
        ),
        *_example("h6 d7 i4 h3 f1 g1 i5 h1 f8 i2 a2 g2 h2 c7 i1"),
        _BY_CASUALS,
        Share(0.62, 0.56, 0.67),
    )


def _room() -> Tip:
    return Tip(
        later("Leave room to grow"),
        later(
            "Grow your largest territory into a shape that has two or more legal cells beside it. "
            "Your opponent can take only one."
        ),
        *_example("f8 g6 i4 a2 b3 g7 h6 i3 i5 b1 d8 a4 h5"),
        _BY_BEGINNERS,
        Share(0.61, 0.56, 0.67),
    )


def _block() -> Tip:
    return Tip(
        later("Block the leader"),
        later(
            "Once your opponent has a territory of four and yours is no larger, take a cell where "
            "it could grow. Symmetry leaves it only a few."
        ),
        *_example("g6 b1 g7 e1 c7 c1 d1 d2 c2 a5 i3 c6 b6 a4 a2 h6 e7 b2 c3"),
        _BY_BEGINNERS,
        Share(0.63, 0.57, 0.68),
    )


def _example(moves: str) -> tuple[Position, Move]:
    return example(start(), moves.split())
