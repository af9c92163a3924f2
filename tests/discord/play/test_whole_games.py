"""Both games from the first command to the result, with a restart in the middle."""

import json

import pytest

from bot.rules.records import Record
from tests.support import openapi
from tests.support.playing import play_board, play_hand


async def exported(server):
    [content] = (await server.ann.slash("games export")).files.values()
    record = Record.from_json(json.loads(content))
    return record, list(record.replay())[-1]


def check_against_the_api_description(server):
    bodies = [request for request in server.env.http_requests if request.json is not None]
    assert len(bodies) > 50
    if openapi.DESCRIPTION.exists():
        assert not [p for r in bodies for p in openapi.problems(r.method, r.path, r.json)][:3]


def test_the_api_description_tells_a_bad_request():
    if not openapi.DESCRIPTION.exists():
        pytest.skip("Discord's OpenAPI description is not at hand, so no request is held to it")
    assert openapi.problems("POST", "/channels/1/messages", {"content": 5})


async def test_jinmetori_by_buttons(server, random):
    pictures = [(await server.challenge()).picture]
    while await server.mover():
        if len(pictures) == 20:
            await server.restart()
        await play_board(server, random)
        pictures.append(server.live().picture)

    record, game = await exported(server)
    [winner] = game.outcome.winners
    assert len(set(pictures)) == len(pictures) == len(record.moves) + 1 > 21
    assert f"**{record.players[winner]}** wins!" in server.live()
    assert "{}–{}".format(*sorted(game.position.scores, reverse=True)) in server.live()
    assert server.live().labels == ["Rematch", "Replay", "Review"]
    assert [message.id for message in server.messages()] == [server.live().id]
    check_against_the_api_description(server)


async def test_four_play_a_domino_match_by_dm_while_one_has_dms_closed(server):
    server.close_dms(server.di)
    pictures = [(await server.deal(server.bo, server.cy, server.di, limit=300)).picture]
    assert len([message for message in server.messages() if "can't send you DMs" in message]) == 1
    while member := await server.mover():
        if len(pictures) == 15:
            await server.restart()
        assert all(len(m.hand.text.splitlines()) <= 5 for m in (server.ann, server.bo, server.cy))
        closed = member is server.di
        await play_hand(
            member, await member.click(server.live(), "My hand") if closed else member.hand
        )
        pictures.append(server.live().picture)
        assert pictures[-1] != pictures[-2]

    record, game = await exported(server)
    *rounds, final = server.messages()
    assert len(rounds) == len(record.deals) - 1 > 0
    for number, result in enumerate(rounds, 1):
        assert f"Round {number} is over" in result and " = " in result and result.picture
    assert max(game.position.totals) > 300
    assert f"**{record.players[game.outcome.winners[0]]}** wins!" in final
    assert all("wins!" in member.hand for member in (server.ann, server.bo, server.cy))
    assert len(server.requests("POST", f"/channels/{server.di.actor.user.dm_channel.id}/")) == 1
    check_against_the_api_description(server)
