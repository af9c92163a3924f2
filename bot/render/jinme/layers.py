"""What the pictures of a position are built from, in the order in which it is laid on."""

from bot.render.jinme import frame, marks, stones
from bot.render.jinme.lines import draw_symmetry
from bot.render.jinme.painter import Painter
from bot.render.jinme.stones import Finish
from bot.render.look import Look
from bot.render.palette import Tone
from bot.rules.game import Outcome
from bot.rules.jinme import Cells, Colour, Position
from bot.text.jinme import pictures as text


def cards_and_stones(
    position: Position, look: Look, outcome: Outcome | None, full_size: Cells = 0
) -> Painter:
    """At the end, stones that played no part are small, unless they are to be `full_size`."""
    painter = frame.empty_board(position.board, with_cards=True)
    for colour in Colour:
        frame.card(painter.canvas, position, colour, look, outcome)
    winner = text.winner(position, outcome)
    if outcome and outcome.cause is None and winner is not None:
        shown = [_explaining_the_score(position, colour, outcome) for colour in Colour]
        _decided_stones(painter, position, winner, shown, full_size)
    else:
        for colour in Colour:
            painter.territories(colour, sum(position.standings[colour].territories))
    _special_stones(painter, position)
    return painter


def choices(painter: Painter, position: Position, offered: Cells | None, hidden: Cells) -> None:
    """Names each cell that the mover may choose, and crosses out the other empty ones."""
    if (mover := position.mover) is None:
        return
    by_special = 0
    if offered is None:
        offered = position.placements(mover)
        for special in position.twist.specials(position, mover):
            by_special |= special.cells[0].bit
    # Where the choice is among stones, an empty cell is not barred but beside the point.
    barred = 0 if offered and not offered & position.empty else position.empty & ~offered & ~hidden
    painter.names(offered & position.empty & ~hidden, Tone.LABEL)
    painter.stamp(marks.cross(painter.pitch), barred & ~by_special)
    painter.stamp(marks.cross(painter.pitch), barred & by_special, drop=0.23 * painter.pitch)
    painter.names(barred & by_special, Tone.EDGE, scale=0.8, drop=-0.1 * painter.pitch)
    for colour, tone in zip(Colour, (Tone.SHADE, Tone.LABEL), strict=True):
        painter.names((offered | by_special) & position.stones.of(colour), tone, scale=0.8)


def last_move(painter: Painter, position: Position) -> None:
    if position.last is None or not position.last.move.cells:
        return
    colour, move = position.last.colour, position.last.move
    if gone := move.bits & position.empty:
        painter.stamp(marks.vacated(painter.pitch, colour), gone)
    if placed := move.bits ^ gone:
        crowded = bool(placed & (painter.written | painter.marked))
        painter.mark(placed, marks.last_move, colour, crowded)


def scores(painter: Painter, position: Position, outcome: Outcome | None) -> None:
    """The line and the area of each territory that explains a score, clear of the other marks."""
    shown = [_explaining_the_score(position, colour, outcome) for colour in Colour]
    for colour in Colour:
        _symmetries(painter, position, colour, shown[colour])
    for colour in Colour:
        for territory in shown[colour]:
            painter.area(colour, territory, position.stones.area(territory))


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
    painter: Painter,
    position: Position,
    winner: Colour,
    shown: list[tuple[Cells, ...]],
    full_size: Cells,
) -> None:
    """Gilds what won the game, and shrinks what played no part."""
    winning = sum(_tie_breaker(position, winner) or shown[winner])
    for colour in Colour:
        counting = sum(shown[colour] if winning else position.standings[colour].territories)
        counting |= full_size & position.stones.of(colour)
        painter.pebbles(colour, position.stones.of(colour) & ~counting)
        painter.territories(colour, counting & ~winning if colour is winner else counting)
    painter.territories(winner, winning, Finish.WINNING)
    if winning:
        painter.small |= position.stones.red & ~sum(shown[0]) & ~sum(shown[1]) & ~full_size


def _special_stones(painter: Painter, position: Position) -> None:
    for cell in position.board.cells_in(position.stones.red):
        counting = (colour for colour in Colour if cell.bit & painter.drawn[colour])
        painter.mark(cell.bit, stones.red_stone, tuple(counting))
    for colour in Colour:
        doubles = position.stones.double & position.stones.of(colour)
        painter.mark(doubles, stones.double_stone, colour)


def _symmetries(
    painter: Painter, position: Position, colour: Colour, shown: tuple[Cells, ...]
) -> None:
    """One line or centre for the scoring territories if they must share it, else one each."""
    together = position.standings[colour].scoring if position.rules.scoring == "union" else ()
    for cells in (sum(together), *(territory for territory in shown if territory not in together)):
        if cells:
            draw_symmetry(painter, position.rules.symmetry, colour, cells)
