"""Changing the hidden tiles changes nothing that another player or the channel receives."""

import json
import re
from random import Random

import pytest

from bot.rules import domino
from tests.support.deals import fix_deal

PLIES = 9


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


def seen(message):
    """All of a message but the ids of its game and of itself."""
    body = json.dumps([message.text, message.stored.components, message.alts])
    return re.sub(r"game \d+|mf:([a-z-]+):\d+|\d{17,}", r"\1", body), message.files


@pytest.mark.parametrize(("mode", "seed"), [*(("fourset", n) for n in range(3)), ("fence", 3)])
async def test_hidden_tiles_change_nothing_that_others_receive(server, monkeypatch, mode, seed):
    *deals, moves = two_deals(mode, Random(seed))
    received, hidden_hands = [], []
    for deal in deals:
        fix_deal(monkeypatch, deal)
        server.app.matches._random.seed(seed)  # the same seats both times
        await server.deal(server.bo, server.cy, mode=mode)
        match = await server.match()
        viewer, *others = (server.members[match.people[n].user_id] for n in match.players)
        shown = []
        for move in moves:
            await (await server.mover()).slash("domino play", move=move, game=str(match.id))
            private = await viewer.click(server.live(), "My hand")
            offered = await viewer.complete("domino play", "move", game=str(match.id))
            shown.append((seen(server.live()), seen(viewer.hand), seen(private), offered))
        received.append(shown)
        hidden_hands.append([seen(other.hand) for other in others])

    assert received[0] == received[1]
    assert hidden_hands[0] != hidden_hands[1]
