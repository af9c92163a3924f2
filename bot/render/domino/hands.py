"""The one picture that a player needs for a turn: rivals, open ends, last play and own tiles."""

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import cards, painter, results, shapes, strip
from bot.render.domino.colours import INK, finished, ramp
from bot.render.domino.painter import FELT_INK, Face
from bot.render.domino.racks import Rack, Size
from bot.render.look import Look
from bot.render.names import seat_names
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.render.sprites import inked, words
from bot.rules.domino import Draw, HandView, Move, Opening, Pair, Play, Tile
from bot.rules.domino.tiles import in_order
from bot.scenes.domino.geometry import NORTH, Box
from bot.text.domino import pictures as text
from bot.text.domino.words import Words

# The last holds every tile that one player can come by, within 400 pixels on a phone.
_SIZES = (
    Size(78, 1, 50),
    Size(66, 2, 54),
    Size(54, 3, 50),
    Size(44, 4, 46),
    Size(34, 6, 20),
)
_LABEL = 26
_STRIP_TOP = MARGIN + cards.HEIGHT + 8
_FELT_TOP = _STRIP_TOP + strip.HEIGHT + 8
_PADDING = 8
_FOOTER = 52


def hand(view: HandView, look: Look, *, marked: bool = True, picked: Tile | None = None) -> Picture:
    """What fits the table is lit, unless a lesson wants it not `marked`.

    Once a tile is `picked`, only the ends and the other tiles of its own plays are.
    """
    plays = _plays(view) if marked and view.table.turn is not None else None
    if plays and picked:
        plays = [play for play in plays if play.tiles[0] == picked]
    canvas = _drawn(view, look, plays, text.penalty_now(view.hand, look.language), picked=picked)
    strip.last_play(canvas, view.table, look, _STRIP_TOP)
    playable = None if plays is None else view.playable
    names = seat_names(look, len(view.table.held))
    alt = text.hand_alt(view, playable, names, look.language, picked)
    return finished(canvas, look.theme, alt)


def preview(view: HandView, move: Move, look: Look) -> Picture:
    """The hand and the ends after a legal move. It knows only the view, so it can leak no tile."""
    after, language = view.after(move), look.language
    footer = text.penalty_after(after.hand, move, language)
    back = move.colour if isinstance(move, Draw) else None
    canvas = _drawn(after, look, _plays(after), footer, back)
    if isinstance(move, Play):
        strip.proposed_play(canvas, move, look, _STRIP_TOP)
    else:
        strip.last_play(canvas, view.table, look, _STRIP_TOP)
    return finished(canvas, look.theme, text.preview_alt(after, move, language))


def hint(view: HandView, move: Move, look: Look) -> Picture:
    """The hand as it is, with only a legal move's tiles and its end lit."""
    if not isinstance(move, Play):
        return preview(view, move, look)
    footer = text.penalty_after(view.after(move).hand, move, look.language)
    canvas = _drawn(view, look, [move], footer)
    strip.proposed_play(canvas, move, look, _STRIP_TOP)
    return finished(canvas, look.theme, text.hint_alt(view, move, look.language))


def left_by(view: HandView, move: Move, look: Look, title: str) -> Picture:
    """As `preview`, under a title, for a move that is looked back on."""
    after, language = view.after(move), look.language
    back = move.colour if isinstance(move, Draw) else None
    footer = text.penalty_left(after.hand, move, language)
    canvas = _drawn(after, look, _plays(after), footer, back, with_cards=False)
    results.banner(canvas, title, Words(language, emoji=False).move(move))
    if isinstance(move, Play):
        strip.proposed_play(canvas, move, look, _STRIP_TOP, text.the_play(language))
    else:
        strip.last_play(canvas, view.table, look, _STRIP_TOP)
    return finished(canvas, look.theme, text.left_by_alt(after, move, title, language))


def _plays(view: HandView) -> list[Play]:
    """What the hand could lay on the table as it lies, whoever is to move."""
    mode, ends = view.table.mode, set(view.table.ends)
    if not ends:
        return list(mode.openings(view.hand))
    return [play for end in ends for play in mode.plays(view.hand, end)]


