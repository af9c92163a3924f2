"""Jinmetori in frames: the empty board, a position, and what the mover may do."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import hypot, sqrt

from bot.rules.game import GameView, Outcome, Ply
from bot.rules.jinme import PLACE, SWAP, Board, Cells, Colour, Move, Position
from bot.rules.jinme.board import SQUARES
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.jinme.twists.red import RedStones
from bot.rules.refusals import Refusal
from bot.scenes.jinme import Axis, Choices, Scene, choices_of, numbers_of, refusal_scene, scene_of
from bot.text import page
from bot.text.games import JinmeNames
from bot.text.jinme import diagram, lines, narration, pictures
from bot.text.jinme.diagram import specials_in_brief, specials_left
from bot.text.jinme.specials import SPECIALS
from bot.text.language import Language
from bot.web.frames.encoding import Data

NAMES = JinmeNames()
_COLOURS = "black", "white"


def setup(view: Position, language: Language) -> Data:
    return {"grid": grid(view.board), "words": page.jinme(language)}


def grid(board: Board) -> Data:
    rows = [[(cell.name, *_plane(board, cell.x, cell.y)) for cell in row] for row in board.rows]
    return {
        "sides": 4 if board.lattice is SQUARES else 6,
        "rows": [row for row in rows if row],
        "holes": [_plane(board, cell.x, cell.y) for cell in board.whole.cells_in(board.holes)],
    }


def position(view: Position, outcome: Outcome | None, language: Language) -> Data:
    return {"cards": _cards(view, outcome, language), "scene": shared_scene(view, outcome)}


def earlier(game: GameView, plies: int, language: Language) -> Data:
    then = game.own.opening
    for played in game.plies[:plies]:
        assert isinstance(played.move, Move)
        then = then.play(played.move)
    return position(then, None, language)


def turn(view: Position, language: Language) -> Data:
    assert view.mover is not None
    stone = _COLOURS[view.mover]
    moves = [move for move in view.legal_moves if move.verb != PLACE]
    by_verb = {verb: [move for move in moves if move.verb == verb] for verb in SPECIALS}
    return {
        "stone": stone,
        "cells": _names(view.board, view.placements(view.mover)),
        "specials": [_special(ways, stone, language) for ways in by_verb.values() if ways],
        "choices": [
            {"move": str(move), "label": narration.move_name(move, language)}
            for move in moves
            if not move.cells
        ],
    }


def ply(view: Position, number: int, ply: Ply, names: Sequence[str], language: Language) -> Data:
    """The move with that index in the list of moves."""
    move = ply.move
    assert isinstance(move, Move)
    # The first stone is Black's even if its player has since swapped.
    colour = Colour.BLACK if number == 0 else view.colour_of(ply.seat)
    chip = "" if move == SWAP else "red" if move.verb == RedStones.name else _COLOURS[colour]
    label = str(move) if len(move.cells) == 2 else narration.move_name(move, language)
    return {"parts": [(chip, label)], "told": narration.told_move(move, names[ply.seat], language)}


def move_name(move: Move, language: Language) -> str:
    return narration.move_name(move, language)


def preview(view: Position, move: Move, language: Language) -> Data:
    after = view.play(move)
    outcome = Outcome(after.places) if after.places else None
    scene = _scene(view.board, scene_of(after, outcome, move.bits), choices_of(after))
    question = language.say("Your move: {move}?", move=narration.move_name(move, language))
    return {
        "text": language.sentences(question, pictures.now(after, language, outcome)),
        "position": {"cards": _cards(after, outcome, language), "scene": scene | {"placed": ()}},
    }


def hint(view: Position, line: Sequence[Move], language: Language) -> Data:
    end = reduce(Position.play, line, view)
    scene = _scene(view.board, scene_of(end, None, end.stones.occupied), Choices())
    numbers = {cell.name: number for cell, number in numbers_of(line).items()}
    scene |= {"numbers": numbers, "placed": (), "axes": (), "areas": ()}
    advice = language.say("A good move: {move}", move=narration.move_name(line[0], language))
    return {
        "text": f"{advice}\n{lines.what_may_follow(view, line, language)}".strip(),
        "position": {"cards": _cards(view, None, language), "scene": scene},
    }


def refusal(view: Position, refused: Refusal, language: Language) -> Data:
    """What there is to draw of why a move is illegal."""
    if not isinstance(refused, Asymmetric):
        return {}
    choices = choices_of(view, hidden=refused.cell.bit)
    scene = _scene(view.board, refusal_scene(view, refused), choices)
    scene["refused"] = refused.cell.name
    return {"position": {"cards": _cards(view, None, language), "scene": scene}}


def notice(view: Position, language: Language) -> str:
    """Why the same player is to move again, if they are."""
    is_again = view.last and (view.last.kept_turn or view.last.skipped)
    return diagram.turn(view, language) if is_again else ""


def verdict(view: Position, language: Language) -> str:
    return narration.verdict(view, language)


def _special(moves: Sequence[Move], stone: str, language: Language) -> Data:
    """The moves have one verb. The page fills in the cells that the words name."""
    words, blanks = SPECIALS[moves[0].verb], {"first": "{first}", "last": "{last}"}
    return {
        "label": language.say(words.button),
        "short": language.say(words.short or words.button),
        "name": language.say(words.name, **blanks),
        "prompts": [language.say(prompt, **blanks) for prompt in words.prompts],
        "stone": "red" if moves[0].verb == RedStones.name else stone,
        "moves": {str(move): [cell.name for cell in move.cells] for move in moves},
    }


def _cards(view: Position, outcome: Outcome | None, language: Language) -> list[Data]:
    cards: list[Data] = []
    for colour in Colour:
        seat, crowned = view.seat_of(colour), colour is pictures.winner(view, outcome)
        cards.append(
            {
                "seat": seat,
                "stone": _COLOURS[colour],
                "score": str(view.standings[colour].score).replace("-", "−"),
                **_note(view, colour, outcome, language),
                "lit": crowned if outcome else colour is view.mover,
                "crowned": crowned,
            }
        )
    return cards


def _note(view: Position, colour: Colour, outcome: Outcome | None, language: Language) -> Data:
    """Several specials are counted in signs, which a screen reader gets in words."""
    forfeit = pictures.forfeit(outcome, view.seat_of(colour), language)
    komi = pictures.komi(view, colour, language)
    in_words = " · ".join(filter(None, (forfeit or specials_left(view, colour, language), komi)))
    if forfeit or len(view.specials_left(colour)) < 2:
        return {"note": in_words}
    return {
        "note": f"{specials_in_brief(view, colour, language)}\n{komi}".strip(),
        "said": in_words,
    }


@lru_cache(maxsize=256)
def shared_scene(view: Position, outcome: Outcome | None) -> Data:
    """It has no words in it, so that one serves all of a game's viewers."""
    return _scene(view.board, scene_of(view, outcome), Choices() if outcome else choices_of(view))


