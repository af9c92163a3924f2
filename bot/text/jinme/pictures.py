"""The words in Jinmetori's pictures, and their alt text."""

from bot.rules.game import Happening, Outcome
from bot.rules.jinme import PASS, SWAP, Cell, Colour, Move, Position
from bot.rules.jinme.refusals import Asymmetric
from bot.text.jinme.diagram import (
    cell_names,
    choices,
    colour_name,
    contents,
    last_move,
    targets,
    turn,
)
from bot.text.language import Language


def winner(position: Position, outcome: Outcome | None) -> Colour | None:
    winners = outcome.winners if outcome else ()
    return position.colour_of(winners[0]) if len(winners) == 1 else None


def status(
    position: Position,
    language: Language,
    outcome: Outcome | None,
    suggested: Move | None,
    selected: Cell | None,
) -> str:
    """The line under the board."""
    if selected:
        return language.say("Where should the stone on {cell} go?", cell=selected)
    if suggested:
        return language.say("Suggested move: {move}.", move=suggested)
    if outcome:
        return _result(position, outcome, language)
    unseen = position.last is not None and position.last.move in (PASS, SWAP)
    return language.sentences(
        last_move(position, language) if unseen else "", turn(position, language)
    )


def _result(position: Position, outcome: Outcome, language: Language) -> str:
    say = language.say
    if outcome.places is None:
        return say("The game ends with no winner.")
    if (won := winner(position, outcome)) is None:
        return say("It's a draw.")
    colour, verdict = colour_name(won, language), position.verdict
    if outcome.cause and outcome.cause.what is Happening.TIMEOUT:
        return say("{colour} wins on time.", colour=colour)
    if outcome.cause or verdict is None:
        return say("{colour} wins by resignation.", colour=colour)
    if verdict.areas:
        high, low = sorted(verdict.areas, reverse=True)
        return say(
            "{colour} wins the tie-break, {high} to {low}.", colour=colour, high=high, low=low
        )
    if verdict.reason == "white":
        return say("The scores are equal, so White wins.")
    high, low = sorted(position.scores, reverse=True)
    return say("{colour} wins, {high} to {low}.", colour=colour, high=high, low=low)


def board_alt(
    position: Position,
    language: Language,
    outcome: Outcome | None,
    suggested: Move | None,
    selected: Cell | None,
    caption: str | None,
) -> str:
    """What matters most comes first, in case a translation or a caption makes it too long."""
    options = "" if outcome else choices(position, language)
    if selected:
        cells = cell_names(position.board, targets(position, selected), language)
        options = language.say("It can go to {cells}.", cells=cells)
    return language.sentences(
        language.say("Jinmetori on the {board} board.", board=position.board.name),
        caption or "",
        last_move(position, language),
        _result(position, outcome, language) if outcome else turn(position, language),
        status(position, language, outcome, suggested, selected) if suggested or selected else "",
        options,
        *contents(position, language),
    )


def refusal_caption(refusal: Asymmetric, language: Language) -> str:
    if refusal.symmetry == "point":
        return language.say("With {cell}, no half turn fits this shape.", cell=refusal.cell)
    return language.say("With {cell}, this shape has no mirror line.", cell=refusal.cell)


def refusal_alt(position: Position, refusal: Asymmetric, language: Language) -> str:
    cells = cell_names(position.board, refusal.shape, language)
    return language.sentences(
        language.say("The territory would be {cells}.", cells=cells),
        refusal_caption(refusal, language),
    )


def figure_caption(symmetry: str, language: Language) -> str:
    if symmetry == "point":
        return language.say("Half turn only")
    return language.say("Mirror line only")


def figure_alt(symmetry: str, language: Language) -> str:
    say = language.say
    return language.sentences(
        say("On the left, a Y-shaped territory with a mirror line down its middle."),
        say("On the right, a zigzag that looks the same after a half turn but has no mirror line."),
        say("Only the right one is legal.")
        if symmetry == "point"
        else say("Only the left one is legal."),
    )
