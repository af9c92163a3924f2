"""What a move does, in whole numbers, judged by the mover's own hand and what is public."""

from bot.ai.bitsets import BitSet, common, count, minus, only, plus, read
from bot.ai.compiling import inner
from bot.ai.domino.engine.moves import DRAW, unpack
from bot.ai.domino.engine.rounds import Array, Round, lower_end, next_seat, open_ends
from bot.ai.domino.engine.tiles import COLOURS, EVERY_COLOUR, NO_END, NO_TILE, Tables, of_colour

PLAY_FEATURES = (
    "pair",
    "doubles",
    "pips",
    "spinner",
    "partners_left",  # kept tiles that share a number with one laid
    "kept_that_fit",
    "none_fits",
    "kept_riders",  # kept tiles that fit, and have a base
    "has_rider",
    "kept_numbers",
    "kept_without_partner",
    "kept_colours",
    "open_numbers",
    "unseen_that_fit",
    "rival_fits",  # the chance that any one tile of the next seat's fits, in 32nds
    "rival_stuck",  # about the chance that none does, in 16ths
)
DRAW_FEATURES = ("fits", "rides", "colour_held")  # the first two are chances, in 32nds
FEATURES = len(PLAY_FEATURES)

_EACH_BYTE = 0x01010101010101


@inner
def describe_plays(tables: Tables, state: Round, moves: Array, total: int, features: Array) -> None:
    hand, rival = read(state.hands[state.turn]), next_seat(state)
    unseen, tally = minus(read(state.unlaid), hand), tally_of(tables, hand)
    possible = minus(unseen, read(state.lacks[rival]))
    rates = (
        _rate(state, rival, possible, 0),
        _rate(state, rival, possible, 1),
        _rate(state, rival, possible, 2),
        _rate(state, rival, possible, 3),
    )
    last_joined, still_fitting, still_open = -1, hand, 0
    for index in range(total):
        joined, tile, base, opened, copies = unpack(moves[index])
        if joined == NO_END:
            still_fitting = read(tables.fits[lower_end(tables, tile)])
            still_open = 1 << tables.lows[tile]
        elif joined != last_joined:
            last_joined = joined
            still_fitting, still_open = open_ends(tables, state, joined)
        fitting = plus(still_fitting, read(tables.fits[opened]))
        open_numbers = still_open | 1 << (opened & 7)
        kept = minus(hand, plus(only(tile), only(base)))
        kept_tally = tally - tables.tallies[tile] - tables.tallies[base]
        shared = shown_on(kept_tally, 2)
        partners = tables.showing[tables.numbers[tile] | tables.numbers[base]]
        bridges = tables.bridging[open_numbers, shared] * EVERY_COLOUR
        playable, threats = common(kept, fitting), common(possible, fitting)
        riders = count(common(playable, (bridges, bridges)))
        rival_fits = colours = 0
        for colour in range(COLOURS):
            rival_fits += rates[colour] * of_colour(threats, colour)
            colours += of_colour(kept, colour) > 0
        row = features[index]
        row[0] = base != NO_TILE
        row[1] = tables.doubles[tile] + tables.doubles[base]
        row[2] = tables.pips[tile] + tables.pips[base]
        row[3] = copies > 1
        row[4] = count(common(kept, (partners, partners)))
        row[5] = count(playable)
        row[6] = row[5] == 0
        row[7] = riders
        row[8] = riders > 0
        row[9] = count((shown_on(kept_tally, 1), 0))
        row[10] = count(minus(kept, (tables.showing[shared], tables.showing[shared])))
        row[11] = colours
        row[12] = count((open_numbers, 0))
        row[13] = count(common(unseen, fitting))
        row[14] = rival_fits >> 11
        row[15] = _chance_of_none(rival_fits * state.hand_sizes[rival])


@inner
def describe_draws(tables: Tables, state: Round, moves: Array, total: int, features: Array) -> None:
    hand = read(state.hands[state.turn])
    unseen = minus(read(state.unlaid), hand)
    fitting, open_numbers = open_ends(tables, state, NO_END)
    fitting = common(fitting, unseen)
    for index in range(total):
        colour = moves[index] - DRAW
        bridges = tables.bridging[open_numbers, shown_on(tally_of(tables, hand), 1)] * EVERY_COLOUR
        riders, all_of_them = common(fitting, (bridges, bridges)), of_colour(unseen, colour)
        for feature in range(FEATURES):
            features[index, feature] = 0
        features[index, 0] = 32 * of_colour(fitting, colour) // all_of_them
        features[index, 1] = 32 * of_colour(riders, colour) // all_of_them
        features[index, 2] = state.held[state.turn, colour] > 0


@inner
def tally_of(tables: Tables, hand: BitSet) -> int:
    """A byte for each number: how many of the tiles show it."""
    tally = 0
    for number in range(7):
        showing = tables.showing[1 << number]
        tally |= count(common(hand, (showing, showing))) << 8 * number
    return tally


@inner
def shown_on(tally: int, tiles: int) -> int:
    """The set of the numbers that at least so many tiles show."""
    flags = (tally + (128 - tiles) * _EACH_BYTE) >> 7 & _EACH_BYTE
    return flags * 0x0102040810204080 >> 56 & 127  # gathers a bit from each byte


@inner
def _rate(state: Round, seat: int, possible: BitSet, colour: int) -> int:
    """The chance that a tile picked from the seat's hand is a given one, in 65,536ths."""
    among = max(1, of_colour(possible, colour)) * state.hand_sizes[seat]
    return int(65536 * state.held[seat, colour] / among)


@inner
def _chance_of_none(expected: int) -> int:
    """Falls from 16 to 0 as the expected number, in 65,536ths, rises to 3."""
    return max(0, 3 * 65536 - expected) ** 3 // (27 << 44)
