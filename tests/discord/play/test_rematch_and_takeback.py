from cogs.screens.controls import Action
from tests.support.playing import play_out


async def resigned(server, **options):
    board = await server.challenge(**options)
    await server.bo.click(await server.bo.click(board, "Resign"), "Confirm")
    return board


async def test_a_rematch_keeps_the_rules_and_changes_colours(server):
    board = await resigned(server, board="square5", twist="joker", pace="fast")

    assert "Only the players" in await server.cy.click(board, "Rematch")
    await server.ann.click(board, "Rematch")
    offer = server.live()
    assert offer.pinged == {server.bo.id} and "Joker" in offer and "Fast" in offer
    assert "already open" in await server.ann.click(board, "Rematch")
    assert "by invitation" in await server.cy.click(offer, "Accept")
    await server.bo.click(offer, "Accept")

    assert "**bo** (Black)" in offer and offer.labels[:6] == [*"abcde", "Explore"]


async def test_when_both_ask_for_a_rematch_it_starts(server):
    board = await resigned(server)

    await server.bo.click(board, "Rematch")
    await server.ann.click(board, "Rematch")

    assert (await server.match()).id == 2 and "**bo** (Black)" in server.live()


async def test_a_domino_rematch_passes_the_lead_on(server, random):
    await server.deal(server.bo, server.cy, mode="block")
    first = await server.match()
    table = await play_out(server, random)

    await server.cy.click(table, "Rematch")
    assert server.live().pinged == {server.ann.id, server.bo.id}
    await server.ann.click(server.live(), "Join")
    await server.bo.click(server.live(), "Join")

    second = await server.match()
    before, after = ([m.people[n].name for n in m.players] for m in (first, second))
    assert after == [*before[1:], before[0]] and second.options == first.options and second.game


async def test_a_rematch_against_the_computer_starts_at_once(server):
    board = await server.ann.slash(
        "jinme challenge", opponent=server.me, colour="black", level="easy"
    )
    await server.ann.click(await server.ann.click(board, "Resign"), "Confirm")

    await server.ann.click(board, "Rematch")

    assert "**Computer (Easy)** played" in server.live()


async def test_a_takeback_needs_the_opponents_consent(server):
    board = await server.challenge()
    await server.ann.tap(board, "e5")
    assert "no move to take back" in await server.bo.click(board, "Takeback")

    await server.ann.click(board, "Takeback")
    assert "**ann** asks to take back" in board
    assert "for your opponent" in await server.ann.click(board, "Allow takeback")
    await server.bo.click(board, "Refuse takeback")
    assert "played e5" in board and "Takeback" not in board.labels
    assert "has been asked for" in await server.ann.press_unoffered(board, Action.ASK_TAKEBACK)

    await server.bo.tap(board, "a1")
    await server.ann.click(board, "Takeback")
    await server.restart()
    await server.bo.click(board, "Allow takeback")
    assert not (await server.match()).game.plies and "**ann**'s turn" in board


async def test_controls_from_before_a_takeback_do_not_act(server):
    board = await server.challenge()
    old_menu = server.ann.sees_move(board, "a1")
    await server.ann.tap(board, "e5")
    await server.ann.click(board, "Takeback")
    allow = server.bo.sees(board, "Allow takeback")
    await server.bo.press(allow)

    assert "moved on" in await server.ann.press(old_menu)
    await server.ann.tap(board, "e4")
    await server.ann.click(board, "Takeback")
    assert "no longer asked" in await server.bo.press(allow)
    assert "played e4" in board


async def test_a_move_lets_a_takeback_lapse(server):
    board = await server.challenge()
    await server.ann.tap(board, "e5")
    await server.ann.click(board, "Takeback")

    await server.bo.tap(board, "a1")

    assert "Allow takeback" not in board.labels


async def test_the_computer_always_agrees_and_a_double_click_takes_back_once(server):
    board = await server.ann.slash(
        "jinme challenge", opponent=server.me, colour="black", level="easy"
    )
    for _ in range(2):
        await server.ann.tap(board, await server.legal_move())
    takeback = server.ann.sees(board, "Takeback")

    await server.at_once((server.ann, takeback), (server.ann, takeback))

    assert len((await server.match()).game.plies) == 2


async def test_a_takeback_pings_the_opponent_and_then_the_daily_player_again(server):
    board = await server.challenge(pace="daily")
    await server.ann.play(board, "e5")
    await server.bo.play(board, "a1")

    await server.ann.click(board, "Takeback")
    ping = server.messages()[-1]
    assert ping.pinged == {server.bo.id} and "asks to take back" in ping
    assert "asks to take back" in await server.bo.slash("games list")

    await server.bo.click(board, "Allow takeback")
    await server.wait(0.01)
    assert not ping.exists and server.messages()[-1].pinged == {server.ann.id}


async def test_two_who_press_rematch_at_once_get_one_game(server):
    board = await resigned(server)
    rematch = server.ann.sees(board, "Rematch")

    assert await server.at_once((server.ann, rematch), (server.bo, rematch)) == [None, None]

    assert (await server.match()).id == 2 and server.live().offers_moves


async def test_a_domino_rematch_outlives_its_asker_and_can_be_declined(server, random):
    await server.deal(server.bo, server.cy, mode="block")
    await server.ann.click(await play_out(server, random), "Rematch")
    lobby = server.live()
    await server.bo.click(lobby, "Join")

    await server.ann.click(lobby, "Leave")
    assert f"**bo** asks <@{server.ann.id}>, <@{server.cy.id}> for a rematch" in lobby

    await server.cy.click(lobby, "Decline")
    assert "**cy** declined" in lobby
