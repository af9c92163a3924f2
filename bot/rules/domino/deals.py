"""Deals: shuffled afresh, or read from a record."""

from collections import Counter
from random import Random

from bot.rules.domino.modes import Mode
from bot.rules.domino.tiles import Hand, Tile, by_colour, full_set, in_order
from bot.rules.refusals import RecordError
from bot.rules.typed import squeeze


def shuffle(mode: Mode, seats: int, random: Random) -> dict[str, object]:
    """A deal as a record writes it."""
    piles = {c: random.sample([str(tile) for tile in full_set(c)], 28) for c in mode.colours}
    each = mode.dealt_of_each_colour(seats)
    hands = [[piles[c].pop() for c in mode.colours for _ in range(each)] for _ in range(seats)]
    return {"hands": hands, "piles": piles}


def read(deal: object, mode: Mode, seats: int) -> tuple[tuple[Hand, ...], dict[str, Hand]]:
    """The hands and the piles of a written deal, which must be one that could have been dealt."""
    if not isinstance(deal, dict):
        raise RecordError('it must be an object with "hands" and "piles"')
    written_hands, written_piles = deal.get("hands"), deal.get("piles")
    if not isinstance(written_hands, list) or len(written_hands) != seats:
        raise RecordError(f'"hands" must be a list of {seats} hands')
    if not isinstance(written_piles, dict) or not set(written_piles) <= set(mode.colours):
        raise RecordError(f'"piles" must be an object with the keys {", ".join(mode.colours)}')
    known = {
        t.written_from(n): t for c in mode.colours for t in full_set(c) for n in (t.low, t.high)
    }
    hands = tuple(in_order(_tiles(hand, known)) for hand in written_hands)
    piles = {colour: _tiles(written_piles.get(colour, []), known) for colour in mode.colours}
    _check_complete(Counter(tile for tiles in (*hands, *piles.values()) for tile in tiles), mode)
    each = mode.dealt_of_each_colour(seats)
    for seat, hand in enumerate(hands):
        if by_colour(hand) != dict.fromkeys(mode.colours, each):
            raise RecordError(f"seat {seat} must hold {each} tiles of each colour")
    for colour, pile in piles.items():
        if stray := [tile for tile in pile if tile.colour != colour]:
            raise RecordError(f"{stray[0]} lies in pile {colour}")
    return hands, piles


def _tiles(written: object, known: dict[str, Tile]) -> Hand:
    if not isinstance(written, list):
        raise RecordError("each hand and pile must be a list of tiles")
    return tuple(_tile(name, known) for name in written)


def _tile(name: object, known: dict[str, Tile]) -> Tile:
    if isinstance(name, str) and (tile := known.get(name) or known.get(squeeze(name).upper())):
        return tile
    raise RecordError(f"{name!r:.40} is not a tile of this game")


def _check_complete(counts: Counter[Tile], mode: Mode) -> None:
    if repeated := [tile for tile, count in counts.items() if count > 1]:
        raise RecordError(f"{repeated[0]} appears more than once")
    if missing := [tile for c in mode.colours for tile in full_set(c) if tile not in counts]:
        raise RecordError(f"{missing[0]} is missing")
