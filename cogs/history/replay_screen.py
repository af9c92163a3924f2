"""One step of a finished game, with the controls that lead to the others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from bot.rules.game import GameView
from bot.text import markup
from cogs.screens.buttons import open_board
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import (
    MENU_CHOICES,
    Button,
    Choice,
    Drawing,
    Menu,
    Row,
    Screen,
    Tone,
    chunks,
)


@dataclass(frozen=True)
class Bookmark:
    """Where a replay stands."""

    rounds: Sequence[range]
    step: int

    @property
    def round_number(self) -> int:
        return next(n for n, span in enumerate(self.rounds, 1) if self.step in span)

    @property
    def span(self) -> range:
        return self.rounds[self.round_number - 1]

    @property
    def last(self) -> int:
        return self.rounds[-1][-1]


def replay(display: MatchDisplay, then: GameView, at: Bookmark) -> Screen:
    """`then` is the game as it stood at the bookmark."""
    lines, stand_in = kind_of(display.match).replay_words(
        replace(display, match=replace(display.match, game=then))
    )
    text = markup.lines(display.heading(display.variant, *whereabouts(display, at)), *lines)
    more = [_gif(display, at), *kind_of(display.match).replay_buttons(display, then)]
    rows: list[Row] = [_buttons(display, at), [*more, *open_board(display)], *_menus(display, at)]
    picture = Drawing("replay", display.drawing_of(then))
    return Screen(text, rows, [picture], stand_in)


def which_round(display: MatchDisplay, at: Bookmark) -> str:
    if len(at.rounds) == 1:
        return ""
    return display.language.say(
        "round {number} of {total}", number=at.round_number, total=len(at.rounds)
    )


def whereabouts(display: MatchDisplay, at: Bookmark) -> tuple[str, str]:
    move, moves = at.step - at.span.start, len(at.span) - 1
    return which_round(display, at), display.language.say(
        "move {number} of {total}", number=move, total=moves
    )


def _control(display: MatchDisplay, at: Bookmark, action: Action, detail: str = "") -> Control:
    """Its version is the step on show, so that a menu's values change from step to step."""
    return replace(display.control(action, detail), version=at.step)


def _buttons(display: MatchDisplay, at: Bookmark) -> list[Button]:
    say = display.language.say

    def to(step: int, name: str, label: str, tone: Tone = Tone.PLAIN) -> Button:
        step = max(0, min(step, at.last))
        control = _control(display, at, Action.REPLAY_STEP, f"{step} {name}")
        return Button(label, control, tone, disabled=step == at.step)

    return [
        to(0, "first", say("First")),
        to(at.step - 1, "back", say("Back")),
        to(at.step + 1, "forward", say("Forward"), Tone.MAIN),
        to(at.last, "last", say("Last")),
    ]


def _gif(display: MatchDisplay, at: Bookmark) -> Button:
    say = display.language.say
    label = say("GIF of this round") if len(at.rounds) > 1 else say("GIF")
    return Button(label, _control(display, at, Action.REPLAY_GIF))


def _menus(display: MatchDisplay, at: Bookmark) -> list[Menu]:
    say, span, menus = display.language.say, at.span, []
    if len(span) > 2:
        stops = [*span[: -1 : ceil((len(span) - 1) / (MENU_CHOICES - 1))], span[-1]]
        moves = [Choice(say("Move {number}", number=s - span.start), str(s)) for s in stops]
        control = _control(display, at, Action.REPLAY_STEP, "moves")
        menus.append(Menu(say("Jump to a move"), control, moves))
    if len(at.rounds) > 1:
        rounds = [
            Choice(say("Round {number}", number=number), str(each.start))
            for number, each in enumerate(at.rounds, 1)
        ]
        for index, part in enumerate(chunks(rounds, MENU_CHOICES)):
            control = _control(display, at, Action.REPLAY_STEP, f"rounds {index}")
            menus.append(Menu(say("Jump to a round"), control, part))
    return menus
