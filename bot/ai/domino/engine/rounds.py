"""The rules of a round with every tile known, changed in place."""

from typing import Any

import numpy as np

from bot.ai.bitsets import (
    NOTHING,
    BitSet,
    add,
    common,
    discard,
    minus,
    only,
    plus,
    pop,
    read,
    some,
    write,
)
from bot.ai.compiling import inner
from bot.ai.domino.engine.moves import DRAW, PASS, pack, unpack
from bot.ai.domino.engine.tiles import COLOURS, NO_END, NO_TILE, SET_SIZE, Tables

Round = Any  # a record of ROUND
Array = Any

MOST_SEATS = 4
MOST_ENDS = 64  # every double laid as a spinner makes 58
MOST_MOVES = 28 * 21 * 22  # at each end, 21 riders, each on 20 bases or alone in two ways

ROUND = np.dtype(
    [
        ("seats", "i8"),
        ("turn", "i8"),
        ("passes", "i8"),
        ("has_drawn", "i8"),
        ("is_over", "i8"),
        ("hands", "i8", (MOST_SEATS, 2)),
        ("piles", "i1", (COLOURS, SET_SIZE)),  # top tile last
        # The rest is public.
        ("pile_sizes", "i1", COLOURS),
        ("hand_sizes", "i1", MOST_SEATS),
        ("held", "i1", (MOST_SEATS, COLOURS)),
        ("lacks", "i8", (MOST_SEATS, 2)),  # what fitted when each seat was last stuck
        ("unlaid", "i8", 2),
        ("end_count", "i8"),
        ("ends", "i1", MOST_ENDS),  # oldest first, with repeats
    ],
    align=True,
)


@inner
def list_moves(tables: Tables, state: Round, moves: Array) -> int:
    """Lists the mover's plays, or else its draws, and returns how many there are."""
    hand, found, tried = read(state.hands[state.turn]), 0, 0
    if not state.end_count:
        return _list_openings(tables, hand, moves)
    for index in range(state.end_count):
        end = state.ends[index]
        if not tried >> end & 1:
            tried |= 1 << end
            found = _list_plays_at(tables, hand, end, moves, found)
    if not found and tables.has_draws and not state.has_drawn:
        for colour in range(COLOURS):
            if state.pile_sizes[colour]:
                moves[found] = DRAW + colour
                found += 1
    return found


@inner
def _list_openings(tables: Tables, hand: BitSet, moves: Array) -> int:
    found = 0
    while some(hand):
        tile, hand = pop(hand)
        opened = _end_of(tile, tables.pips[tile] - tables.lows[tile])
        for copies in range(1, 2 + tables.has_spinners * tables.doubles[tile]):
            moves[found] = pack(NO_END, tile, NO_TILE, opened, copies)
            found += 1
    return found


@inner
def _list_plays_at(tables: Tables, hand: BitSet, end: int, moves: Array, found: int) -> int:
    number = end & 7
    riders = common(hand, read(tables.fits[end]))
    while some(riders):
        tile, riders = pop(riders)
        link = tables.pips[tile] - number
        moves[found] = pack(end, tile, NO_TILE, _end_of(tile, link), 1)
        moves[found + 1] = pack(end, tile, NO_TILE, _end_of(tile, link), 3)
        found += 1 + tables.has_spinners * tables.doubles[tile]
        if tables.has_pairs:
            bases = minus(common(hand, read(tables.fits[end - number + link])), only(tile))
            while some(bases):
                base, bases = pop(bases)
                moves[found] = pack(end, tile, base, _end_of(base, tables.pips[base] - link), 1)
                found += 1
    return found


@inner
def _end_of(tile: int, number: int) -> int:
    return 8 * (tile >> 5) + number


@inner
def lower_end(tables: Tables, tile: int) -> int:
    return _end_of(tile, tables.lows[tile])


@inner
def open_ends(tables: Tables, state: Round, joined: int) -> tuple[BitSet, int]:
    """The tiles that fit, and the numbers on show, once a play has joined that end."""
    fitting, numbers = NOTHING, 0
    for index in range(state.end_count):
        end = state.ends[index]
        if end == joined:
            joined = NO_END  # its copies stay open
        else:
            fitting, numbers = plus(fitting, read(tables.fits[end])), numbers | 1 << (end & 7)
    return fitting, numbers


@inner
def play(tables: Tables, state: Round, move: int) -> None:
    if move < PASS:
        _draw(tables, state, move - DRAW)
        return
    if move == PASS:
        if not tables.has_draws:
            add(state.lacks[state.turn], open_ends(tables, state, NO_END)[0])
        state.passes = 0 if state.has_drawn else state.passes + 1
    else:
        _lay(tables, state, move)
        state.passes = 0
    state.is_over = state.passes == state.seats or not state.hand_sizes[state.turn]
    state.turn, state.has_drawn = next_seat(state), False


@inner
def next_seat(state: Round) -> int:
    return int(state.turn + 1 if state.turn + 1 < state.seats else 0)


@inner
def _draw(tables: Tables, state: Round, colour: int) -> None:
    seat = state.turn
    state.pile_sizes[colour] -= 1
    add(state.hands[seat], only(state.piles[colour, state.pile_sizes[colour]]))
    state.held[seat, colour] += 1
    state.hand_sizes[seat] += 1
    write(state.lacks[seat], open_ends(tables, state, NO_END)[0])
    state.passes, state.has_drawn = 0, True


@inner
def _lay(tables: Tables, state: Round, move: int) -> None:
    joined, tile, base, opened, copies = unpack(move)
    for laid in (tile, base):
        if laid != NO_TILE:
            discard(state.hands[state.turn], only(laid))
            discard(state.unlaid, only(laid))
            state.held[state.turn, laid >> 5] -= 1
            state.hand_sizes[state.turn] -= 1
    kept, is_opening = 0, joined == NO_END
    for index in range(state.end_count):
        end = state.ends[index]
        state.ends[kept] = end
        kept += end != joined
        joined = NO_END if end == joined else joined
    while copies:
        if is_opening:
            state.ends[kept] = lower_end(tables, tile)
            kept += 1
        state.ends[kept] = opened
        kept, copies = kept + 1, copies - 1
    state.end_count = kept


@inner
def penalty(tables: Tables, state: Round, seat: int) -> int:
    hand, pips, colours = read(state.hands[seat]), 0, 0
    while some(hand):
        tile, hand = pop(hand)
        pips += tables.pips[tile]
    for colour in range(COLOURS):
        colours += state.held[seat, colour] > 0
    return pips * colours
