"""The Jinmetori board, and the private steps of a special move."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from bot.render import jinme as pictures
from bot.rules.jinme import PLACE, Cell, Move, Position
from bot.rules.jinme.refusals import Asymmetric
from bot.text import markup
from bot.text.jinme import narration
from bot.text.jinme.diagram import diagram
from bot.text.jinme.specials import SPECIALS
from bot.text.language import Language
from bot.text.refusals import explain
from cogs.screens import status
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import MENU_CHOICES, Button, Choice, Drawing, Menu, Screen, Tone, chunks

_MOST_MENUS = 4  # the fifth row is for buttons


def position_of(display: MatchDisplay) -> Position:
    assert isinstance(display.game.position, Position)
    return display.game.position


def board(display: MatchDisplay) -> Screen:
    position, language, match = position_of(display), display.language, display.match
    in_words = diagram(position, language)
    text = markup.lines(
        display.heading(status.variant(display)),
        *narration.scores(position, display.names, language),
        narration.latest_moves(display.game, position, display.names, language),
        status.takeback(display),
        status.turn(display),
        status.result(display, narration.verdict(position, language)),
        status.trouble(display),
        in_words if display.text_mode else "",
    )
    stand_in = "" if display.text_mode else in_words
    if not match.is_open:
        review = display.button(language.say("Review"), Action.REVIEW)
        return Screen(text, [[*status.afterwards(display), review]], [display.picture], stand_in)
    moves = () if match.level_to_move else position.legal_moves
    placements = [move.cells[0] for move in moves if move.verb == PLACE]
    menus = cell_menus(placements, partial(display.control, Action.MOVE), language)
    return Screen(text, [*menus, _buttons(display)], [display.picture], stand_in)


def cell_menus(
    cells: Sequence[Cell],
    control: Callable[[str], Control],
    language: Language,
    value: Callable[[Cell], str] = str,
) -> list[Menu]:
    """Menus of whole rows, if those fit. `control` gets what tells the menus apart."""
    parts: list[Sequence[Cell]] = []
    for _, grouped in groupby(cells, key=lambda cell: cell.y):
        row = list(grouped)
        if parts and len(parts[-1]) + len(row) <= MENU_CHOICES:
            parts[-1] = [*parts[-1], *row]
        else:
            parts.append(row)
    if len(parts) > _MOST_MENUS:
        parts = chunks(cells, MENU_CHOICES)
    return [
        Menu(
            language.say("Choose a cell: {cells}", cells=_span(part)),
            control(str(index)),
            [Choice(cell.name, value(cell)) for cell in part],
        )
        for index, part in enumerate(parts)
    ]


def _span(cells: Sequence[Cell]) -> str:
    return f"{cells[0]}–{cells[-1]}" if len(cells) > 1 else cells[0].name


def _buttons(display: MatchDisplay) -> list[Button]:
    language, match = display.language, display.match
    say, buttons = language.say, []
    moves = () if match.level_to_move else position_of(display).legal_moves
    for verb in dict.fromkeys(move.verb for move in moves if move.verb in SPECIALS):
        buttons.append(display.button(say(SPECIALS[verb].button), Action.SPECIAL, tone=Tone.MAIN))
    for move in moves:
        if not move.cells:
            buttons.append(display.button(narration.move_name(move, language), Action.MOVE, move))
    if match.takeback_asked_by is not None:
        buttons.append(
            display.button(say("Allow takeback"), Action.ANSWER_TAKEBACK, "yes", Tone.GOOD)
        )
        buttons.append(display.button(say("Refuse takeback"), Action.ANSWER_TAKEBACK, "no"))
    elif display.game.plies:
        buttons.append(display.button(say("Takeback"), Action.ASK_TAKEBACK))
    return [*buttons, display.button(say("Resign"), Action.ASK_GIVE_UP, tone=Tone.GRAVE)]


def special(display: MatchDisplay, picked: Cell | None) -> Screen:
    """Asks for a special move's first cell, or for the second once that is picked."""
    position, language = position_of(display), display.language
    verb, step = position.twist.name, int(picked is not None)
    moves = {
        move.cells[step]: move
        for move in position.legal_moves
        if move.verb == verb and picked in (None, move.cells[0])
    }
    cells = [cell for cell in position.board.cells if cell in moves]
    if step + 1 < position.twist.special_cells:
        menus = cell_menus(cells, partial(display.control, Action.SPECIAL), language)
    else:
        control = partial(display.control, Action.MOVE)
        menus = cell_menus(cells, control, language, lambda cell: str(moves[cell]))
    buttons = [display.button(language.say("Back"), Action.SPECIAL)] if picked else []
    buttons.append(display.button(language.say("Cancel"), Action.DISMISS))
    picture = Drawing("jinme", partial(pictures.board, position, display.look, selected=picked))
    prompt = language.say(SPECIALS[verb].prompts[step], first=picked)
    return Screen(prompt, [*menus, buttons], [picture], diagram(position, language))


def refused(display: MatchDisplay, refusal: Asymmetric) -> Screen:
    picture = Drawing(
        "refused", partial(pictures.refused, position_of(display), refusal, display.look)
    )
    return Screen(explain(refusal, display.language), drawings=[picture])


def hint(display: MatchDisplay, move: Move) -> Screen:
    position, language = position_of(display), display.language
    picture = Drawing("hint", partial(pictures.board, position, display.look, suggested=move))
    text = language.say("A good move: {move}", move=narration.move_name(move, language))
    return Screen(text, drawings=[picture])
