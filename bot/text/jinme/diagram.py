"""A Jinmetori position as text: a monospace board, and the same in words for screen readers."""

from itertools import groupby

from bot.rules.jinme import PASS, SWAP, Board, Cell, Cells, Colour, Position
from bot.rules.jinme.board import SQUARES
from bot.text.jinme.specials import SPECIALS
from bot.text.language import Language

_STONES = "XO"
_DOUBLE_STONES = "#@"
_RED, _EMPTY, _PLAYABLE, _BARRED, _HOLE = "R", ".", ".", "-", "~"


def diagram(position: Position, language: Language, *, marked: bool = True) -> str:
    """At most 1,200 characters on any board. Unless `marked`, it hides which cells are playable."""
    now = language.sentences(last_move(position, language), turn(position, language))
    lines = (
        f"```\n{_rows(position, marked)}\n```\n{_key(position, language, marked)}",
        *contents(position, language),
        now,
        choices(position, language) if marked else "",
    )
    return "\n".join(filter(None, lines))


def _rows(position: Position, marked: bool) -> str:
    board = position.board.whole  # a hole keeps its place, so that cells can be counted
    lean = 0 if board.lattice is SQUARES else 1
    indents = [2 * row[0].x + lean * row[0].y for row in board.rows]
    return "\n".join(
        f"{row[0].name[0]}  {' ' * (indent - min(indents))}"
        + " ".join(_symbol(position, cell, marked) for cell in row)
        for row, indent in zip(board.rows, indents, strict=True)
    )


def _symbol(position: Position, cell: Cell, marked: bool) -> str:
    stones, mover = position.stones, position.mover
    if cell.bit & position.board.holes:
        return _HOLE
    for colour in Colour:
        if cell.bit & stones.of(colour):
            return (_DOUBLE_STONES if cell.bit & stones.double else _STONES)[colour]
    if cell.bit & stones.red:
        return _RED
    if not marked:
        return _EMPTY
    return _PLAYABLE if mover is not None and cell.bit & position.placements(mover) else _BARRED


def _key(position: Position, language: Language, marked: bool) -> str:
    say = language.say
    return language.sentences(
        say("`X` Black, `O` White, `.` playable, `-` not playable.")
        if marked
        else say("`X` Black, `O` White, `.` empty."),
        say("`#` and `@` are Black's and White's double stones.") if position.stones.double else "",
        say("`R` is a red stone.") if position.stones.red else "",
        say("`~` is a hole.") if position.board.holes else "",
    )


def colour_name(colour: Colour, language: Language) -> str:
    return language.say("White") if colour else language.say("Black")


def cell_names(board: Board, cells: Cells, language: Language) -> str:
    return language.listing([cell.name for cell in board.cells_in(cells)])


def targets(position: Position, stone: Cell) -> Cells:
    """Where the mover may move the stone."""
    moves = (move.cells for move in position.legal_moves if len(move.cells) == 2)
    return sum(target.bit for source, target in moves if source == stone)


def contents(position: Position, language: Language) -> list[str]:
    """Every stone on the board, and what each colour holds: a paragraph each."""
    board, stones, say = position.board, position.stones, language.say
    paragraphs = [_holdings(position, colour, language) for colour in Colour]
    if stones.red:
        paragraphs.append(
            say("Red stones: {cells}.", cells=cell_names(board, stones.red, language))
        )
    if stones.double:
        cells = cell_names(board, stones.double, language)
        paragraphs.append(say("Double stones: {cells}.", cells=cells))
    if board.holes:
        paragraphs.append(say("Holes: {cells}.", cells=language.listing(_runs_of_holes(board))))
    return paragraphs


def _runs_of_holes(board: Board) -> list[str]:
    """Neighbours in a row are named together, as `c1–c7`."""
    runs = []
    for row in board.whole.rows:
        for is_hole, cells in groupby(row, lambda cell: bool(cell.bit & board.holes)):
            first, *rest = cells
            if is_hole:
                runs.append(f"{first}–{rest[-1]}" if rest else first.name)
    return runs


def _holdings(position: Position, colour: Colour, language: Language) -> str:
    standing, say = position.standings[colour], language.say
    sentences = [
        say("{colour} scores {score}.", colour=colour_name(colour, language), score=standing.score)
    ]
    lone = 0
    for territory, area in zip(standing.territories, standing.areas, strict=True):
        if territory in standing.scoring:
            cells = cell_names(position.board, territory, language)
            sentences.append(say("Scoring area {area}: {cells}.", area=area, cells=cells))
        elif area > 1:
            cells = cell_names(position.board, territory, language)
            sentences.append(say("Area {area}: {cells}.", area=area, cells=cells))
        else:
            lone |= territory
    if lone:
        cells = cell_names(position.board, lone, language)
        sentences.append(say("Lone stones: {cells}.", cells=cells))
    if specials := specials_left(position, colour, language):
        sentences.append(say("{phrase}.", phrase=specials))
    return language.sentences(*sentences)


def specials_left(position: Position, colour: Colour, language: Language) -> str:
    """Empty in a game without specials."""
    specials = position.specials_left(colour)
    if len(specials) > 1:
        specials = {verb: left for verb, left in specials.items() if left} or {"": 0}
    return language.listing([_left(verb, left, language) for verb, left in specials.items()])


def specials_in_brief(position: Position, colour: Colour, language: Language) -> str:
    """Short enough for a player's card."""
    specials = position.specials_left(colour)
    if len(specials) > 1:
        return "  ".join(f"{SPECIALS[verb].sign}{left}" for verb, left in specials.items())
    return specials_left(position, colour, language)


def _left(verb: str, left: int, language: Language) -> str:
    match verb:
        case "move":
            return language.count("{n} move left", "{n} moves left", left)
        case "remove":
            return language.count("{n} removal left", "{n} removals left", left)
        case "joker":
            return language.count("{n} joker left", "{n} jokers left", left)
        case "red":
            return language.count("{n} red in hand", "{n} reds in hand", left)
    return language.count("{n} special left", "{n} specials left", left)


def last_move(position: Position, language: Language) -> str:
    if (last := position.last) is None:
        return ""
    colour = colour_name(last.colour, language)
    if last.move == PASS:
        return language.say("{colour} passed.", colour=colour)
    if last.move == SWAP:
        return language.say("The players swapped colours.")
    return language.say("{colour} played {move}.", colour=colour, move=last.move)


def turn(position: Position, language: Language) -> str:
    say, last = language.say, position.last
    if position.mover is None:
        return say("Neither side moves again.")
    colour = colour_name(position.mover, language)
    if last and last.skipped:
        skipped = colour_name(last.skipped[-1], language)
        return say("{skipped} has no move. {colour} to play.", skipped=skipped, colour=colour)
    if position.is_extra_move:
        return say("A twin! {colour} plays again.", colour=colour)
    if last and last.kept_turn:
        return say("{colour}'s turn goes on.", colour=colour)
    return say("{colour} to play.", colour=colour)


def choices(position: Position, language: Language) -> str:
    """The cells on which the mover may place a stone."""
    if position.mover is None:
        return ""
    if not (playable := position.placements(position.mover)):
        return language.say("No cell is playable.")
    cells = cell_names(position.board, playable, language)
    return language.say("Playable: {cells}.", cells=cells)
