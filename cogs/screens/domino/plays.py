"""Buttons for a domino turn: one tap among few plays, and otherwise the tile and then its play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.rules.domino import Draw, HandView, Opening, Play, Single, Tile
from bot.rules.domino.moves import most_pips_first
from bot.text.domino.words import Words
from cogs.screens import buttons, fitting
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Row, Tone, chunks

# So many lines of buttons fit on a phone under the hand's picture.
_LINES = 5
_LINES_UNDER_A_TALL_HAND = 3
_FEWEST_LINES = 2  # of plays or tiles, even if the picture then loses its top
_TALL_HAND = 19  # tiles, from which the picture is at its tallest
_TILES_A_LINE = 4
_PLAYS_A_LINE = 2
_LINES_OF_DRAWS = 2  # with four piles


@dataclass(frozen=True)
class PlayChoice:
    """`display.step.narrowed` holds the tile that was picked, if any, and the number of a page."""

    display: MatchDisplay
    view: HandView
    others: Sequence[Button]  # they stand under the plays

    @cached_property
    def picked(self) -> Tile | None:
        """Among too many plays for one tap, the tile whose plays are on offer."""
        name = self.display.step.narrowed.partition(" ")[0]
        return next((tile for tile in self._tiles if str(tile) == name), None)

    def rows(self) -> list[Row]:
        if self.picked:
            return self._plays_of(self.picked)
        if self._tiles:
            return self._page_of_tiles(self._page_number)
        lines = [[self._tap(self._words.move(p), p) for p in line] for line in _lines(self._plays)]
        draws = [self._draw(move) for move in self.display.moves if isinstance(move, Draw)]
        return self._above_the_others(lines or chunks(draws, _PLAYS_A_LINE))

    def prompt(self) -> str:
        """What to pick next, in a move that takes two taps."""
        say = self.display.language.say
        if self.picked:
            return say("Now pick how to play {tile}.", tile=self._words.tile(self.picked))
        return say("Pick a tile.") if self._tiles else ""

    @property
    def _words(self) -> Words:
        return Words(self.display.language, brief=True)

    @property
    def _page_number(self) -> int:
        return int(self.display.step.narrowed.partition(" ")[2] or 0)

    @cached_property
    def _plays(self) -> list[Play]:
        return most_pips_first(move for move in self.display.moves if isinstance(move, Play))

    @property
    def _has_drawn(self) -> bool:
        """Whether the plays have taken the place of a choice among piles."""
        table = self.view.table
        return bool(self._plays) and table.has_drawn and len(table.mode.colours) > 1

    @property
    def _room(self) -> int:
        """In lines, for the first tap."""
        if not self._has_drawn:
            return max(_FEWEST_LINES, self._lines_that_fit - len(fitting.lines_of(self.others)))
        rest = fitting.lines_of(self.others[1:])  # Pass has a line of its own
        return max(1, self._lines_that_fit - _LINES_OF_DRAWS - len(rest))

    @property
    def _lines_that_fit(self) -> int:
        return _LINES if len(self.view.hand) < _TALL_HAND else _LINES_UNDER_A_TALL_HAND

    @cached_property
    def _tiles(self) -> list[Tile]:
        """Those to pick from first. There are none if all the plays fit."""
        if len(_lines(self._plays)) <= self._room:
            return []
        return [tile for tile in self.view.hand if self._ways(tile)]

    def _ways(self, tile: Tile) -> list[Play]:
        return [play for play in self._plays if play.tiles[0] == tile]

    def _above_the_others(self, lines: Sequence[Row], paging: Sequence[Button] = ()) -> list[Row]:
        if not self._has_drawn:
            return fitting.beside(self.display, lines, [*self.others, *paging])
        # The lines on which the draws stood hold no play, in case one was tapped twice.
        passing, *rest = self.others
        drawn = Words(self.display.language).move(self.view.table.history[-1].move)
        spacers = [[buttons.tapped(self.display, drawn)], [passing]]
        return fitting.beside(self.display, [*lines, *spacers], [*rest, *paging])

    def _page_of_tiles(self, number: int) -> list[Row]:
        pages = chunks(self._tiles, _TILES_A_LINE * self._room)
        offered = [self._tile(tile) for tile in pages[number % len(pages)]]
        paging = self._paging("", number, len(pages))
        return self._above_the_others(chunks(offered, _TILES_A_LINE), paging)

    def _plays_of(self, tile: Tile) -> list[Row]:
        """The tile keeps the line on which it was tapped to itself."""
        display, words = self.display, self._words
        ways = [self._tap(words.once_picked(play), play) for play in self._ways(tile)]
        answers = [row] if (row := buttons.answers(display)) else []
        room = max(_FEWEST_LINES, self._lines_that_fit - 2 - len(answers))
        pages = chunks(ways, _PLAYS_A_LINE * room)
        lines = chunks(pages[self._page_number % len(pages)], _PLAYS_A_LINE)
        back = Button(display.language.say("Back"), display.narrowing(""))
        last = [*answers, [back, *self._paging(str(tile), self._page_number, len(pages))]]
        above = max(0, len(lines) + len(last) - self._lines_below(tile))
        return [*lines[:above], [buttons.tapped(display, words.tile(tile))], *lines[above:], *last]

    def _lines_below(self, tile: Tile) -> int:
        number, index = divmod(self._tiles.index(tile), _TILES_A_LINE * self._room)
        return len(self._page_of_tiles(number)) - 1 - index // _TILES_A_LINE

    def _paging(self, tile: str, number: int, pages: int) -> list[Button]:
        shown = number % pages + 1
        label = self.display.language.say("More ({page}/{pages})", page=shown, pages=pages)
        return [Button(label, self.display.narrowing(f"{tile} {shown}"))] if pages > 1 else []

    def _tap(self, label: str, play: Play) -> Button:
        return self.display.button(label, Action.TAP, play)

    def _tile(self, tile: Tile) -> Button:
        if self._ways(tile) == [Opening(tile)]:  # then the tile is the whole move
            return self._tap(self._words.tile(tile), Opening(tile))
        return Button(self._words.tile(tile), self.display.narrowing(f"{tile} 0"))

    def _draw(self, draw: Draw) -> Button:
        """A colour that the hand lacks would multiply its penalty."""
        display, label = self.display, Words(self.display.language).move(draw)
        if draw.colour in self.view.table.held[self.view.seat]:
            return display.button(label, Action.TAP, draw, Tone.MAIN)
        return display.button(display.language.say("{draw} (new)", draw=label), Action.TAP, draw)


def _lines(plays: Sequence[Play]) -> list[list[Play]]:
    lines: list[list[Play]] = []
    for play in plays:
        if not lines or sum(map(_width, [*lines[-1], play])) > 1:
            lines.append([])
        lines[-1].append(play)
    return lines


def _width(play: Play) -> float:
    """The share of a phone's line that its full label takes."""
    match play:
        case Opening(spinner=False):
            return 1 / _TILES_A_LINE
        case Opening() | Single(spinner=False):
            return 1 / _PLAYS_A_LINE
    return 1