def _scene(board: Board, scene: Scene, choices: Choices) -> Data:
    stones = scene.stones
    by_colour = {"black": stones.black, "white": stones.white, "red": stones.red}
    return {
        "stones": {cell: c for c, cells in by_colour.items() for cell in _names(board, cells)},
        "shapes": [
            {"colour": _COLOURS[colour], "cells": _names(board, cells), "outline": outline.value}
            for colour, cells, outline in scene.shapes
        ],
        "small": _names(board, scene.small),
        "double": _names(board, stones.double),
        "axes": [_axis(board, colour, axis) for colour, axis in scene.axes],
        "areas": [
            {"colour": _COLOURS[colour], "cells": _names(board, cells), "area": stones.area(cells)}
            for colour, cells, _ in scene.scoring
        ],
        "placed": _names(board, scene.placed),
        "vacated": _names(board, scene.vacated),
        "lastColour": _COLOURS[scene.last_colour],
        "named": _names(board, choices.named & ~stones.occupied),
        "barred": _names(board, choices.barred),
    }


def _axis(board: Board, colour: Colour, axis: Axis) -> Data:
    along = None
    if axis.along:
        x, y = _plane(board, *axis.along)
        along = round(x / hypot(x, y), 3), round(y / hypot(x, y), 3)
    return {
        "colour": _COLOURS[colour],
        "cells": _names(board, axis.cells),
        "through": _plane(board, *axis.through),
        "along": along,
    }


def _plane(board: Board, x: float, y: float) -> tuple[float, float]:
    """A point of the board on the page, where neighbouring cells are 1 apart."""
    return (x, y) if board.lattice is SQUARES else (x + y / 2, round(y * sqrt(3) / 2, 3))


@lru_cache(maxsize=8192)
def _names(board: Board, cells: Cells) -> tuple[str, ...]:
    return tuple(cell.name for cell in board.cells_in(cells))
