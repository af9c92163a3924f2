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
from cogs.screens.screen import MENU_CHOICES, Button, Choice, Drawing, Menu, Screen, Tone, chunks
from cogs.screens.stage import Stage

_MOST_MENUS = 4  # the fifth row is for buttons


def position_of(stage: Stage) -> Position:
    assert isinstance(stage.game.position, Position)
    return stage.game.position


def board(stage: Stage) -> Screen:
    position, language, match = position_of(stage), stage.language, stage.match
    in_words = diagram(position, language)
    text = markup.lines(
        stage.heading(status.variant(stage)),
        *narration.scores(position, stage.names, language),
        narration.latest_moves(stage.game, position, stage.names, language),
        status.takeback(stage),
        status.turn(stage),
        status.result(stage, narration.verdict(position, language)),
        status.trouble(stage),
        in_words if stage.text_mode else "",
    )
    stand_in = "" if stage.text_mode else in_words
    if not match.is_open:
        review = stage.button(language.say("Review"), Action.REVIEW)
        return Screen(text, [[*status.afterwards(stage), review]], [stage.picture], stand_in)
    moves = () if match.level_to_move else position.legal_moves
    placements = [move.cells[0] for move in moves if move.verb == PLACE]
    menus = cell_menus(placements, partial(stage.control, Action.MOVE), language)
    return Screen(text, [*menus, _buttons(stage)], [stage.picture], stand_in)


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


def _buttons(stage: Stage) -> list[Button]:
    language, match = stage.language, stage.match
    say, buttons = language.say, []
    moves = () if match.level_to_move else position_of(stage).legal_moves
    for verb in dict.fromkeys(move.verb for move in moves if move.verb in SPECIALS):
        buttons.append(stage.button(say(SPECIALS[verb].button), Action.SPECIAL, tone=Tone.MAIN))
    for move in moves:
        if not move.cells:
            buttons.append(stage.button(narration.move_name(move, language), Action.MOVE, move))
    if match.takeback_asked_by is not None:
        buttons.append(
            stage.button(say("Allow takeback"), Action.ANSWER_TAKEBACK, "yes", Tone.GOOD)
        )
        buttons.append(stage.button(say("Refuse takeback"), Action.ANSWER_TAKEBACK, "no"))
    elif stage.game.plies:
        buttons.append(stage.button(say("Takeback"), Action.ASK_TAKEBACK))
    return [*buttons, stage.button(say("Resign"), Action.ASK_GIVE_UP, tone=Tone.GRAVE)]


def special(stage: Stage, picked: Cell | None) -> Screen:
    """Asks for a special move's first cell, or for the second once that is picked."""
    position, language = position_of(stage), stage.language
    verb, step = position.twist.name, int(picked is not None)
    moves = {
        move.cells[step]: move
        for move in position.legal_moves
        if move.verb == verb and picked in (None, move.cells[0])
    }
    cells = [cell for cell in position.board.cells if cell in moves]
    if step + 1 < position.twist.special_cells:
        menus = cell_menus(cells, partial(stage.control, Action.SPECIAL), language)
    else:
        control = partial(stage.control, Action.MOVE)
        menus = cell_menus(cells, control, language, lambda cell: str(moves[cell]))
    buttons = [stage.button(language.say("Back"), Action.SPECIAL)] if picked else []
    buttons.append(stage.button(language.say("Cancel"), Action.DISMISS))
    picture = Drawing("jinme", partial(pictures.board, position, stage.look, selected=picked))
    prompt = language.say(SPECIALS[verb].prompts[step], first=picked)
    return Screen(prompt, [*menus, buttons], [picture], diagram(position, language))


def refused(stage: Stage, refusal: Asymmetric) -> Screen:
    picture = Drawing("refused", partial(pictures.refused, position_of(stage), refusal, stage.look))
    return Screen(explain(refusal, stage.language), drawings=[picture])


def hint(stage: Stage, move: Move) -> Screen:
    position, language = position_of(stage), stage.language
    picture = Drawing("hint", partial(pictures.board, position, stage.look, suggested=move))
    text = language.say("A good move: {move}", move=narration.move_name(move, language))
    return Screen(text, drawings=[picture])
