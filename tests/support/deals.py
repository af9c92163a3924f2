"""Chosen deals, in place of shuffled ones."""

from bot.rules.domino.tiles import full_set


def deal_of(*hands, colours="KRBY"):
    """The piles hold all other tiles, in order."""
    held = [hand.split() for hand in hands]
    dealt = {tile for hand in held for tile in hand}
    piles = {c: [str(tile) for tile in full_set(c) if str(tile) not in dealt] for c in colours}
    return {"hands": held, "piles": piles}


def fix_deal(monkeypatch, deal):
    monkeypatch.setattr("bot.rules.domino.deals.shuffle", lambda *arguments: deal)
