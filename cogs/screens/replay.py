"""One step of a finished game, with the controls that lead to the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from bot.render.games import picture_of
from bot.rules.game import Game
from bot.text import markup
from bot.text.domino import narration as domino_narration
from bot.text.domino.words import Words
from bot.text.jinme import narration
from bot.text.jinme.diagram import diagram
from cogs.screens import domino, jinme, status
from cogs.screens.controls import Action, Control
from cogs.screens.screen import MENU_CHOICES, Button, Choice, Drawing, Menu, Screen, Tone, chunks
from cogs.screens.stage import Stage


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


def replay(stage: Stage, then: Game, at: Bookmark) -> Screen:
    """`then` is the game as it stood at the bookmark."""
    lines, stand_in = _IN_WORDS[stage.match.ruleset.name](
        replace(stage, match=replace(stage.match, game=then))
    )
    text = markup.lines(stage.heading(status.variant(stage), *whereabouts(stage, at)), *lines)
    picture = Drawing("replay", partial(picture_of, then, stage.look))
    return Screen(text, [_buttons(stage, at), *_menus(stage, at)], [picture], stand_in)


def which_round(stage: Stage, at: Bookmark) -> str:
    if len(at.rounds) == 1:
        return ""
    return stage.language.say(
        "round {number} of {total}", number=at.round_number, total=len(at.rounds)
    )


def whereabouts(stage: Stage, at: Bookmark) -> tuple[str, str]:
    move, moves = at.step - at.span.start, len(at.span) - 1
    return which_round(stage, at), stage.language.say(
        "move {number} of {total}", number=move, total=moves
    )


def _board(stage: Stage) -> tuple[list[str], str]:
    position, language = jinme.position_of(stage), stage.language
    lines = [
        *narration.scores(position, stage.names, language),
        narration.latest_moves(stage.game, position, stage.names, language),
        status.result(stage, narration.verdict(position, language)),
    ]
    return lines, diagram(position, language)


def _table(stage: Stage) -> tuple[list[str], str]:
    """The words give all that the picture does, so it needs no stand-in."""
    lines, view = domino.state(stage), domino.position_of(stage).table()
    if view.revealed and not stage.game.outcome:
        lines.append(domino_narration.round_end(view, stage.names, Words(stage.language)))
    return lines, ""


_IN_WORDS: dict[str, Callable[[Stage], tuple[list[str], str]]] = {"jinme": _board, "domino": _table}


def _control(stage: Stage, at: Bookmark, action: Action, detail: str = "") -> Control:
    """Its version is the step on show, so that a menu's values change from step to step."""
    return Control(action, stage.match.id, at.step, detail)


def _buttons(stage: Stage, at: Bookmark) -> list[Button]:
    say = stage.language.say

    def to(step: int, name: str, label: str, tone: Tone = Tone.PLAIN) -> Button:
        step = max(0, min(step, at.last))
        control = _control(stage, at, Action.REPLAY_STEP, f"{step} {name}")
        return Button(label, control, tone, disabled=step == at.step)

    gif = say("GIF of this round") if len(at.rounds) > 1 else say("GIF")
    return [
        to(0, "first", say("First")),
        to(at.step - 1, "back", say("Back")),
        to(at.step + 1, "forward", say("Forward"), Tone.MAIN),
        to(at.last, "last", say("Last")),
        Button(gif, _control(stage, at, Action.REPLAY_GIF)),
    ]


def _menus(stage: Stage, at: Bookmark) -> list[Menu]:
    say, span, menus = stage.language.say, at.span, []
    if len(span) > 2:
        stops = [*span[: -1 : ceil((len(span) - 1) / (MENU_CHOICES - 1))], span[-1]]
        moves = [Choice(say("Move {number}", number=s - span.start), str(s)) for s in stops]
        control = _control(stage, at, Action.REPLAY_STEP, "moves")
        menus.append(Menu(say("Jump to a move"), control, moves))
    if len(at.rounds) > 1:
        rounds = [
            Choice(say("Round {number}", number=number), str(each.start))
            for number, each in enumerate(at.rounds, 1)
        ]
        for index, part in enumerate(chunks(rounds, MENU_CHOICES)):
            control = _control(stage, at, Action.REPLAY_STEP, f"rounds {index}")
            menus.append(Menu(say("Jump to a round"), control, part))
    return menus
