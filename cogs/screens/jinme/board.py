"""The Jinmetori board, in the channel or in private, and the steps on the way to a move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.play.actions import Act
from bot.render import jinme as pictures
from bot.rules.jinme import PLACE, Cell, Move, Position
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.jinme.twists import Twist
from bot.text import markup
from bot.text.jinme import lines, narration
from bot.text.jinme.diagram import diagram
from bot.text.jinme.specials import SPECIALS, button_for
from bot.text.refusals import explain
from cogs.screens import buttons, fitting, status
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.jinme.cells import CellChoice
from cogs.screens.jinme.explore import explore_button
from cogs.screens.screen import Button, Drawing, Row, Screen, Tone, button_rows
from cogs.screens.step import Page


def position_of(display: MatchDisplay) -> Position:
    assert isinstance(display.game.public, Position)
    return display.game.public


def board(display: MatchDisplay) -> Screen:
    position, language = position_of(display), display.language
    link = "" if display.seat is None else status.link(display, lasting=True)
    text = markup.lines(
        display.heading(display.variant, link),
        *narration.scores(position, display.names, language),
        narration.latest_moves(display.game, display.names, language),
        display.result(narration.verdict(position, language)),
    )
    if display.match.is_open:
        rows = fitting.beside(display, _placements(display), _buttons(display))
    else:
        rows = button_rows(buttons.afterwards(display, *buttons.review(display)))
    in_words = partial(diagram, position, language)
    return Screen(text, rows, [display.picture], in_words, prompt=status.prompt(display))


def private(display: MatchDisplay) -> Screen:
    pages = {Page.SPECIAL: _special, Page.PREVIEW: _preview, Page.HINT: _hint}
    if display.step.page is Page.MORE:
        return Screen(display.heading(), board(display).rows)
    return pages.get(display.step.page, board)(display)


def choosing(display: MatchDisplay, played: Move, way_out: Button) -> Screen:
    """A past position with the move that was played there, and the buttons for another."""
    if display.step.page is Page.SPECIAL:
        return _special(display)
    rows = [*_placements(display), [*_other_moves(display), way_out]]
    position = position_of(display)
    picture = Drawing("jinme", partial(pictures.board, position, display.look, played=played))
    return Screen("", rows, [picture], diagram(position, display.language))


def refused(display: MatchDisplay, refusal: Asymmetric) -> Screen:
    draw = partial(pictures.refused, position_of(display), refusal, display.look)
    return Screen(explain(refusal, display.language), drawings=[Drawing("refused", draw)])


def _moves(display: MatchDisplay) -> list[Move]:
    return [move for move in display.moves if isinstance(move, Move)]


def _tap(display: MatchDisplay, move: Move) -> Control:
    return display.control(Action.TAP, move)


def _cells(
    display: MatchDisplay, choice: CellChoice, choose: Callable[[Cell], Control]
) -> list[Row]:
    return choice.buttons(display.step.narrowed, choose, display.narrowing, display.language)


def _placements(display: MatchDisplay) -> list[Row]:
    moves = {move.cells[0]: move for move in _moves(display) if move.verb == PLACE}
    return _cells(display, CellChoice([*moves]), lambda cell: _tap(display, moves[cell]))


def _other_moves(display: MatchDisplay) -> list[Button]:
    language, moves = display.language, _moves(display)
    others = [
        Button(narration.move_name(m, language), _tap(display, m)) for m in moves if not m.cells
    ]
    if moves and (verbs := position_of(display).special_verbs):
        label = language.say(button_for(verbs))
        others.insert(0, display.button(label, Action.SPECIAL, verbs[0], Tone.MAIN))
    return others


def _buttons(display: MatchDisplay) -> list[Button]:
    """The rarest come last."""
    return [
        *_other_moves(display),
        *buttons.answers(display),
        *buttons.open_board(display),
        *buttons.next_game(display),
        explore_button(display),
        *buttons.offered(display, Act.OFFER_ENDING, Act.ASK_TAKEBACK, Act.GIVE_UP),
    ]


def _special(display: MatchDisplay) -> Screen:
    """Asks for a special move's first cell, or for the second once that is picked."""
    position, language = position_of(display), display.language
    twist, first = _special_begun(position, display.step.subject)
    verb, index = twist.name, int(first is not None)
    specials = [move for move in _moves(display) if move.verb == verb]
    moves = {move.cells[index]: move for move in specials if first in (None, move.cells[0])}
    cells = [cell for cell in position.board.cells if cell in moves]
    choice = CellChoice(cells)
    if first and cells:
        firsts = {move.cells[0] for move in specials}
        before = CellChoice([cell for cell in position.board.cells if cell in firsts])
        choice = before.followed_by(first, cells)
    if index + 1 < twist.special_cells:
        rows = _cells(display, choice, lambda c: display.control(Action.SPECIAL, f"{verb} {c}"))
    else:
        rows = _cells(display, choice, lambda cell: _tap(display, moves[cell]))
    if first:
        others = [display.button(language.say("Another stone"), Action.SPECIAL, verb)]
    else:
        others = [
            display.button(language.say(SPECIALS[other].short), Action.SPECIAL, other)
            for other in position.special_verbs
            if other != verb
        ]
    others.append(replace(buttons.back(display), label=language.say("Cancel")))
    offered = sum(cell.bit for cell in cells)
    caption = language.say(SPECIALS[verb].button)
    draw = partial(
        pictures.board, position, display.look, selected=first, offered=offered, caption=caption
    )
    return Screen(
        display.heading(),
        [*rows, others],
        [Drawing("jinme", draw)],
        diagram(position, language),
        prompt=language.say(SPECIALS[verb].prompts[index], first=first),
    )


def _special_begun(position: Position, subject: str) -> tuple[Twist, Cell | None]:
    """From `move` or `move e5`. A control from before twists could be combined has no verb."""
    words = subject.split()
    twist = next((t for t in position.twists if t.name in words), position.twists[0])
    return twist, position.board.by_name.get(words[-1]) if words else None


def _preview(display: MatchDisplay) -> Screen:
    position, language = position_of(display), display.language
    move = position.parse(display.step.subject)
    after, name = position.play(move), narration.move_name(move, language)
    tapped = [] if move.cells else [buttons.tapped(display, name)]  # its button was on this line
    return Screen(
        display.heading(),
        buttons.play_or_back(display, *tapped),
        [Drawing("preview", partial(pictures.preview, position, move, display.look))],
        markup.lines(*narration.scores(after, display.names, language), diagram(after, language)),
        prompt=language.say("Your move: {move}?", move=name),
    )


def _hint(display: MatchDisplay) -> Screen:
    position, language = position_of(display), display.language
    line = [move for move in display.step.line if isinstance(move, Move)]
    advice = language.say("A good move: {move}", move=narration.move_name(line[0], language))
    caption = language.say("How the game might go on")
    return Screen(
        display.heading(),
        buttons.play_or_back(display),
        [Drawing("hint", partial(pictures.line, position, line, display.look, caption))],
        diagram(position, language),
        prompt=markup.lines(advice, lines.what_may_follow(position, line, language)),
    )
