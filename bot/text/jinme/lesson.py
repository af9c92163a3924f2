"""The Jinmetori lesson, on the smallest board. The learner is Black."""

from dataclasses import replace
from functools import cache

from bot.rules.jinme import PLACE, Move, Position, Stones, start
from bot.rules.jinme.board import board_named
from bot.text.language import later
from bot.text.lesson import Answer, Lesson, Step

_BOARD = "hex3"


@cache
def lesson() -> Lesson:
    return Lesson(
        later("Jinmetori lesson"),
        (_symmetry(), _half_turn(), _joining(), _blocking(), _winning()),
        later("That's the whole game!"),
    )


def _symmetry() -> Step:
    right = later("The dashed line is the mirror: fold the territory there, and the halves match.")
    return Step(
        later("Symmetry"),
        later(
            "You are Black. A turn places one stone, and your connected stones form a "
            "**territory**. The one rule: it must have a **mirror line**."
        ),
        later("Grow Black's territory to 4 stones."),
        _position(black="c2 c3 c4", white="a1 a2 e3"),
        (Answer(_at("b2")), Answer(_at("b4")), Answer(_at("c5"), right, right=True)),
        marked=False,
    )


def _half_turn() -> Step:
    zigzag = later("This zigzag looks the same after a half turn, but that is not enough.")
    right = later("The mirror line has moved, and that's fine: any one will do.")
    return Step(
        later("Any mirror line"),
        later(
            "The mirror line may lie at any angle, through cells or between them. White's stones "
            "and the board's edge play no part."
        ),
        later("Grow your territory to 4 again."),
        _position(black="b2 c3 d2", white="c2 d4 e3"),
        (Answer(_at("a2"), zigzag), Answer(_at("b1"), right, right=True), Answer(_at("b3"))),
        marked=False,
    )


def _joining() -> Step:
    right = later("One stone took you from 3 to 6. Joining is the quickest way to grow.")
    small = later("That is legal, but it joins nothing: your score is still 3.")
    return Step(
        later("Joining"),
        later(
            "Your **largest** territory is your score. One stone can join territories, if the "
            "whole new shape has a mirror line."
        ),
        later("Join your two territories."),
        _position(black="b1 c1 d1 c3 c4", white="a2 a3 b4 e2 e3"),
        (
            Answer(_at("b2")),
            Answer(_at("c2"), right, right=True),
            Answer(_at("c5"), small),
            Answer(_at("d2")),
        ),
        marked=False,
    )


def _blocking() -> Step:
    right = later("White's line is cut. A lone stone is always legal, so it makes a handy block.")
    late = later("That is legal, but White answers c3 and scores 5.")
    return Step(
        later("Blocking"),
        later(
            "From here on, as in a real game, × marks the cells that the player to move can't use."
        ),
        later("White is one stone away from a territory of 5. Stop it."),
        _position(black="a1 a2 a3 e2", white="c1 c2 c4 c5"),
        (
            Answer(_at("c3"), right, right=True),
            Answer(_at("d2"), late, reply=_at("c3")),
            Answer(_at("e3"), late, reply=_at("c3")),
        ),
    )


def _winning() -> Step:
    right = later("Nobody can move now, and you win 5–3.")
    tie = later("That ends the game at 3–3, and White wins on the next-largest territories.")
    return Step(
        later("Winning"),
        later(
            "A player who can't move is skipped. When neither can, the game ends and the higher "
            "score wins."
        ),
        later("You trail 2–3. Find the winning move."),
        _position(black="a2 a3 b1 c1 c5 d2 d4 e2", white="a1 b4 c2 c4 d1 d3 e1"),
        (Answer(_at("b2"), right, right=True), Answer(_at("b3"), tie), Answer(_at("c3"), tie)),
    )


def _at(cell: str) -> Move:
    return Move(PLACE, (board_named(_BOARD).by_name[cell],))


def _position(black: str, white: str) -> Position:
    stones = (sum(_at(cell).bits for cell in cells.split()) for cells in (black, white))
    return replace(start(board=_BOARD), stones=Stones(*stones))
