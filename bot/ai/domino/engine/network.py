"""A small neural network that picks among the plays that the heuristics like about as well.

It sees the mover's own hand and what is public, and reckons in whole numbers.
"""

from typing import Any

import numpy as np

from bot.ai.bitsets import NOTHING, BitSet, common, count, minus, only, plus, pop, read, some
from bot.ai.compiling import inner
from bot.ai.domino.engine.features import FEATURES, PLAY_FEATURES, shown_on, tally_of
from bot.ai.domino.engine.moves import unpack
from bot.ai.domino.engine.rounds import MOST_SEATS, Array, Round
from bot.ai.domino.engine.tiles import COLOURS, EVERY_COLOUR, NO_END, Tables

Network = Any  # a record of NETWORK

NOBODY = -1
MOST_PLAYS = 5
INPUTS, UNITS = 48, 24
CONSTANT = FEATURES  # the input that is always 1
_KEPT_COLOURS = PLAY_FEATURES.index("kept_colours")

NETWORK = np.dtype(
    [
        ("seat", "i8"),  # that it plays for
        ("reach", "i8"),  # how far a play's score may trail the best one's
        ("inward", "i2", (UNITS, INPUTS)),
        ("outward", "i8", UNITS),
        # Of the plays last shown to it:
        ("shown", "i8"),
        ("plays", "i8", MOST_PLAYS),
        ("inputs", "i2", (MOST_PLAYS, INPUTS)),
    ],
    align=True,
)


@inner
def pick_play(tables: Tables, policy: Any, state: Round, total: int, best: int) -> int:
    """One of the plays that were just scored, of which `best` leads. It uses up the scores."""
    network, top, shown = policy.network, policy.scores[best], 0
    while shown < MOST_PLAYS and policy.scores[best] >= top - network.reach:
        for feature in range(FEATURES):
            network.inputs[shown, feature] = policy.features[best, feature]
        network.inputs[shown, CONSTANT] = 1
        network.inputs[shown, CONSTANT + 1] = (top - policy.scores[best]) >> 8
        network.plays[shown], shown = policy.moves[best], shown + 1
        policy.scores[best] = top - network.reach - 1
        for index in range(total):
            best = index if policy.scores[index] > policy.scores[best] else best
    network.shown, picked, most = shown, 0, 0
    for place in range(shown if shown > 1 else 0):
        _describe(tables, state, network.plays[place], network.inputs[place])
        worth = _worth(network, place)
        if not place or worth > most:
            picked, most = place, worth
    return int(network.plays[picked])


@inner
def _worth(network: Network, place: int) -> int:
    worth = 0
    for unit in range(UNITS):
        level = np.int32(0)  # narrow, so that the sum is vectorised
        for index in range(INPUTS):
            level = np.int32(level + network.inputs[place, index] * network.inward[unit, index])
        worth += max(int(level), 0) * network.outward[unit]
    return worth


@inner
def _describe(tables: Tables, state: Round, play: int, row: Array) -> None:
    """Adds to the heuristics' features: the hand kept, the ends left, and each rival's chances."""
    joined, tile, base, opened, copies = unpack(play)
    hand = read(state.hands[state.turn])
    kept = minus(hand, plus(only(tile), only(base)))
    size, (pips, doubles) = count(kept), _pips_and_doubles(tables, kept)
    groups, odd_groups = _groups(tables, kept)
    fits, rides = _ends_that_suit(tables, kept)
    ends = _ends_left(state, joined)
    threats = common(minus(read(state.unlaid), hand), read(tables.fits[opened]))
    facts = (
        size,
        size & 1,
        int(size == 1),
        int(size == 2),
        int(size <= 4),
        pips,
        pips * row[_KEPT_COLOURS] >> 2,
        doubles,
        groups,
        odd_groups,
        (size + odd_groups) // 2,  # the fewest turns in which it could all be laid
        count((fits, 0)),
        count((rides, 0)),
        count((fits & ends, 0)),
        count((rides & ends, 0)),
        fits >> opened & 1,
        rides >> opened & 1,
        count((ends | 1 << opened, 0)),
        state.end_count + copies,
        count(threats),
        state.passes,
        state.has_drawn,
    )
    at = CONSTANT + 2
    for fact in facts:
        row[at], at = fact, at + 1
    fewest = 99
    for step in range(1, MOST_SEATS):
        rival = (state.turn + min(step, state.seats - 1)) % state.seats
        may_join = min(state.hand_sizes[rival] - state.held[rival, opened >> 3], 6)
        row[at] = min(state.hand_sizes[rival], 12)
        row[at + 1] = may_join * count(minus(threats, read(state.lacks[rival]))) >> 1
        fewest, at = min(fewest, state.hand_sizes[rival]), at + 2
    row[at], row[at + 1] = fewest, fewest <= 2


@inner
def _ends_left(state: Round, joined: int) -> int:
    ends = 0
    for index in range(state.end_count):
        if state.ends[index] == joined:
            joined = NO_END  # its copies stay open
        else:
            ends |= 1 << state.ends[index]
    return ends


@inner
def _ends_that_suit(tables: Tables, hand: BitSet) -> tuple[int, int]:
    """The ends, open or not, at which the hand has a play, and those at which it has a pair."""
    fits = rides = 0
    for colour in range(COLOURS):
        alike = 0xFFFFFFFF << 32 * (colour & 1)
        usable = minus(hand, (alike, 0) if colour < 2 else (0, alike))
        tally = tally_of(tables, usable)
        fits |= shown_on(tally, 1) << 8 * colour
        for number in range(7):
            bridges = tables.bridging[1 << number, shown_on(tally, 2)] * EVERY_COLOUR
            rides |= some(common(usable, (bridges, bridges))) << 8 * colour + number
    return fits, rides


@inner
def _pips_and_doubles(tables: Tables, hand: BitSet) -> tuple[int, int]:
    pips = doubles = 0
    while some(hand):
        tile, hand = pop(hand)
        pips, doubles = pips + tables.pips[tile], doubles + tables.doubles[tile]
    return pips, doubles


@inner
def _groups(tables: Tables, hand: BitSet) -> tuple[int, int]:
    """How many groups of tiles are linked by their numbers, and how many can't be paired off."""
    groups = odd = 0
    while some(hand):
        numbers, group = np.int64(tables.numbers[pop(hand)[0]]), NOTHING
        while True:
            showing = tables.showing[numbers]
            added = minus(common(hand, (showing, showing)), group)
            if not some(added):
                break
            group = plus(group, added)
            while some(added):
                tile, added = pop(added)
                numbers |= tables.numbers[tile]
        groups, odd, hand = groups + 1, odd + (count(group) & 1), minus(hand, group)
    return groups, odd
