"""Why a domino move is illegal."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.domino.tiles import End, Tile
from bot.rules.refusals import Refusal


@dataclass
class NotInHand(Refusal):
    tile: Tile


@dataclass
class NoSuchEnd(Refusal):
    end: End
    ends: Sequence[End]


@dataclass
class SameColour(Refusal):
    end: End
    tile: Tile


@dataclass
class WrongNumber(Refusal):
    end: End
    tile: Tile


@dataclass
class BaseMismatch(Refusal):
    rider: Tile
    base: Tile
    link: int


@dataclass
class FitsNowhere(Refusal):
    tiles: Sequence[Tile]


@dataclass
class SameTileTwice(Refusal):
    tile: Tile


@dataclass
class EmptyPile(Refusal):
    colour: str


class NotASpinner(Refusal):
    """Only a double, played alone in Four Set, may lie crosswise."""


class NoPairs(Refusal):
    pass


class MustOpen(Refusal):
    pass


class MustDraw(Refusal):
    pass


class NothingToDraw(Refusal):
    pass


class AlreadyDrew(Refusal):
    pass


class CanStillPlay(Refusal):
    pass
