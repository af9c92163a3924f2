"""Who may see a game, and who may post through the bot."""

from datetime import timedelta

import pytest

from cogs.screens.controls import Action


@pytest.mark.parametrize("how", ["removed", "left"])
async def test_a_game_by_dm_is_for_those_who_held_a_seat_in_it(server, how):
    lobby = await server.ann.slash("domino start", in_dm=True)
    for guest in (server.bo, server.cy):
        await guest.slash("games join", code=lobby.code)
    if how == "removed":
        await server.ann.pick(lobby, "cy")
    else:
        await server.cy.click(server.cy.dms[-1], "Leave")
    await server.ann.click(lobby, "Start")
    await server.ann.click(await server.ann.slash("domino leave", in_dm=True), "Confirm")

    for command in ("games replay", "games export", "domino table", "domino rules"):
        for in_dm in (True, False):
            assert "don't know that game" in await server.cy.slash(command, game="1", in_dm=in_dm)
    assert (await server.bo.slash("games export", game="1", in_dm=True)).files


async def test_a_member_in_a_time_out_plays_on_from_their_dm_but_posts_nothing(server):
    await server.deal()
    member = await server.mover()
    assert (await member.slash("domino hand", in_dm=True)).picture  # known to be in the server
    stored = server.env.backend.get_member(server.guild.id, member.id)
    stored.timed_out_until = (server.env.now() + timedelta(hours=1)).isoformat()
    posted = [message.id for message in server.messages()]

    await member.press_unoffered(member.hand, Action.OFFER)
    assert "timed out" in member.hand
    await member.slash("domino play", move=await server.legal_move(), in_dm=True)
    assert (await server.match()).game.plies
    await member.click(await member.slash("domino leave", in_dm=True), "Confirm")
    assert "timed out" in await member.click(member.hand, "Rematch")
    assert [message.id for message in server.messages()] == posted[:1]

    await server.wait(3601)
    await member.click(member.hand, "Rematch")
    assert "rematch" in server.live(2)
