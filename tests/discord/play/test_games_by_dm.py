"""Games with no server."""

import json

import pytest

from cogs.screens.controls import Action
from tests.support.playing import play_hand, tap_any

DAY = 24 * 3600


async def challenge(server, guest=None, **options):
    invitation = await server.ann.slash("jinme challenge", in_dm=True, colour="black", **options)
    await (guest or server.bo).slash("games join", code=invitation.code)
    return invitation


async def test_two_strangers_play_jinmetori_each_in_one_message_and_their_own_language(
    server, random
):
    elsewhere = server.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("chat")
    guest = server.add("secret_handle", display_name="Emi", guild=elsewhere)
    guest.locale = "ja"
    invitation = await server.ann.slash("jinme challenge", in_dm=True, board="hex3")
    typed = " ".join(invitation.code.lower())

    assert "参加しました" in await guest.slash("games join", code=typed, channel=channel)
    while member := await server.mover():
        await tap_any(member, member.hand, random.choice)
        if len((await server.match()).game.plies) == 4:
            await server.restart(crash=True)

    [own], [theirs] = server.ann.dms, guest.dms
    assert "wins!" in own and "の勝ち" in theirs and "Emi" in own and "Ratings" not in own
    assert not server.messages() and not server.messages(channel)
    [record] = (await server.ann.slash("games export", in_dm=True)).files.values()
    assert sorted(json.loads(record)["players"]) == ["Emi", "ann"]

    await server.ann.click(own, "Rematch")
    await guest.click(guest.dms[-1], "受ける")
    assert (await server.match()).id == 2 and (await server.match()).game
    told = json.dumps([r.json for r in server.requests("POST") + server.requests("PATCH")])
    assert "secret_handle" not in told
    assert not any(str(guest.id) in message for message in server.ann.dms)


async def test_against_the_computer_with_hints_history_and_review(server, random):
    board = await server.ann.slash(
        "jinme challenge", in_dm=True, opponent=server.me, level="easy", board="hex3"
    )
    assert "A good move" in await server.ann.slash("jinme hint", in_dm=True)
    while await server.mover():
        await tap_any(server.ann, board, random.choice)

    assert "game 1" in await server.ann.slash("games history", in_dm=True)
    assert "game 1" not in await server.ann.slash("games history")
    for label in ("Replay", "Review"):
        assert (await server.ann.click(board, label)).picture


async def test_a_domino_match_whose_host_removes_someone(server):
    lobby = await server.ann.slash("domino start", in_dm=True, mode="block", limit=30)
    code = lobby.code
    for guest in (server.bo, server.cy):
        await guest.slash("games join", code=code)
    assert server.bo.dms[-1].labels == ["Leave"] and not server.bo.dms[-1].menus
    assert "Only the host" in await server.bo.press_unoffered(server.bo.dms[-1], Action.START)

    await server.ann.pick(lobby, "cy")
    assert "no seat" in server.cy.dms[-1] and code not in server.cy.dms[-1]
    assert "removed you" in await server.cy.slash("games join", code=code)
    await server.ann.click(lobby, "Start")
    while member := await server.mover():
        await play_hand(member, member.hand)

    rounds = len((await server.match()).game.deals)
    for member in (server.ann, server.bo):
        *earlier, result = member.dms
        assert "Rematch" in result.labels and len(earlier) == rounds - 1
    assert not await server.app.store.outbox.behind()


async def test_a_rounds_end_shows_the_hands_and_the_next_hand_the_totals(server):
    await server.deal_by_dm(mode="block", limit=200)
    assert "Totals" not in server.ann.hand
    while len((await server.match()).game.deals) == 1:
        member = await server.mover()
        await play_hand(member, member.hand)

    match = await server.match()
    totals = zip(match.players, match.game.view(None).public.totals, strict=True)
    told = " · ".join(f"**{match.people[n].name}** {total}" for n, total in totals)
    for member in (server.ann, server.bo):
        ended, hand = member.dms
        assert "Round 1 is over." in ended and " pips · total " in ended
        assert " holds " in ended.alts[0] and not ended.controls
        assert f"Totals (limit 200): {told}" in hand and "Round 1 is over" not in hand


async def test_they_are_in_no_servers_lists_and_strangers_cannot_open_them(server):
    await challenge(server)

    assert "no open games" in await server.ann.slash("games list")
    assert "game 1" in await server.ann.slash("games list", in_dm=True)
    for in_dm in (True, False):
        assert "don't know" in await server.cy.slash("jinme board", game="1", in_dm=in_dm)


@pytest.mark.parametrize("end", ["start", "cancel", "expiry"])
async def test_a_code_dies_with_its_lobby(server, end):
    invitation = await server.ann.slash("jinme challenge", in_dm=True)
    code = invitation.code
    if end == "start":
        await server.bo.slash("games join", code=f"/games join code:{code}")
    elif end == "cancel":
        await server.ann.click(invitation, "Cancel")
    else:
        await server.wait(16 * 60)

    assert "No open invitation" in await server.cy.slash("games join", code=code)
    assert await server.app.store.database.column("SELECT code FROM games") == [None]


async def test_wrong_codes_are_limited(server):
    invitation = await server.ann.slash("jinme challenge", in_dm=True, pace="daily")
    for _ in range(5):
        assert "No open invitation" in await server.bo.slash("games join", code="AAAAAAAAAA")

    assert "too many" in await server.bo.slash("games join", code=invitation.code)
    await server.wait(601)
    assert "You have a seat" in await server.bo.slash("games join", code=invitation.code)


async def test_closed_dms_stop_the_clock_for_a_day_and_next_still_reaches_the_game(server):
    await challenge(server)
    server.close_dms(server.bo)
    await server.ann.tap(server.ann.hand, "e5")
    assert "I can't reach **bo**" in server.ann.hand

    await server.wait(DAY - 60)
    await server.bo.tap(await server.bo.slash("games next"), "a1")
    await server.ann.tap(server.ann.hand, "e4")
    await server.wait(600)
    assert (await server.match()).is_open

    await server.wait(61)
    assert "**bo** ran out of time" in server.ann.hand


async def test_dms_that_open_again_start_the_clock(server):
    await challenge(server)
    server.close_dms(server.bo)
    await server.ann.tap(server.ann.hand, "e5")
    server.mend()

    await server.bo.slash("jinme board", in_dm=True)

    assert server.bo.hand.offers_moves and "can't reach" not in server.ann.hand
    await server.wait(601)
    assert not (await server.match()).is_open


async def test_the_operator_can_turn_them_off(server, monkeypatch):
    monkeypatch.setenv("MIRRORFENCE_GAMES_BY_DM", "false")
    await server.restart()

    assert "only in a server" in await server.ann.slash("domino start", in_dm=True)
    assert "turned off" in await server.ann.slash("games join", code="AAAAAAAAAA")
