"""The Four Set lesson: five turns of one round, with small hands."""

from dataclasses import replace
from functools import cache

from bot.rules.domino import End, Hand, Pair, Position, Round, Single, Tile, start
from bot.rules.domino.tiles import full_set
from bot.text.language import later
from bot.text.lesson import Answer, Lesson, Step

_HANDS = "K12 R24 R26 B06 B45 Y15 Y23 Y66", "K14 K36 K56 R01 R36 B12 B35 Y04"
_COMPUTER_PLAYS = "K36", "K3:B35", "Y1:K14", "Y3:R36", "Y6:K65"


@cache
def lesson() -> Lesson:
    position, steps = _dealt(), []
    turns = _single, _colour_rule, _pair, _spinner, _penalty
    for reply, turn in zip(_COMPUTER_PLAYS, turns, strict=True):
        position = position.play(position.parse(reply))
        steps.append(turn(position))
        [right] = (answer.move for answer in steps[-1].answers if answer.right)
        position = position.play(position.parse(str(right)))
    return Lesson(
        later("Domino lesson"),
        tuple(steps),
        later("That's the game! One more thing: with no play, you draw a tile, then play or pass."),
    )


def _single(position: Position) -> Step:
    right = later("6 meets 6, and your tile's other half, the red 2, is now an open end.")
    return Step(
        later("Singles"),
        later(
            "The aim is to empty your hand. A **single** joins one tile to an **open end** of "
            "the table, number against the same number. Round badges mark the ends: K6 is a black "
            "6."
        ),
        later("Play a single."),
        position,
        (
            Answer(_play("K3", "B45")),
            Answer(_play("K6", "R24")),
            Answer(_play("K6", "R26"), right, right=True),
        ),
        marked=False,
    )


def _colour_rule(position: Position) -> Step:
    right = later("The same number, on a different colour.")
    return Step(
        later("The colour rule"),
        later(
            "There are four sets, in four colours. A tile must **differ in colour** from the end "
            "that it joins."
        ),
        later("All three match in number. Which one is legal?"),
        position,
        (
            Answer(_play("R2", "R24")),
            Answer(_play("B5", "Y15"), right, right=True),
            Answer(_play("B5", "B45")),
        ),
        marked=False,
    )


def _pair(position: Position) -> Step:
    right = later(
        "The rider lies 4 on 4 and 2 on 2. The base's far half, the yellow 3, is now an open end."
    )
    return Step(
        later("Pairs"),
        later(
            "A **pair** sheds two tiles at once. The **base** lies against an open end, matching "
            "or not. The **rider** lies on top, across the joint, and matches both numbers "
            "beneath it. The colour rule holds for both."
        ),
        later("Play a pair (rider + base)."),
        position,
        (
            Answer(_play("K4", "R24", "K12")),
            Answer(_play("K4", "R24", "B45")),
            Answer(_play("K4", "R24", "Y23"), right, right=True),
        ),
    )


def _spinner(position: Position) -> Step:
    right = later("Three yellow 6s are open now: more room for you, and for everyone else.")
    plain = later("That is legal, but lengthwise it leaves only one end.")
    return Step(
        later("Spinners"),
        later(
            "A double played alone may lie crosswise, as a **spinner**. It then opens three ends "
            "instead of one."
        ),
        later("Open as many ends as you can."),
        position,
        (
            Answer(_play("R6", "B06", spinner=True)),
            Answer(_play("R6", "Y66"), plain),
            Answer(_play("R6", "Y66", spinner=True), right, right=True),
        ),
    )


def _penalty(position: Position) -> Step:
    right = later("You keep 15 pips × 1 colour = 15. Losing a colour can beat shedding big tiles.")
    heaviest = later("That sheds the most pips, but you keep 9 pips × 2 colours = 18. Go lower.")
    worst = later("That is legal, but you keep 12 pips × 2 colours = 24. Go lower.")
    return Step(
        later("The penalty"),
        later(
            "A round ends when a hand is empty, or everyone passes. Your **penalty** is the pips "
            "left in your hand times the colours among them, and the lowest wins."
        ),
        later("Make your penalty as low as you can."),
        position,
        (
            Answer(_play("K5", "B45"), heaviest),
            Answer(_play("Y6", "B06"), worst),
            Answer(_play("R2", "K12"), right, right=True),
        ),
    )


def _tiles(written: str) -> Hand:
    return tuple(
        Tile(colour, int(low), int(high)) for colour, low, high in map(list, written.split())
    )


def _play(end: str, *tiles: str, spinner: bool = False) -> Single | Pair:
    """As the learner proposes it, legal or not."""
    joined, (first, *base) = End(end[0], int(end[1])), _tiles(" ".join(tiles))
    return Pair(joined, first, *base) if base else Single(joined, first, spinner)


def _dealt() -> Position:
    position, hands = start(), tuple(map(_tiles, _HANDS))
    piles = {
        colour: tuple(tile for tile in full_set(colour) if tile not in hands[0] + hands[1])
        for colour in position.mode.colours
    }
    return replace(position, rounds=(Round(position.mode, hands, piles, turn=1),))
