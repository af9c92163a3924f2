"""The picture of a position, and of a placement that was refused in it."""

from bot.render.jinme import frame, marks, stones
from bot.render.jinme.lines import draw_arrow, draw_symmetry
from bot.render.jinme.painter import Painter
from bot.render.jinme.stones import Finish
from bot.render.look import Look
from bot.render.palette import Ink, Tone
from bot.render.picture import Picture
from bot.rules.game import Outcome
from bot.rules.jinme import Cell, Cells, Colour, Move, Position
from bot.rules.jinme.refusals import Asymmetric
from bot.text.jinme import pictures as text
from bot.text.jinme.diagram import targets


def board(
    position: Position,
    look: Look,
    outcome: Outcome | None = None,
    *,
    suggested: Move | None = None,
    selected: Cell | None = None,
    caption: str | None = None,
) -> Picture:
    """The position, with a move that is `suggested`, or with a stone `selected` to be moved."""
    if outcome is None and position.places:
        outcome = Outcome(position.places)
    painter = frame.empty_board(position.board, with_cards=True)
    winner = text.winner(position, outcome)
    for colour in Colour:
        lit = colour is (winner if outcome else position.mover)
        frame.card(painter.canvas, position, colour, look, lit, crowned=colour is winner)

    shown = [_explaining_the_score(position, colour, outcome) for colour in Colour]
    if outcome and outcome.cause is None and winner is not None:
        _decided_stones(painter, position, winner, shown)
    else:
        for colour in Colour:
            painter.territories(colour, sum(position.standings[colour].territories))
    _special_stones(painter, position)
    if outcome is None:
        _choices(painter, position, selected, hidden=suggested.bits if suggested else 0)
    _last_move(painter, position)
    if suggested:
        painter.marked |= suggested.bits
    for colour in Colour:
        _symmetries(painter, position, colour, shown[colour])
    for colour in Colour:
        for territory in shown[colour]:
            painter.area(colour, territory, position.stones.area(territory))
    if suggested:
        _suggestion(painter, position, suggested)
    if selected:
        painter.stamp(marks.ring(painter.pitch, Ink.GREEN), selected.bit)

    line = text.status(position, look.language, outcome, suggested, selected)
    frame.footer(painter.canvas, caption or line)
    alt = text.board_alt(position, look.language, outcome, suggested, selected, caption)
    return painter.finish().picture(look.theme, alt)


def refused(position: Position, refusal: Asymmetric, look: Look) -> Picture:
    """The shape that the move would have made, with every other stone small."""
    mover = position.mover or Colour.BLACK
    painter = frame.empty_board(position.board, with_cards=False)
    after = position.stones.toggled(mover, refusal.cell.bit | refusal.vacated)
    for colour in Colour:
        painter.pebbles(colour, after.of(colour) & ~refusal.shape)
    painter.territories(mover, refusal.shape, Finish.REFUSED)
    painter.small |= after.red & ~refusal.shape
    painter.mark(after.red & ~refusal.shape, stones.red_stone)
    painter.mark(after.red & refusal.shape, stones.red_stone, (mover,))
    painter.mark(refusal.vacated, marks.vacated, mover)
    if not refusal.vacated:
        painter.names(position.placements(mover), Tone.EDGE)
    painter.stamp(marks.verdict(round(0.62 * painter.pitch), allowed=False), refusal.cell.bit)
    frame.footer(painter.canvas, text.refusal_caption(refusal, look.language))
    return painter.finish().picture(look.theme, text.refusal_alt(position, refusal, look.language))


def _explaining_the_score(
    position: Position, colour: Colour, outcome: Outcome | None
) -> tuple[Cells, ...]:
    """The scoring territories, and the one that broke a tie."""
    tie_breaker = _tie_breaker(position, colour) if outcome and not outcome.cause else ()
    return tuple(dict.fromkeys(position.standings[colour].scoring + tie_breaker))


def _tie_breaker(position: Position, colour: Colour) -> tuple[Cells, ...]:
    verdict = position.verdict
    if verdict is None or verdict.areas is None:
        return ()
    return position.standings[colour].territories[verdict.place :][:1]


def _decided_stones(
    painter: Painter, position: Position, winner: Colour, shown: list[tuple[Cells, ...]]
) -> None:
    """Gilds what won the game, and shrinks what played no part."""
    winning = sum(_tie_breaker(position, winner) or shown[winner])
    for colour in Colour:
        counting = sum(shown[colour] if winning else position.standings[colour].territories)
        painter.pebbles(colour, position.stones.of(colour) & ~counting)
        painter.territories(colour, counting & ~winning if colour is winner else counting)
    painter.territories(winner, winning, Finish.WINNING)
    if winning:
        painter.small |= position.stones.red & ~sum(shown[0]) & ~sum(shown[1])


def _special_stones(painter: Painter, position: Position) -> None:
    for cell in position.board.cells_in(position.stones.red):
        counting = (colour for colour in Colour if cell.bit & painter.drawn[colour])
        painter.mark(cell.bit, stones.red_stone, tuple(counting))
    for colour in Colour:
        doubles = position.stones.double & position.stones.of(colour)
        painter.mark(doubles, stones.double_stone, colour)


def _choices(painter: Painter, position: Position, selected: Cell | None, hidden: Cells) -> None:
    """Names each cell that the mover's moves can name, and crosses out the other empty ones."""
    if (mover := position.mover) is None:
        return
    playable, by_special = position.placements(mover), 0
    if selected:
        playable, by_special = targets(position, selected), selected.bit
    else:
        for special in position.twist.specials(position, mover):
            by_special |= special.cells[0].bit
    barred = position.empty & ~playable & ~hidden
    painter.names(playable & ~hidden, Tone.LABEL)
    painter.stamp(marks.cross(painter.pitch), barred & ~by_special)
    painter.stamp(marks.cross(painter.pitch), barred & by_special, drop=0.23 * painter.pitch)
    painter.names(barred & by_special, Tone.EDGE, scale=0.8, drop=-0.1 * painter.pitch)
    on_stone = Tone.SHADE if mover is Colour.BLACK else Tone.LABEL
    painter.names(by_special & ~position.empty, on_stone, scale=0.8)


def _last_move(painter: Painter, position: Position) -> None:
    if position.last is None or not position.last.move.cells:
        return
    colour, move = position.last.colour, position.last.move
    if gone := move.bits & position.empty:
        painter.stamp(marks.vacated(painter.pitch, colour), gone)
    if placed := move.bits ^ gone:
        crowded = bool(placed & (painter.written | painter.marked))
        painter.mark(placed, marks.last_move, colour, crowded)


def _symmetries(
    painter: Painter, position: Position, colour: Colour, shown: tuple[Cells, ...]
) -> None:
    """One line or centre for the scoring territories if they must share it, else one each."""
    together = position.standings[colour].scoring if position.rules.scoring == "union" else ()
    for cells in (sum(together), *(territory for territory in shown if territory not in together)):
        if cells:
            draw_symmetry(painter, position.rules.symmetry, colour, cells)


def _suggestion(painter: Painter, position: Position, move: Move) -> None:
    if len(move.cells) == 2:
        draw_arrow(painter, *move.cells, Ink.GREEN)
    for cell in move.cells:
        if cell.bit & position.empty:
            painter.stamp(marks.suggestion(painter.pitch, cell.name), cell.bit)
        else:
            painter.stamp(marks.ring(painter.pitch, Ink.GREEN), cell.bit)
