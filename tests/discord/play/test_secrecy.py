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
    return re.sub(r"game \d+|mf:([a-z-]+):[\w.]+|\d{17,}", r"\1", body), message.files


async def previews(viewer, match):
    """Of the first moves that they have, and of the last, which is a draw or a pass if any is."""
    moves, shown = match.game.position.hand(0).legal_moves, []
    for move in (*moves[:2], *moves[-1:]):
        await viewer.press(viewer.sees_move(viewer.hand, str(move)))
        assert viewer.hand.labels == ["Play", "Back"]
        shown.append(seen(viewer.hand))
        await viewer.click(viewer.hand, "Back")
    return shown


@pytest.mark.parametrize(
    ("mode", "seed", "by_dm"),
    [("fourset", 0, False), ("fourset", 1, False), ("fourset", 2, True), ("fence", 3, False)],
)
async def test_hidden_tiles_change_nothing_that_others_receive(
    server, monkeypatch, mode, seed, by_dm
):
    *deals, moves = two_deals(mode, Random(seed))
    received, hidden_hands = [], []
    for deal in deals:
        fix_deal(monkeypatch, deal)
        server.app.matches._random.seed(seed)  # the same seats both times
        await (server.deal_by_dm if by_dm else server.deal)(server.bo, server.cy, mode=mode)
        match = await server.match()
        viewer, *others = (server.members[match.people[n].user_id] for n in match.players)
        await server.app.preferences.set_member(viewer.id, preview="always")
        shown, game = [], str(match.id)
        for move in moves:
            await (await server.mover()).slash("domino play", move=move, game=game, in_dm=by_dm)
            shown += [seen(viewer.hand), await previews(viewer, await server.match())]
            shown.append(seen(await viewer.slash("domino hand", game=game, in_dm=by_dm)))
            if not by_dm:
                shown.append(seen(server.live()))
                shown.append(await viewer.complete("domino play", "move", game=game))
        received.append(shown)
        hidden_hands.append([seen(other.hand) for other in others])

    assert received[0] == received[1]
    assert hidden_hands[0] != hidden_hands[1]
