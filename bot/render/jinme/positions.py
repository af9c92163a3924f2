"""The pictures of a position: as it is, after a move or a line of them, and after a refusal."""

from collections.abc import Sequence
from itertools import accumulate

from bot.render.jinme import marks, surround
from bot.render.jinme.lines import draw_arrow, draw_scores
from bot.render.jinme.painter import Painter
from bot.render.look import Look
from bot.render.palette import Ink, Tone
from bot.render.picture import Picture
from bot.rules.game import Outcome
from bot.rules.jinme import Cell, Cells, Move, Position
from bot.rules.jinme.refusals import Asymmetric
from bot.scenes.jinme import choices_of, numbers_of, refusal_scene, scene_of
from bot.text.jinme import pictures as text
from bot.text.jinme.diagram import targets


def board(
    position: Position,
    look: Look,
    outcome: Outcome | None = None,
    *,
    suggested: Move | None = None,
    played: Move | None = None,
    selected: Cell | None = None,
    offered: Cells | None = None,
    caption: str | None = None,
) -> Picture:
    """The position, with the cells named that the mover may choose, or else those `offered`.

    It can mark a `suggested` move beside the one that was `played`, or a stone `selected` to move.
    """
    outcome, language = outcome or _outcome(position), look.language
    if selected and offered is None:
        offered = targets(position, selected)
    moves = [(move, ink) for move, ink in ((played, Ink.RED), (suggested, Ink.GREEN)) if move]
    covered = sum({cell.bit for move, _ in moves for cell in move.cells})

    scene = scene_of(position, outcome)
    painter = surround.with_stones(position, scene, look, outcome)
    if outcome is None:
        named = (offered or 0) | selected.bit if selected else offered
        painter.choices(scene, choices_of(position, named, hidden=covered))
    painter.last_move(scene)
    painter.marked |= covered
    draw_scores(painter, scene)
    for move, ink in moves:
        _unplayed_move(painter, position, move, ink)
    if selected:
        painter.stamp(marks.ring(painter.pitch, Ink.GREEN), selected.bit)

    remark = text.remark(language, suggested, played, selected)
    surround.footer(painter.canvas, caption or remark or text.status(position, language, outcome))
    options = text.options(position, language, offered, selected)
    alt = text.board_alt(position, language, outcome, caption or "", remark, options)
    return painter.finish().picture(look.theme, alt)


def preview(position: Position, move: Move, look: Look) -> Picture:
    """The position after a legal move that is yet to be confirmed."""
    after, language = position.play(move), look.language
    outcome = _outcome(after)
    scene = scene_of(after, outcome, full_size=move.bits)
    painter = surround.with_stones(after, scene, look, outcome)
    painter.choices(scene, choices_of(after, hidden=move.bits))
    painter.marked |= move.bits
    draw_scores(painter, scene)
    if len(move.cells) == 2:
        draw_arrow(painter, *move.cells, Ink.GREEN)
    for cell in move.cells:
        face = _face(after, cell)
        painter.stamp(marks.previewed_cell(painter.pitch, cell.name, face), cell.bit)
    heading = text.preview(move, language)
    surround.footer(painter.canvas, language.sentences(heading, text.now(after, language, outcome)))
    alt = text.board_alt(after, language, outcome, heading, "", text.options(after, language))
    return painter.finish().picture(look.theme, alt)


def line(
    position: Position, moves: Sequence[Move], look: Look, caption: str | None = None
) -> Picture:
    """The position after legal moves, each numbered on its cell."""
    steps = list(accumulate(moves, Position.play, initial=position))
    end, language = steps[-1], look.language
    outcome = _outcome(end)
    scene = scene_of(end, outcome, full_size=end.stones.occupied)
    painter = surround.with_stones(end, scene, look, outcome)
    for cell, number in numbers_of(moves).items():
        painter.stamp(marks.numbered(painter.pitch, number, cell.name, _face(end, cell)), cell.bit)
    surround.footer(painter.canvas, caption or text.now(end, language, outcome))
    told = language.sentences(caption or "", text.numbered_moves(steps[1:], language))
    return painter.finish().picture(look.theme, text.board_alt(end, language, outcome, told))


def refused(position: Position, refusal: Asymmetric, look: Look) -> Picture:
    """The shape that the move would have made, with every other stone small."""
    scene = refusal_scene(position, refusal)
    painter = surround.empty_board(position.board, with_cards=False)
    painter.stones(scene)
    painter.last_move(scene)
    if not refusal.vacated:
        painter.names(position.placements(scene.last_colour), Tone.EDGE)
    painter.stamp(marks.tick_or_cross(round(0.62 * painter.pitch), allowed=False), refusal.cell.bit)
    surround.footer(painter.canvas, text.refusal_caption(refusal, look.language))
    return painter.finish().picture(look.theme, text.refusal_alt(position, refusal, look.language))


def _outcome(position: Position) -> Outcome | None:
    return Outcome(position.places) if position.places else None


def _face(position: Position, cell: Cell) -> marks.Face:
    """What a label on the cell is written on."""
    if cell.bit & position.stones.red:
        return Ink.RED, Tone.WHITE
    if cell.bit & position.stones.black:
        return Tone.BACKDROP, Tone.WHITE
    return Tone.WHITE if cell.bit & position.stones.white else Tone.CELL, Tone.BLACK


def _unplayed_move(painter: Painter, position: Position, move: Move, ink: Ink) -> None:
    if len(move.cells) == 2:
        draw_arrow(painter, *move.cells, ink)
    square = ink is Ink.RED  # The two kinds must differ in more than colour.
    for cell in move.cells:
        if cell.bit & position.empty:
            painter.stamp(marks.unplayed_move(painter.pitch, cell.name, ink, square), cell.bit)
        else:
            painter.stamp(marks.ring(painter.pitch, ink, square), cell.bit)
