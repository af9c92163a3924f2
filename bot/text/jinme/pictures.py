"""The words in Jinmetori's pictures, and their alt text."""

from collections.abc import Sequence

from bot.rules.game import Happening, Outcome
from bot.rules.jinme import PASS, SWAP, Cell, Cells, Colour, Move, Position
from bot.rules.jinme.refusals import Asymmetric
from bot.text import terms
from bot.text.jinme.diagram import (
    cell_names,
    choices,
    colour_name,
    contents,
    last_move,
    turn,
)
from bot.text.language import Language

_OUT_OF_TIME = (Happening.TIMEOUT, Happening.FORFEIT)


def winner(position: Position, outcome: Outcome | None) -> Colour | None:
    winners = outcome.winners if outcome else ()
    return position.colour_of(winners[0]) if len(winners) == 1 else None


def komi(position: Position, colour: Colour, language: Language) -> str:
    points = position.standings[colour].komi
    return terms.term("komi", points, language).name if points else ""


def forfeit(outcome: Outcome | None, seat: int, language: Language) -> str:
    """For the card of a player who lost off the board, whatever the score."""
    if not outcome or not outcome.cause or outcome.cause.seat != seat:
        return ""
    if outcome.cause.what in _OUT_OF_TIME:
        return language.say("Out of time")
    return language.say("Resigned")


def remark(
    language: Language, suggested: Move | None, played: Move | None, selected: Cell | None
) -> str:
    """What the marks on the board mean; empty if there are none."""
    say = language.say
    if selected:
        return say("Where should the stone on {cell} go?", cell=selected)
    if played:
        better = say("● Better: {move}.", move=suggested) if suggested else ""
        return language.sentences(say("■ Played: {move}.", move=played), better)
    return say("Suggested move: {move}.", move=suggested) if suggested else ""


def preview(move: Move, language: Language) -> str:
    return language.say("Preview: {move}.", move=move)


def numbered_moves(steps: Sequence[Position], language: Language) -> str:
    """The moves that led to each of the positions."""
    lasts = [step.last for step in steps if step.last]
    moves = [
        f"{number}. {colour_name(last.colour, language)} {last.move}"
        for number, last in enumerate(lasts, 1)
    ]
    return language.say("Numbered moves: {moves}.", moves=language.listing(moves)) if moves else ""


def now(position: Position, language: Language, outcome: Outcome | None) -> str:
    return _result(position, outcome, language) if outcome else turn(position, language)


def status(position: Position, language: Language, outcome: Outcome | None) -> str:
    """The line under the board."""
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
    if outcome.is_ruled:
        return say("{colour} is awarded the game.", colour=colour)
    if outcome.cause and outcome.cause.what in _OUT_OF_TIME:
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


def options(
    position: Position,
    language: Language,
    offered: Cells | None = None,
    selected: Cell | None = None,
) -> str:
    """The cells that the picture names."""
    if offered is None:
        return choices(position, language)
    if not offered:
        return ""
    cells = cell_names(position.board, offered, language)
    if selected:
        return language.say("It can go to {cells}.", cells=cells)
    return language.say("Choose from {cells}.", cells=cells)


def board_alt(
    position: Position,
    language: Language,
    outcome: Outcome | None,
    caption: str,
    remark: str = "",
    options: str = "",
) -> str:
    """What matters most comes first, in case a translation or a caption makes it too long."""
    say, points = language.say, position.rules.komi
    return language.sentences(
        say("Jinmetori on the {board} board.", board=position.board.name),
        caption,
        last_move(position, language),
        now(position, language, outcome),
        remark,
        "" if outcome else options,
        say("White's score includes komi of {komi}.", komi=terms.signed(points)) if points else "",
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
