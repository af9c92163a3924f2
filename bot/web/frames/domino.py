"""Dominoes in frames: the table, a hand, and where each legal play would lie.

All of it is made from a view, which holds no hidden tile.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import sub

from bot.rules.domino import PASS, Draw, End, HandView, Move, Opening, Pair, Play, TableView, Turn
from bot.rules.domino.tiles import penalty
from bot.rules.game import GameView, Outcome, Ply
from bot.rules.refusals import Refusal
from bot.scenes.domino.arrangement import Arrangement, arranged, opening_placing
from bot.scenes.domino.pieces import OpenEnd, Piece, Placing
from bot.text import page
from bot.text.domino import narration, pictures
from bot.text.domino.words import Words
from bot.text.games import DominoNames
from bot.text.language import Language
from bot.web.frames.encoding import Data

View = TableView | HandView

NAMES = DominoNames()


def setup(view: View, language: Language) -> Data:
    return {"words": page.domino(language)}


def position(view: View, outcome: Outcome | None, language: Language) -> Data:
    table = _table(view)
    seats = [turn.seat for turn in table.history if isinstance(turn.move, Play)]
    return {
        "cards": _cards(view, outcome, language),
        "scene": _shared_scene(table.plays, len(table.held)),
        "lastSeat": seats[-1] if seats else None,
        "hand": _hand(view, language) if isinstance(view, HandView) else None,
        "revealed": _revealed(table, outcome, language) if table.revealed else None,
    }


def earlier(game: GameView, plies: int, language: Language) -> Data:
    """The table as it was, with the hand as it is. A round's last move shows that round's end."""
    number = max(0, bisect_left(game.dealt_at, plies) - 1)
    table = _rewound((*game.earlier_rounds, game.public)[number], plies - game.dealt_at[number])
    is_holding = isinstance(game.own, HandView) and not game.public.revealed
    return position(replace(game.own, table=table) if is_holding else table, None, language)


def turn(view: HandView, language: Language) -> Data:
    words, laid = Words(language, emoji=False), view.table.plays
    table = arranged(laid) if laid else None
    places: dict[tuple[End, bool], tuple[int, Placing]] = {}
    plays, choices = [], []
    for move in view.legal_moves:
        if not isinstance(move, Play):
            back = {"back": move.colour} if isinstance(move, Draw) else {}
            choices.append({"move": str(move), "label": words.move(move), **back})
            continue
        spinner = not isinstance(move, Pair) and move.spinner
        if isinstance(move, Opening):
            end, at, placing = "", 0, opening_placing(move)
        else:
            assert table
            if (move.end, spinner) not in places:
                places[move.end, spinner] = _place(table, move.end, spinner)
            end, (at, placing) = str(move.end), places[move.end, spinner]
        plays.append(
            {
                "move": str(move),
                "tiles": [str(tile) for tile in move.tiles],
                "end": end,
                "at": at,
                "spinner": spinner,
                "laid": [_tile(piece, piece.numbers()) for piece in placing.of(move)[0]],
            }
        )
    return {"plays": plays, "choices": choices}


def ply(view: View, number: int, ply: Ply, names: Sequence[str], language: Language) -> Data:
    move, words = ply.move, Words(language, emoji=False)
    assert isinstance(move, Move)
    if isinstance(move, Play):
        parts = [(t.colour, f"{t.colour.strip('W')}{t.low}-{t.high}") for t in move.tiles]
    else:
        parts = [("", words.move(move))]
    told = narration.told_move(Turn(ply.seat, move), names[ply.seat], words)
    return {"parts": parts, "told": told}


def move_name(move: Move, language: Language) -> str:
    return Words(language, emoji=False).move(move)


def preview(view: HandView, move: Move, language: Language) -> Data:
    """Words alone, since the page already knows where the tiles would lie."""
    words = Words(language, emoji=False)
    lines = [language.say("Your move: {move}?", move=words.move(move))]
    if isinstance(move, Play):
        lines.append(words.effect(move))
    elif move == PASS and len(view.legal_moves) > 1:
        lines = [language.say("You have a play. Pass all the same?")]
    return {"text": "\n".join(lines)}


def hint(view: HandView, line: Sequence[Move], language: Language) -> Data:
    move = Words(language, emoji=False).move(line[0])
    return {"text": language.say("A good move: {move}", move=move)}


def refusal(view: View, refused: Refusal, language: Language) -> Data:
    return {}


def notice(view: View, language: Language) -> str:
    return ""


def verdict(view: View, language: Language) -> str:
    return ""


def _table(view: View) -> TableView:
    return view.table if isinstance(view, HandView) else view


def _rewound(table: TableView, moves: int) -> TableView:
    """Enough of the table after its first moves to draw it: its open ends are not rewound."""
    if moves >= len(table.history):
        return table
    held, piles = [Counter(tiles) for tiles in table.held], dict(table.piles)
    for later in table.history[moves:]:
        if isinstance(later.move, Play):
            held[later.seat].update(tile.colour for tile in later.move.tiles)
        elif isinstance(later.move, Draw):
            held[later.seat][later.move.colour] -= 1
            piles[later.move.colour] += 1
    costs = map(penalty, table.revealed or [()] * len(held))
    return replace(
        table,
        history=table.history[:moves],
        turn=table.history[moves].seat,
        held=tuple({c: tiles[c] for c in table.mode.colours if tiles[c]} for tiles in held),
        piles=piles,
        totals=tuple(map(sub, table.totals, costs)),
        revealed=None,
    )


def _place(table: Arrangement, end: End, spinner: bool) -> tuple[int, Placing]:
    """Which of the open ends a play on such an end would use, and where it would lie."""
    linked, choice = table.place_on(end, spinner)
    taken = choice.taken if linked is table else linked.links[-1].source
    return table.space.open.index(taken), choice.placing


def _cards(view: View, outcome: Outcome | None, language: Language) -> list[Data]:
    """The players in their order of play, from the viewer on, and then the piles."""
    table = _table(view)
    first, seats = view.seat if isinstance(view, HandView) else 0, len(table.held)
    cards: list[Data] = [
        {
            "seat": seat,
            "lit": seat in outcome.winners if outcome else seat == table.turn,
            "score": str(table.totals[seat]) if table.limit else "",
            "backs": dict(table.held[seat]),
        }
        for seat in ((first + step) % seats for step in range(seats))
    ]
    if table.mode.drawable(dict.fromkeys(table.piles, 1)):
        cards.append({"title": pictures.piles(table, language), "backs": dict(table.piles)})
    return cards


def _hand(view: HandView, language: Language) -> Data:
    sums = (
        pictures.penalty_now(view.hand, language),
        pictures.total(view.table, view.seat, language),
    )
    return {
        "tiles": [str(tile) for tile in view.hand],
        "drawn": view.drawn and str(view.drawn),
        "caption": " · ".join(filter(None, sums)),
    }


def _revealed(table: TableView, outcome: Outcome | None, language: Language) -> list[Data]:
    return [
        {
            "seat": seat,
            "tiles": [str(tile) for tile in hand],
            "sum": pictures.cost(hand, language),
            "note": pictures.forfeit(table, outcome, seat, language)
            or pictures.total(table, seat, language),
            "lit": seat in outcome.winners if outcome else not hand,
        }
        for seat, hand in enumerate(table.revealed or ())
    ]


@lru_cache(maxsize=256)
def _shared_scene(plays: tuple[Play, ...], seats: int) -> Data:
    """It has no words and no hand in it, so that one serves all of a game's viewers."""
    if not plays:
        return {"tiles": [], "ends": [], "links": []}
    table = arranged(plays)
    last = table.plays[-1][0]
    return {
        "tiles": [_tile(*laid, last=laid.piece is last) for laid in table.laid(recent=seats)],
        "ends": [_end(open_end) for open_end in table.space.open],
        "links": [
            {
                "end": str(link.source.end),
                "box": link.copy.square,
                "from": link.labelled[0].centre,
                "to": link.labelled[1].centre,
            }
            for link in table.links
        ],
    }


def _tile(piece: Piece, numbers: tuple[int, int], dim: bool = False, last: bool = False) -> Data:
    flags = {"rider": piece.tier, "dim": dim, "last": last}
    tile: Data = {"tile": str(piece.tile), "box": piece.box, "numbers": numbers}
    return tile | {name: True for name, is_set in flags.items() if is_set}


def _end(open_end: OpenEnd) -> Data:
    (x, y), (next_x, next_y) = open_end.square.centre, open_end.next_square.centre
    return {"end": str(open_end.end), "at": (x, y), "side": (next_x - x, next_y - y)}
