"""The domino games, from the simplest up. Each states only what it adds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from bot.rules.domino.moves import Opening, Pair, Play, Single
from bot.rules.domino.tiles import End, Hand, Tile


@dataclass(frozen=True)
class Block:
    """One set, single tiles, no drawing."""

    name: ClassVar[str] = "block"
    colours: ClassVar[str] = "W"

    def dealt_of_each_colour(self, seats: int) -> int:
        return 7 if seats == 2 else 5

    def drawable(self, piles: Mapping[str, int]) -> list[str]:
        """The colours that a player with no play may draw, given the piles' sizes."""
        return []

    def may_join(self, tile: Tile, end: End) -> bool:
        """Whether the tile's colour suits the end."""
        return True

    def lies(self, tile: Tile) -> tuple[bool, ...]:
        """The ways a tile may lie alone: False is lengthwise, True crosswise as a spinner."""
        return (False,)

    def openings(self, hand: Hand) -> Iterator[Play]:
        return (Opening(tile, spinner) for tile in hand for spinner in self.lies(tile))

    def plays(self, hand: Hand, end: End) -> Iterator[Play]:
        for tile in hand:
            if tile.has(end.number) and self.may_join(tile, end):
                yield from (Single(end, tile, spinner) for spinner in self.lies(tile))


class Drawing(Block):
    """A player with no play draws."""

    name = "draw"

    def drawable(self, piles: Mapping[str, int]) -> list[str]:
        return [colour for colour in self.colours if piles[colour]]


class Fence(Drawing):
    """Two tiles may be laid at once, in two tiers."""

    name = "fence"

    def plays(self, hand: Hand, end: End) -> Iterator[Play]:
        yield from super().plays(hand, end)
        suited = [tile for tile in hand if self.may_join(tile, end)]
        for rider in suited:
            if rider.has(end.number):
                link = rider.other(end.number)
                yield from (Pair(end, rider, b) for b in suited if b.has(link) and b != rider)


class FourSet(Fence):
    """Four sets, a change of colour at every joint, and spinners."""

    name = "fourset"
    colours = "KRBY"

    def dealt_of_each_colour(self, seats: int) -> int:
        return 3

    def may_join(self, tile: Tile, end: End) -> bool:
        return tile.colour != end.colour

    def lies(self, tile: Tile) -> tuple[bool, ...]:
        return (False, True) if tile.is_double else (False,)


Mode = Block
MODES: dict[str, Mode] = {mode.name: mode for mode in (FourSet(), Fence(), Drawing(), Block())}
