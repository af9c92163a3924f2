"""A write that fails leaves nothing behind, for its member or for anyone else."""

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
