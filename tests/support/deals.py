"""Chosen deals, in place of shuffled ones."""

from bot.rules import domino
from bot.rules.domino.tiles import full_set

PLIES = 9


def deal_of(*hands, colours="KRBY"):
    """The piles hold all other tiles, in order."""
    held = [hand.split() for hand in hands]
    dealt = {tile for hand in held for tile in hand}
    piles = {c: [str(tile) for tile in full_set(c) if str(tile) not in dealt] for c in colours}
    return {"hands": held, "piles": piles}


def fix_deal(monkeypatch, deal):
    monkeypatch.setattr("bot.rules.domino.deals.shuffle", lambda *arguments: deal)


def with_hidden_tiles_shuffled(deal, seen, viewer, random):
    """Tiles trade places within their colour, which their backs show."""
    hidden = [t for hand in (*deal["hands"], *deal["piles"].values()) for t in hand]
    hidden = [t for t in hidden if t not in seen and t not in deal["hands"][viewer]]
    swap = {}
    for colour in deal["piles"]:
        tiles = [tile for tile in hidden if tile[0] == colour]
        swap |= zip(tiles, random.sample(tiles, len(tiles)), strict=True)
    return {
        "hands": [[swap.get(t, t) for t in hand] for hand in deal["hands"]],
        "piles": {c: [swap.get(t, t) for t in pile] for c, pile in deal["piles"].items()},
    }


def stops(start, deal, moves):
    """The plies at which a person moves, or None unless the moves are just what would be played."""
    position, chosen = start.deal(deal), []
    for ply, move in enumerate(moves):
        if move not in position.legal_moves:
            return None
        chosen += [] if position.forced_move else [ply]
        position = position.play(move)
    return None if position.forced_move or position.turn is None else chosen


def two_deals(mode, random):
    """Two deals that differ only in what seat 0 cannot see, and moves that are legal in both."""
    start = domino.start(3, mode=mode)
    while True:
        deal = start.shuffle(random)
        position, moves = start.deal(deal), []
        while position.turn is not None and (len(moves) < PLIES or position.forced_move):
            moves.append(random.choice(position.legal_moves))
            position = position.play(moves[-1])
        seen = {str(tile) for play in position.table().plays for tile in play.tiles}
        seen |= {str(tile) for seat, tile in position.rounds[0].drawn if seat == 0}
        other = with_hidden_tiles_shuffled(deal, seen, 0, random)
        chosen = stops(start, deal, moves)
        if chosen and chosen == stops(start, other, moves) and other["hands"] != deal["hands"]:
            return deal, other, [str(moves[ply]) for ply in chosen]
