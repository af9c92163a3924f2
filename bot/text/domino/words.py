"""Names for tiles, ends and moves. The one-set games have no colours to name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from bot.rules.domino import Draw, End, Hand, Move, Opening, Pair, Pass, Play, Tile, penalty
from bot.rules.domino.tiles import by_colour, pips
from bot.text.language import Language, later

EMOJI = {"K": "⬛", "R": "🟥", "B": "🟦", "Y": "🟨", "W": "⬜"}
_COLOURS = {
    "K": later("black"),
    "R": later("red"),
    "B": later("blue"),
    "Y": later("yellow"),
    "W": later("white"),
}


def _colour(language: Language, colour: str, emoji: bool) -> str:
    return (EMOJI[colour] if emoji else "") + language.say(_COLOURS[colour])


@lru_cache(maxsize=4096)  # a move's messages ask some seventy times
def _coloured(language: Language, colour: str, emoji: bool, numbers: str) -> str:
    name = _colour(language, colour, emoji)
    return language.say("{colour} {numbers}", colour=name, numbers=numbers)


@dataclass(frozen=True)
class Words:
    language: Language
    emoji: bool = True  # off for alt text, pictures and the command line
    brief: bool = False  # for buttons: a colour is its letter, as in the pictures

    def colour(self, colour: str) -> str:
        return _colour(self.language, colour, self.emoji)

    def coloured(self, colour: str, numbers: str) -> str:
        if colour == "W":
            return numbers
        if self.brief:
            return f"{EMOJI[colour]}{colour}{numbers}"
        return _coloured(self.language, colour, self.emoji, numbers)

    def tile(self, tile: Tile, near: int | None = None) -> str:
        first = tile.low if near is None else near
        return self.coloured(tile.colour, f"{first}-{tile.other(first)}")

    def tiles(self, tiles: Iterable[Tile]) -> str:
        return self.language.listing(map(self.tile, tiles))

    def end(self, end: End) -> str:
        return self.coloured(end.colour, str(end.number))

    def ends(self, ends: Iterable[End]) -> str:
        counted = Counter(ends).items()
        return self.language.listing(self.end(e) + (f" ×{n}" if n > 1 else "") for e, n in counted)

    def counts(self, by_colour: Mapping[str, int]) -> str:
        """Tiles or piles, counted by colour."""
        if set(by_colour) <= {"W"}:
            return self.language.count("{n} tile", "{n} tiles", by_colour.get("W", 0))
        return " · ".join(self.coloured(colour, f"×{n}") for colour, n in by_colour.items())

    def move(self, move: Move) -> str:
        """What a move lays, and where."""
        say = self.language.say
        if isinstance(move, Pass):
            return say("Pass")
        if isinstance(move, Draw):
            if move.colour == "W":
                return say("Draw")
            return say("Draw {colour}", colour=self.colour(move.colour))
        if isinstance(move, Opening):
            tile = self.tile(move.tile)
            return say("{tile} as a spinner", tile=tile) if move.spinner else tile
        end = self.end(move.end)
        if isinstance(move, Pair):
            rider, base = self.tile(move.rider, move.end.number), self.tile(move.base, move.link)
            return say("{rider} + {base} on {end}", rider=rider, base=base, end=end)
        tile = self.tile(move.tile, move.end.number)
        if move.spinner:
            return say("{tile} as a spinner on {end}", tile=tile, end=end)
        return say("{tile} on {end}", tile=tile, end=end)

    def once_picked(self, play: Play) -> str:
        """The rest of a play's name, when its first tile has been picked."""
        say = self.language.say
        if isinstance(play, Opening):
            return say("as a spinner") if play.spinner else say("lengthwise")
        end = self.end(play.end)
        if isinstance(play, Pair):
            return say("with {base} on {end}", base=self.tile(play.base, play.link), end=end)
        if play.spinner:
            return say("as a spinner on {end}", end=end)
        return say("alone on {end}", end=end)

    def effect(self, play: Play) -> str:
        """What a play sheds, and which ends it leaves."""
        shed = self.language.count("Sheds {n} pip", "Sheds {n} pips", pips(play.tiles))
        return self.language.say("{shed}, leaves {ends}", shed=shed, ends=self.ends(play.opens))

    def penalty(self, hand: Hand) -> str:
        """The sum, as in "23 pips × 3 colours = 69"."""
        total = self.language.count("{n} pip", "{n} pips", pips(hand))
        if not hand or hand[0].colour == "W":
            return total
        colours = self.language.count("{n} colour", "{n} colours", len(by_colour(hand)))
        return f"{total} × {colours} = {penalty(hand)}"
