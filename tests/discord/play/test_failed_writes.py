"""A write that fails leaves nothing behind, for its member or for anyone else."""

import pytest

from bot.matches.rows import from_rows
from tests.support.disk import full_disk


async def test_a_hand_never_goes_to_the_member_whose_lobby_was_not_stored(server, logged_errors):
    with full_disk():
        assert "couldn't save" in await server.cy.slash("domino start", in_dm=True)
    logged_errors.clear()
    lobby = await server.ann.slash("domino start", in_dm=True)
    await server.bo.slash("games join", code=lobby.code)
    await server.ann.click(lobby, "Start")

    assert not any(message.files or message.controls for message in server.cy.dms)
    assert server.ann.hand.files and server.bo.hand.files


async def test_a_rematch_never_appears_where_a_challenge_was_not_stored(server, logged_errors):
    board = await server.challenge()
    await server.ann.click(await server.ann.click(board, "Resign"), "Confirm")
    other = server.env.create_guild("Elsewhere")
    channel, stranger = other.create_text_channel("chat"), server.add("emi", guild=other)
    with full_disk():
        assert "couldn't save" in await stranger.slash("jinme challenge", channel=channel)
    logged_errors.clear()
    await server.ann.click(board, "Rematch")

    assert "rematch" in server.live()
    assert not server.messages(channel)


def a_day_at_the_club(server):
    """One of each thing that writes. The last game is the one that each step means."""
    ann, bo, cy, di = server.ann, server.bo, server.cy, server.di

    async def join():
        return await di.slash("games join", code=(await server.match()).code)

    async def play():
        move = await server.legal_move()
        return await (await server.mover()).slash("domino play", move=move, in_dm=True)

    async def confirm(member, command, **options):
        question = await member.slash(command, **options)
        return await member.click(question, "Confirm") or question

    return [
        lambda: ann.slash("jinme challenge", opponent=bo, colour="black"),
        lambda: bo.click(server.live(), "Accept"),
        lambda: ann.press_move(server.live(), "e5"),
        lambda: ann.click(server.live(), "Takeback"),
        lambda: bo.click(server.live(), "Allow takeback"),
        lambda: confirm(bo, "jinme resign"),
        lambda: ann.click(server.live(), "Rematch"),
        lambda: bo.click(server.live(), "Decline"),
        lambda: ann.slash("games seek", game="jinme", pace="daily"),
        lambda: bo.slash("games seek", game="jinme", pace="daily"),
        lambda: ann.slash("games away", days=2),
        lambda: ann.slash("games block", player=di),
        lambda: cy.slash("domino start", in_dm=True),
        join,
        lambda: cy.click(cy.hand, "Start"),
        play,
    ]


@pytest.mark.parametrize("nth", range(4))
async def test_whichever_write_fails_memory_and_messages_agree_with_the_disk(
    server, logged_errors, nth
):
    """Fails the first write of every step, in another run the second, and so on."""
    failures = 0
    for step in a_day_at_the_club(server):
        with full_disk(after=nth, times=1) as failed:
            answer = await step()
        await server.wait(11)  # for whatever is tried again
        if answer and "couldn't save" in answer:
            await step()
        failures += len(failed)
        for match_id in range(1, await server.app.store.games.last_id() + 2):
            stored = await server.app.store.games.load(match_id)
            assert server.app.matches.in_memory(match_id) == (stored and from_rows(*stored))
    logged_errors.clear()

    matches = await server.app.matches.get_all(range(1, 5))
    assert [match.status for match in matches] == ["finished", "closed", "person", "person"]
    assert all(len(member.dms) == 1 and member.hand.picture for member in (server.cy, server.di))
    assert failures and not any(m.files for m in (*server.ann.dms, *server.bo.dms))
