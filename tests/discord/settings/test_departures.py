"""Members who are no longer in the server."""

import pytest

from tests.support.endings import another_server, beat
from tests.support.playing import play_hand

pytestmark = pytest.mark.usefixtures("small_boards_are_rated")


def ask_count(server):
    return len(server.requests("GET", "/members/"))


@pytest.mark.parametrize("is_heard_from", [True, False])
async def test_a_departed_member_has_no_rank_until_they_return(server, is_heard_from):
    ann, bo = server.ann, server.bo
    await beat(server, ann, bo, "a1", "e3")
    assert "`1` ann" in await bo.slash("games leaderboard")
    server.guild.remove_member(ann.actor)
    await server.wait(301)

    assert "rank 1" in await bo.slash("games stats")
    await server.restart()
    leaders = await bo.slash("games leaderboard")
    assert "ann" not in leaders and "`1` **bo** (you)" in leaders
    assert "ann isn't in this server" in await bo.slash("games stats", player=ann.actor.user)

    ann.actor = server.guild.add_member(ann.actor.user)
    await (ann.slash("games help") if is_heard_from else server.wait(301))
    assert "`1` ann · **1579?**" in await bo.slash("games leaderboard")


async def test_discord_is_asked_once_in_a_while_and_its_silence_removes_nobody(server):
    await beat(server, server.ann, server.bo, "a1", "e3")
    for _ in range(3):
        await server.cy.slash("games leaderboard")
    assert ask_count(server) == 2

    await server.wait(301)
    server.fail("GET", "*/members/*", 403, 50001)
    leaders = await server.cy.slash("games leaderboard")
    assert "ann" in leaders and "bo" in leaders and ask_count(server) == 3


@pytest.mark.parametrize("is_typed", [True, False])
async def test_a_departed_member_cannot_move_by_dm_and_leaves_that_servers_games(server, is_typed):
    channel, _, *both = await another_server(server)
    await server.deal(server.bo)
    gone, before = await server.mover(), await server.match()
    elsewhere = await both[gone is server.bo].slash("jinme challenge", channel=channel)
    lobby = await gone.slash("jinme challenge")
    server.guild.remove_member(gone.actor)

    if is_typed:
        move = str(before.game.legal_moves[0])
        assert "no longer in" in await gone.slash("domino play", in_dm=True, move=move)
    else:
        await play_hand(gone, gone.hand)

    after = await server.match(1)
    assert after.game.plies == before.game.plies and after.game.left == {before.game.turn}
    assert "cancelled" in lobby and "Accept" in elsewhere.labels


async def test_a_daily_game_does_not_wait_for_someone_who_has_gone(server):
    await server.challenge(pace="daily")
    server.guild.remove_member(server.bo.actor)

    await server.ann.slash("jinme move", move="e5")
    await server.wait(1)

    assert (await server.match()).game.outcome.winners == (0,)


async def test_nobody_is_invited_by_or_to_a_game_with_someone_who_has_gone(server):
    ann, bo = server.ann, server.bo
    result = await beat(server, ann, bo)
    challenge = await bo.slash("jinme challenge", pace="daily")
    server.guild.remove_member(bo.actor)
    await server.wait(301)

    assert "bo isn't in this server" in await ann.click(challenge, "Accept")
    assert "bo isn't in this server" in await ann.click(result, "Rematch")
    assert "bo isn't in this server" in await ann.slash("jinme challenge", opponent=bo.actor.user)
    assert not challenge.controls
