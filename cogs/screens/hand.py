"""A domino player's own hand, with a control for every legal move."""

from collections.abc import Sequence
from functools import partial

from bot.render.games import picture_of_view
from bot.rules.domino import PASS, Draw, HandView, Play, Tile
from bot.rules.domino.moves import most_pips_first
from bot.text import markup
from bot.text.domino import narration
from bot.text.domino.words import Words
from cogs.screens import domino, status
from cogs.screens.controls import Action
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
from cogs.screens.stage import Stage

_PLAYS_A_PAGE = 4 * MENU_CHOICES


def hand(stage: Stage, seat: int, notice: str = "") -> Screen:
    view, say = domino.position_of(stage).hand(seat), stage.language.say
    heading = domino.heading(stage, status.link(stage, lasting=True))
    if seat in stage.game.left:
        return Screen(markup.lines(heading, say("You have left this game.")))
    if not stage.match.is_open:
        return Screen(markup.lines(heading, *domino.state(stage)), drawings=[stage.picture])
    text = markup.lines(
        notice,
        heading,
        *_last_round(stage, view),
        *domino.state(stage),
        *_own_tiles(stage, view),
        say("You are away, so the computer plays for you.") if seat in stage.game.away else "",
        status.turn(stage, seat),
        status.trouble(stage) if any(o.blocks for o in stage.obstacles) else "",
    )
    own = Drawing("hand", partial(picture_of_view, view, stage.look))
    return Screen(text, _controls(stage, view), [stage.picture, own])


def plays_with(stage: Stage, seat: int, tile: str, page: int) -> Screen:
    """The second step, when there are too many plays for one menu."""
    view, words = domino.position_of(stage).hand(seat), Words(stage.language)
    say = stage.language.say
    plays = [play for play in _plays(view) if str(play.tiles[0]) == tile]
    if not plays:
        return hand(stage, seat, say("That tile has no play now."))
    pages = chunks(plays, _PLAYS_A_PAGE)
    page %= len(pages)
    buttons = [stage.button(say("Back"), Action.REFRESH)]
    if len(pages) > 1:
        buttons.append(stage.button(say("More plays"), Action.PICK_TILE, f"{tile} {page + 1}"))
    prompt = say("How do you play {tile}?", tile=words.tile(plays[0].tiles[0]))
    text = markup.lines(*narration.table(view.table, words), *_own_tiles(stage, view), prompt)
    return Screen(text, [*_play_menus(stage, pages[page]), buttons])


def confirm_pass(stage: Stage) -> Screen:
    say = stage.language.say
    buttons = [
        stage.button(say("Confirm"), Action.PLAY, PASS, Tone.GRAVE),
        stage.button(say("Back"), Action.REFRESH),
    ]
    return Screen(say("You have a play. Pass all the same?"), [buttons])


def _last_round(stage: Stage, view: HandView) -> list[str]:
    """Until the player's first play in a new round, for those who follow the game by DM."""
    number, history = view.table.round_number - 1, view.table.history
    if not number or any(
        turn.seat == view.seat and isinstance(turn.move, Play) for turn in history
    ):
        return []
    ended = domino.position_of(stage).table(number)
    sums = narration.reckoning(ended, stage.names, Words(stage.language), tiles=False)
    over = stage.language.say("Round {number} is over.", number=number)
    return [f"> {line}" for line in (over, *sums)]


def _own_tiles(stage: Stage, view: HandView) -> list[str]:
    words, say = Words(stage.language), stage.language.say
    return [
        say("Your hand: {tiles}", tiles=narration.hand_by_colour(view.hand, words)),
        markup.small(say("Your penalty now: {sum}", sum=words.penalty(view.hand))),
        say("You drew {tiles}.", tiles=words.tiles(view.draws)) if view.draws else "",
    ]


def _plays(view: HandView) -> list[Play]:
    return most_pips_first(move for move in view.legal_moves if isinstance(move, Play))


def _controls(stage: Stage, view: HandView) -> list[Row]:
    say = stage.language.say
    refresh = stage.button(say("Refresh"), Action.REFRESH)
    if view.seat in stage.game.away:
        return [[domino.back_button(stage), refresh]]
    plays = _plays(view)
    menus = _play_menus(stage, plays) if len(plays) <= MENU_CHOICES else _tile_menus(stage, plays)
    buttons = [_draw_button(stage, view, m) for m in view.legal_moves if isinstance(m, Draw)]
    if PASS in view.legal_moves:
        buttons.append(stage.button(say("Pass"), Action.ASK_PASS if plays else Action.PLAY, PASS))
    return [*menus, *button_rows([*buttons, refresh])]


def play_choice(play: Play, words: Words) -> Choice:
    return Choice(words.move(play), str(play), words.effect(play))


def _play_menus(stage: Stage, plays: Sequence[Play]) -> list[Menu]:
    choices = [play_choice(play, Words(stage.language)) for play in plays]
    return _menus(stage, stage.language.say("Choose a play"), Action.PLAY, choices)


def _tile_menus(stage: Stage, plays: Sequence[Play]) -> list[Menu]:
    """The first step: the tile that meets the open end, alone or as a rider."""
    language, by_tile = stage.language, dict[Tile, list[Play]]()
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
    return _menus(stage, language.say("Choose a tile, then its play"), Action.PICK_TILE, choices)


def _menus(stage: Stage, placeholder: str, action: Action, choices: list[Choice]) -> list[Menu]:
    parts = chunks(choices, MENU_CHOICES)
    return [
        Menu(
            placeholder + f" ({n}/{len(parts)})" * (len(parts) > 1), stage.control(action, n), part
        )
        for n, part in enumerate(parts, 1)
    ]


def _draw_button(stage: Stage, view: HandView, draw: Draw) -> Button:
    say, action = stage.language.say, Words(stage.language).move(draw)
    size = view.table.piles[draw.colour]
    if draw.colour in view.table.held[view.seat]:
        label = say("{draw} ({size} left, colour held)", draw=action, size=size)
        return stage.button(label, Action.PLAY, draw, Tone.MAIN)
    return stage.button(
        say("{draw} ({size} left, new colour)", draw=action, size=size), Action.PLAY, draw
    )
