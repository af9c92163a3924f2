"""A domino player's own hand, with a control for every legal move."""

from collections.abc import Sequence
from functools import partial

from bot.render.games import picture_of_view
from bot.rules.domino import PASS, Draw, HandView, Play, Tile
from bot.rules.domino.moves import most_pips_first
from bot.text import markup
from bot.text.domino import narration
from bot.text.domino.words import Words
from cogs.screens import status
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.domino import table
from cogs.screens.screen import (
    MENU_CHOICES,
    Button,
    Choice,
    Drawing,
    Menu,
    Row,
    Screen,
    Tone,
    button_rows,
    chunks,
)

_PLAYS_A_PAGE = 4 * MENU_CHOICES


def hand(display: MatchDisplay, seat: int, remark: str = "") -> Screen:
    view, say = table.position_of(display).hand(seat), display.language.say
    heading = table.heading(display, status.link(display, lasting=True))
    if seat in display.game.left:
        return Screen(markup.lines(heading, say("You have left this game.")))
    if not display.match.is_open:
        return Screen(markup.lines(heading, *table.state(display)), drawings=[display.picture])
    text = markup.lines(
        remark,
        heading,
        *_last_round(display, view),
        *table.state(display),
        *_own_tiles(display, view),
        say("You are away, so the computer plays for you.") if seat in display.game.away else "",
        status.turn(display, seat),
        status.trouble(display) if any(o.blocks for o in display.obstacles) else "",
    )
    own = Drawing("hand", partial(picture_of_view, view, display.look))
    return Screen(text, _controls(display, view), [display.picture, own])


def plays_with(display: MatchDisplay, seat: int, tile: str, page: int) -> Screen:
    """The second step, when there are too many plays for one menu."""
    view, words = table.position_of(display).hand(seat), Words(display.language)
    say = display.language.say
    plays = [play for play in _plays(view) if str(play.tiles[0]) == tile]
    if not plays:
        return hand(display, seat, say("That tile has no play now."))
    pages = chunks(plays, _PLAYS_A_PAGE)
    page %= len(pages)
    buttons = [display.button(say("Back"), Action.REFRESH)]
    if len(pages) > 1:
        buttons.append(display.button(say("More plays"), Action.PICK_TILE, f"{tile} {page + 1}"))
    prompt = say("How do you play {tile}?", tile=words.tile(plays[0].tiles[0]))
    text = markup.lines(*narration.table(view.table, words), *_own_tiles(display, view), prompt)
    return Screen(text, [*_play_menus(display, pages[page]), buttons])


def confirm_pass(display: MatchDisplay) -> Screen:
    say = display.language.say
    buttons = [
        display.button(say("Confirm"), Action.PLAY, PASS, Tone.GRAVE),
        display.button(say("Back"), Action.REFRESH),
    ]
    return Screen(say("You have a play. Pass all the same?"), [buttons])


def _last_round(display: MatchDisplay, view: HandView) -> list[str]:
    """Until the player's first play in a new round, for those who follow the game by DM."""
    number, history = view.table.round_number - 1, view.table.history
    if not number or any(
        turn.seat == view.seat and isinstance(turn.move, Play) for turn in history
    ):
        return []
    ended = table.position_of(display).table(number)
    sums = narration.reckoning(ended, display.names, Words(display.language), tiles=False)
    over = display.language.say("Round {number} is over.", number=number)
    return [f"> {line}" for line in (over, *sums)]


def _own_tiles(display: MatchDisplay, view: HandView) -> list[str]:
    words, say = Words(display.language), display.language.say
    return [
        say("Your hand: {tiles}", tiles=narration.hand_by_colour(view.hand, words)),
        markup.small(say("Your penalty now: {sum}", sum=words.penalty(view.hand))),
        say("You drew {tiles}.", tiles=words.tiles(view.draws)) if view.draws else "",
    ]


def _plays(view: HandView) -> list[Play]:
    return most_pips_first(move for move in view.legal_moves if isinstance(move, Play))


def _controls(display: MatchDisplay, view: HandView) -> list[Row]:
    say = display.language.say
    refresh = display.button(say("Refresh"), Action.REFRESH)
    if view.seat in display.game.away:
        return [[status.back_button(display), refresh]]
    plays = _plays(view)
    menus = (
        _play_menus(display, plays) if len(plays) <= MENU_CHOICES else _tile_menus(display, plays)
    )
    buttons = [_draw_button(display, view, m) for m in view.legal_moves if isinstance(m, Draw)]
    if PASS in view.legal_moves:
        buttons.append(display.button(say("Pass"), Action.ASK_PASS if plays else Action.PLAY, PASS))
    return [*menus, *button_rows([*buttons, refresh])]


def play_choice(play: Play, words: Words) -> Choice:
    return Choice(words.move(play), str(play), words.effect(play))


def _play_menus(display: MatchDisplay, plays: Sequence[Play]) -> list[Menu]:
    choices = [play_choice(play, Words(display.language)) for play in plays]
    return _menus(display, display.language.say("Choose a play"), Action.PLAY, choices)


def _tile_menus(display: MatchDisplay, plays: Sequence[Play]) -> list[Menu]:
    """The first step: the tile that meets the open end, alone or as a rider."""
    language, by_tile = display.language, dict[Tile, list[Play]]()
    for play in plays:
        by_tile.setdefault(play.tiles[0], []).append(play)
    choices = [
        Choice(
            Words(language).tile(tile),
            f"{tile} 0",
            language.count(
                "{n} play. {best}",
                "{n} plays. The best: {best}",
                len(ways),
                best=Words(language).effect(ways[0]),
            ),
        )
        for tile, ways in by_tile.items()
    ]
    return _menus(display, language.say("Choose a tile, then its play"), Action.PICK_TILE, choices)


def _menus(
    display: MatchDisplay, placeholder: str, action: Action, choices: list[Choice]
) -> list[Menu]:
    parts = chunks(choices, MENU_CHOICES)
    return [
        Menu(
            placeholder + f" ({n}/{len(parts)})" * (len(parts) > 1),
            display.control(action, n),
            part,
        )
        for n, part in enumerate(parts, 1)
    ]


def _draw_button(display: MatchDisplay, view: HandView, draw: Draw) -> Button:
    say, action = display.language.say, Words(display.language).move(draw)
    size = view.table.piles[draw.colour]
    if draw.colour in view.table.held[view.seat]:
        label = say("{draw} ({size} left, colour held)", draw=action, size=size)
        return display.button(label, Action.PLAY, draw, Tone.MAIN)
    return display.button(
        say("{draw} ({size} left, new colour)", draw=action, size=size), Action.PLAY, draw
    )
