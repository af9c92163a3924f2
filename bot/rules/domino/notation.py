"""Reads typed domino moves, written in full or as any unambiguous shorthand."""

import re
from dataclasses import dataclass

from bot.rules.domino.moves import PASS, Draw, Move, Opening, Pair, Play, Single
from bot.rules.domino.objections import objection
from bot.rules.domino.refusals import FitsNowhere, NotASpinner, NotInHand
from bot.rules.domino.round import Round
from bot.rules.domino.tiles import End, Tile
from bot.rules.refusals import Ambiguous, Refusal, Unreadable
from bot.rules.typed import squeeze

_WORDS = {
    "black": "k",
    "red": "r",
    "blue": "b",
    "yellow": "y",
    "white": "w",
    "黒": "k",
    "赤": "r",
    "青": "b",
    "黄": "y",
    "白": "w",
    "spinner": "*",
    squeeze("スピナー"): "*",
    "パス": "pass",
    "引く": "draw",
}
_TILE = r"([krbyw]?)([0-6])[-|/]?([0-6])"
_PLAY = re.compile(rf"(?:([krbyw]?)([0-6])(?::|(?=[krbyw])))?{_TILE}(?:[+&,]?{_TILE})?(\*)?")
_DRAW = re.compile(r"draw([krbyw]?)")


@dataclass(frozen=True)
class _Sketch:
    """A play as typed. An empty colour, or a missing end, stands for any."""

    end: End | None
    tiles: tuple[Tile, ...]
    star: bool

    def fits(self, play: Play) -> bool:
        if self.end and (isinstance(play, Opening) or not _is_end(self.end, play.end)):
            return False
        spinner = not isinstance(play, Pair) and play.spinner
        # Without its end, a bare double may well mean the spinner.
        if self.star != spinner and (self.star or self.end or isinstance(play, Opening)):
            return False
        return len(self.tiles) == len(play.tiles) and all(map(_is_tile, self.tiles, play.tiles))

    def reversed(self) -> "_Sketch":
        return _Sketch(self.end, self.tiles[::-1], self.star)


def read(text: str, state: Round) -> Move:
    """The one legal move that the text can mean. Raises the cause if there is none."""
    typed = squeeze(text)
    for word, letter in _WORDS.items():
        typed = typed.replace(word, letter)
    if typed == "pass":
        return _only(text, [m for m in state.legal_moves if m == PASS]) or _refuse(state, PASS)
    if found := _DRAW.fullmatch(typed):
        colour = found[1].upper()
        draws = [m for m in state.legal_moves if isinstance(m, Draw) and colour in ("", m.colour)]
        return _only(text, [*draws]) or _refuse(state, Draw(colour or state.mode.colours[0]))
    if not (found := _PLAY.fullmatch(typed)):
        raise Unreadable(text, example=str(state.legal_moves[0]))
    sketch = _sketch(found)
    plays = [move for move in state.legal_moves if isinstance(move, Play)]
    for wanted in (sketch, sketch.reversed()):
        if move := _only(text, [play for play in plays if wanted.fits(play)]):
            return move
    raise _why_not(sketch, state)


def _sketch(found: re.Match[str]) -> _Sketch:
    end_colour, end_number, *halves, star = found.groups()
    end = End(end_colour.upper(), int(end_number)) if end_number else None
    tiles = (Tile.of(c.upper(), int(a), int(b)) for c, a, b in (halves[:3], halves[3:]) if a)
    return _Sketch(end, tuple(tiles), bool(star))


def _is_end(typed: End, end: End) -> bool:
    return typed.number == end.number and typed.colour in ("", end.colour)


def _is_tile(typed: Tile, tile: Tile) -> bool:
    return (typed.low, typed.high) == (tile.low, tile.high) and typed.colour in ("", tile.colour)


def _only(text: str, moves: list[Move]) -> Move | None:
    if len(moves) > 1:
        raise Ambiguous(text, moves)
    return moves[0] if moves else None


def _refuse(state: Round, move: Move) -> Move:
    raise objection(state, move)


def _why_not(sketch: _Sketch, state: Round) -> Refusal:
    """Fills in what the sketch leaves open, as the player most likely meant it."""
    fallback, tiles = state.mode.colours[0], []
    for typed in sketch.tiles:
        held = [tile for tile in state.hands[state.turn] if _is_tile(typed, tile)]
        if not held:
            return NotInHand(Tile(typed.colour or fallback, typed.low, typed.high))
        tiles.append(held[0])
    if sketch.star and (len(tiles) > 1 or True not in state.mode.lies(tiles[0])):
        return NotASpinner()
    if sketch.end:
        unseen = End(sketch.end.colour or fallback, sketch.end.number)
        end = next((end for end in state.ends if _is_end(sketch.end, end)), unseen)
    elif matching := [end for end in state.ends if tiles[0].has(end.number)]:
        end = matching[0]
    elif state.ends:
        return FitsNowhere(tiles)
    else:
        end = End(fallback, 0)
    return objection(state, Pair(end, *tiles) if tiles[1:] else Single(end, tiles[0], sketch.star))
