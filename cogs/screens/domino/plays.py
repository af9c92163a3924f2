"""Buttons for a domino turn: one tap among few plays, and otherwise the tile and then its play."""

from collections.abc import Sequence

from bot.rules.domino import Draw, HandView, Opening, Pair, Play, Single
from bot.rules.domino.moves import most_pips_first
from bot.text.domino.words import Words
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Row, Tone, chunks

# So many lines of buttons fit on a phone under the hand's picture, and one more for the others.
_LINES = 4
_LINES_UNDER_A_TALL_HAND = 2
_TALL_HAND = 19  # tiles, from which the picture is at its tallest
_TILES_A_LINE = 4
_PLAYS_A_LINE = 2


def move_buttons(display: MatchDisplay, view: HandView) -> tuple[list[Row], list[Button]]:
    """The rows of plays or draws, and the buttons that lead between their pages."""
    words = Words(display.language, brief=True)
    plays = most_pips_first(move for move in display.moves if isinstance(move, Play))
    if not plays:
        draws = [_draw(display, view, move) for move in display.moves if isinstance(move, Draw)]
        return [*chunks(draws, _PLAYS_A_LINE)], []
    room = _LINES if len(view.hand) < _TALL_HAND else _LINES_UNDER_A_TALL_HAND
    if len(lines := _lines(plays)) <= room:
        return [[display.button(words.move(p), Action.TAP, p) for p in line] for line in lines], []
    name, _, page = display.step.narrowed.partition(" ")
    if ways := [play for play in plays if str(play.tiles[0]) == name]:
        chosen = [display.button(_way(play, words), Action.TAP, play) for play in ways]
        rows, onward = _page(display, chosen, _PLAYS_A_LINE, room, name, page)
        picked = Button(f"✔ {words.tile(ways[0].tiles[0])}", display.narrowing(name), disabled=True)
        return rows, [picked, Button(display.language.say("Back"), display.narrowing("")), *onward]
    by_tile = ([play for play in plays if play.tiles[0] == tile] for tile in view.hand)
    offered = [_tile(display, ways, words) for ways in by_tile if ways]
    return _page(display, offered, _TILES_A_LINE, room, "", page)


def _tile(display: MatchDisplay, ways: Sequence[Play], words: Words) -> Button:
    tile = ways[0].tiles[0]
    if ways == [Opening(tile)]:  # then the tile is the whole move
        return display.button(words.tile(tile), Action.TAP, ways[0])
    return Button(words.tile(tile), display.narrowing(f"{tile} 0"))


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


def _way(play: Play, words: Words) -> str:
    """A play of the tile that has been picked, which a long label need not name again."""
    say = words.language.say
    match play:
        case Pair(end, _, base):
            return say("+ {base} on {end}", base=words.tile(base, play.link), end=words.end(end))
        case Single(end, spinner=True):
            return say("Spinner on {end}", end=words.end(end))
    return words.move(play)


def _page(
    display: MatchDisplay, buttons: Sequence[Button], a_line: int, lines: int, tile: str, page: str
) -> tuple[list[Row], list[Button]]:
    pages = chunks(buttons, a_line * lines)
    index = int(page or 0) % len(pages)
    label = display.language.say("More ({page}/{pages})", page=index + 1, pages=len(pages))
    onward = Button(label, display.narrowing(f"{tile} {index + 1}"))
    return [*chunks(pages[index], a_line)], [onward] if len(pages) > 1 else []


def _draw(display: MatchDisplay, view: HandView, draw: Draw) -> Button:
    """A colour that the hand lacks would multiply its penalty."""
    label = Words(display.language).move(draw)
    if draw.colour in view.table.held[view.seat]:
        return display.button(label, Action.TAP, draw, Tone.MAIN)
    return display.button(display.language.say("{draw} (new)", draw=label), Action.TAP, draw)