def _drawn(
    view: HandView,
    look: Look,
    plays: list[Play] | None,
    footer: str,
    back: str | None = None,
    picked: Tile | None = None,
    with_cards: bool = True,
) -> Canvas:
    """All but the last play. `back` is the colour of a face-down tile to add to the hand."""
    table, tiles = view.table, in_order(view.hand)
    rack = Rack.fitting(len(tiles) + bool(back), WIDTH - 4 * MARGIN, _SIZES)
    felt = Box(MARGIN, _FELT_TOP, WIDTH - MARGIN, _FELT_TOP + rack.height + 2 * _PADDING)
    canvas = _empty(felt).copy()
    seats = len(table.held)
    if with_cards:
        cards.draw(canvas, table, look, [(view.seat + step) % seats for step in range(1, seats)])
    joined = {play.end for play in plays or () if not isinstance(play, Opening)}
    strip.open_ends(canvas, table.ends, look, _STRIP_TOP, lit=joined)

    boxes = rack.boxes(WIDTH / 2, felt.y0 + _PADDING)
    if back:
        _face_down(canvas, back, boxes.pop())
    elif not tiles:
        canvas.write(text.cost((), look.language), felt.centre, 40, FELT_INK, felt.width)
    lifted = _tiles(canvas, dict(zip(tiles, boxes, strict=True)), plays, picked, rack.size, look)
    if view.drawn and view.drawn != picked:
        _flag(canvas, text.new(look.language), lifted[view.drawn])
    at = WIDTH / 2, felt.y1 + _FOOTER / 2
    canvas.write(footer, at, 30, Tone.WHITE_STONE, felt.width)
    return canvas


@cached
def _empty(felt: Box) -> Canvas:
    canvas = Canvas.blank(felt.y1 + _FOOTER)
    strip.panels(canvas, _STRIP_TOP)
    painter.felt(canvas, felt.y0, felt.height)
    return canvas


def _tiles(
    canvas: Canvas,
    boxes: dict[Tile, Box],
    plays: list[Play] | None,
    picked: Tile | None,
    size: Size,
    look: Look,
) -> dict[Tile, Box]:
    """A tile that fits stands forward in a halo, above a mark for whether it needs a partner.

    Returns where each tile then stands.
    """
    playable = {tile for play in plays or () for tile in play.tiles}
    alone = {play.tile for play in plays or () if not isinstance(play, Pair)}
    lifted = {
        tile: box.moved(NORTH, size.headroom // 5 * (tile in playable))
        for tile, box in boxes.items()
    }
    dim = set() if plays is None else boxes.keys() - playable
    faces = (Face.of(tile, box, tile in dim) for tile, box in lifted.items())
    haloed = {picked} if picked else playable
    painter.on_felt(canvas, faces, [box for tile, box in lifted.items() if tile in haloed])
    if size.headroom > _LABEL:
        paired = words(text.pair_only(look.language), _LABEL, FELT_INK, 0.5, size.half)
        for tile in playable - {picked}:
            label = inked(shapes.tick(_LABEL), FELT_INK) if tile in alone else paired
            canvas.stamp(label, (lifted[tile].centre[0], lifted[tile].y1 + 18))
    if picked:
        _flag(canvas, text.picked(look.language), lifted[picked], width=2 * size.half)
    return lifted


def _face_down(canvas: Canvas, colour: str, box: Box) -> None:
    canvas.stamp(shapes.blank_tile(box.width, box.height, ramp(colour)), box[:2])
    canvas.stamp(words("?", box.width, ramp(colour) + INK), box.centre)


def _flag(canvas: Canvas, label: str, tile: Box, width: int | None = None) -> None:
    white = ramp("W")
    written = words(label, 22, white + INK, 0.5, width or tile.width - 4)
    box = Box.around(tile.centre[0], tile.y0 - 6, written.opacity.width + 14, 28)
    canvas.stamp(shapes.blank_tile(box.width, box.height, white), box[:2])
    canvas.stamp(written, box.centre)
