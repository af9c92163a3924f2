"""Limits on invitations, and blocks."""

import pytest

from bot.matches.match import Person
from bot.pairing.blocks import MOST_BLOCKS
from tests.support.endings import beat, leave


def invite(host, guest, **options):
    return host.slash("jinme challenge", opponent=guest, **options)


async def test_one_invitation_at_a_time_from_one_member_to_another(server):
    first = await invite(server.ann, server.bo)

    assert "still open" in await invite(server.ann, server.bo, pace="daily")
    assert not (await invite(server.cy, server.bo)).is_private
    assert not (await invite(server.bo, server.ann)).is_private

    await server.bo.click(first, "Accept")
    assert not (await invite(server.ann, server.bo)).is_private


@pytest.mark.parametrize("game", ["jinme", "domino"])
async def test_a_decline_brings_a_pause(server, game):
    if game == "jinme":
        result = await beat(server, server.ann, server.bo)
    else:
        result = await server.deal()
        await leave(server.bo)
    await server.ann.click(result, "Rematch")
    await server.bo.click(server.messages()[-1], "Decline")
    await server.restart()
    posted = len(server.messages())

    await server.wait(590)
    assert "bo has just declined" in await server.ann.click(result, "Rematch")
    assert "bo has just declined" in await invite(server.ann, server.bo)
    assert len(server.messages()) == posted

    await server.wait(11)
    await server.ann.click(result, "Rematch")
    assert server.messages()[-1].pinged == {server.bo.id}


async def test_cancelling_is_no_way_round_it(server):
    for _ in range(3):
        await server.ann.click(await invite(server.ann, server.bo), "Cancel")

    assert "several times" in await invite(server.ann, server.bo)
    await server.wait(601)
    assert not (await invite(server.ann, server.bo)).is_private


async def test_a_block_keeps_two_members_apart_until_it_is_lifted(server):
    ann, bo = server.ann, server.bo
    result = await beat(server, ann, bo)
    await server.challenge()
    waiting = await invite(bo, ann)

    assert "Blocked: bo" in await ann.slash("games block", player=bo)
    await server.restart()

    assert "declined" in waiting and (await server.match(2)).is_open
    table = await server.cy.slash("domino start")
    await ann.click(table, "Join")
    for refusal in (
        await invite(bo, ann),
        await bo.click(result, "Rematch"),
        await bo.click(await ann.slash("jinme challenge"), "Accept"),
        await bo.click(table, "Join"),
    ):
        assert "ann isn't available" in refusal and "block" not in refusal
    assert "You have blocked bo" in await invite(ann, bo)

    assert "blocked nobody" in await ann.slash("games unblock", player=bo)
    await bo.click(table, "Join")
    assert "**bo**" in table


async def test_an_opponent_is_blocked_and_unblocked_from_a_list_without_their_id(server):
    loud = server.add("loud", display_name="@everyone **")
    await beat(server, server.ann, loud)
    listed = await server.ann.slash("games block", in_dm=True)
    assert str(loud.id) not in str(listed.controls)

    await server.ann.pick(listed, "@everyone **")
    assert "isn't available" in await invite(loud, server.ann)
    assert "@everyone" not in listed and str(loud.id) not in str(listed.controls)

    await server.ann.pick(listed, "@everyone **")
    assert "blocked nobody" in listed


async def test_blocks_that_make_no_sense_are_refused(server, monkeypatch):
    monkeypatch.setattr("bot.pairing.blocks.MOST_BLOCKS", 1)
    ann = server.ann
    assert "yourself" in await ann.slash("games block", player=ann)
    assert "Choose a member" in await ann.slash("games block", player=server.me)
    assert "haven't blocked bo" in await ann.slash("games unblock", player=server.bo)
    for _ in range(2):
        assert "Blocked: bo\n" in await ann.slash("games block", player=server.bo)
    assert "limit of 1" in await ann.slash("games block", player=server.cy)


async def test_the_longest_list_of_blocks_fits_a_message(server):
    await beat(server, server.ann, server.bo)
    with server.env.time_context():
        for number in range(MOST_BLOCKS):
            await server.app.blocks.block(server.ann.id, Person(number + 1, "*" * 32))

    listed = await server.ann.slash("games block")

    assert len(listed.options) == MOST_BLOCKS + 1 and listed.text.endswith("still pair you.")
