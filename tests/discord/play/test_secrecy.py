"""Changing the hidden tiles changes nothing that another player or the channel receives."""

import json
import re
from random import Random

import pytest

from tests.support.deals import fix_deal, two_deals


def seen(message):
    """All of a message but the ids of its game and of itself."""
    body = json.dumps([message.text, message.stored.components, message.alts])
    return re.sub(r"game \d+|mf:([a-z-]+):[\w.]+|\d{17,}", r"\1", body), message.files


async def previews(viewer, match):
    """Of the first moves that they have, and of the last, which is a draw or a pass if any is."""
    moves, shown = match.game.position.hand(0).legal_moves, []
    for move in (*moves[:2], *moves[-1:]):
        await viewer.press(viewer.sees_move(viewer.hand, str(move)))
        assert viewer.hand.labels[-2:] == ["Play", "Back"]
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
