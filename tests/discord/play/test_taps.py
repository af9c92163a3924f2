"""A move by taps: rows and cells, previews, and a seat of one's own."""

import pytest

from cogs.screens.controls import Action
from tests.support.playing import play_board, play_hand, tap_any


def private_messages(server):
    stored = server.env.backend.messages[server.channel.id].values()
    return [message for message in stored if message.is_ephemeral]


async def test_many_placements_take_the_row_and_then_the_cell_with_no_new_picture(server):
    board = await server.challenge()
    assert board.labels == [*"abcdefghi", "Explore", "Offer draw", "Resign"]
    uploads, requests = board.stored.attachments[:], len(server.env.http_requests)

    await server.ann.click(board, "a")

    assert board.labels[:6] == ["Back", "a1", "a2", "a3", "a4", "a5"]
    assert board.stored.attachments == uploads
    assert all("/channels/" not in r.path for r in server.env.http_requests[requests:])
    await server.ann.click(board, "Back")
    assert board.labels[:2] == ["a", "b"]


async def test_only_the_mover_changes_the_buttons(server):
    board = await server.challenge()

    assert "not your turn" in await server.bo.click(board, "e")
    assert "aren't playing" in await server.cy.click(board, "e")
    assert "e5" not in board.labels


async def test_a_row_that_was_open_before_a_restart_still_plays(server):
    board = await server.challenge()
    await server.ann.click(board, "e")
    await server.restart(crash=True)

    await server.ann.click(board, "e5")

    assert "played e5" in board and board.labels[0] == "a"


async def test_twenty_placements_or_fewer_take_one_tap(server):
    board = await server.challenge(board="hex3")
    assert len(board.buttons(Action.TAP)) == 19 and not board.buttons(Action.NARROW)

    await server.ann.click(board, "c3")

    assert "played c3" in board and "**bo**'s turn" in board.prompt


async def test_what_does_not_fit_goes_behind_more(server):
    board = await server.challenge(board="hex3", twist="move")
    await server.ann.tap(board, "c3")
    await server.bo.tap(board, "a1")
    await server.bo.click(board, "Takeback")
    assert board.labels[-2:] == ["More", "Move a stone"] and "Resign" not in board.labels

    more = await server.bo.click(board, "More")
    await server.bo.click(await server.bo.click(more, "Resign"), "Confirm")

    assert "**bo** resigned" in board and not more.exists


async def test_without_embed_links_the_turn_is_in_the_text(server):
    await server.permit(embed_links=False)
    board = await server.challenge()

    assert "**ann**'s turn" in board and not board.stored.embeds and board.picture


async def test_typed_moves_and_specials_leave_nothing_over_the_board(server, random):
    board = await server.challenge(twist="move")
    for move in ("e5", "a1"):
        await (await server.mover()).slash("jinme move", move=move)
    await tap_any(server.ann, await server.ann.click(board, "Move a stone"), random.choice)

    assert "moved e5" in board and not private_messages(server)


async def test_a_daily_tap_is_shown_privately_before_it_is_played(server):
    board = await server.challenge(pace="daily")

    preview = await server.ann.tap(board, "e5")
    assert preview.is_private and preview.labels == ["Play", "Back"]
    assert preview.picture != board.picture and "e5" in preview.prompt
    await server.ann.click(preview, "Back")
    assert not preview.exists and not (await server.match()).game.plies

    await server.ann.click(await server.ann.tap(board, "e4"), "Play")
    assert "played e4" in board and not private_messages(server)

    await server.bo.slash("jinme move", move="a1")
    assert "played a1" in board


@pytest.mark.parametrize(("pace", "setting"), [("fast", "always"), ("daily", "never")])
async def test_the_setting_overrides_the_pace(server, pace, setting):
    await server.app.preferences.set_member(server.ann.id, preview=setting)
    board = await server.challenge(pace=pace)

    await server.ann.tap(board, "e5")

    assert ("played e5" in board) == (setting == "never")


async def test_a_preview_that_the_game_has_passed_plays_nothing(server):
    board = await server.challenge(pace="daily")
    play = server.ann.sees(await server.ann.tap(board, "e5"), "Play")
    await server.ann.slash("jinme move", move="a1")
    await server.bo.slash("jinme move", move="i1")

    await server.ann.press(play)

    assert len((await server.match()).game.plies) == 2


async def test_five_daily_games_take_one_command(server, random):
    for _ in range(4):
        await server.challenge(pace="daily")
        await server.wait(60)
    await server.deal(pace="daily")
    if await server.mover() is server.bo:
        await play_hand(server.bo, server.bo.hand)

    seat = await server.ann.slash("games next")
    for number in range(1, 6):
        assert seat.is_private and f"game {number}" in seat and "Your turn" in seat.prompt
        await tap_any(server.ann, seat, random.choice)
        match = await server.match(number)
        assert match.seat_of(server.ann.id) in {ply.seat for ply in match.game.plies}
        await server.ann.click(seat, "Next game")

    assert "No other game is waiting" in seat and len(private_messages(server)) == 1
    await play_board(server, random, game=1)
    assert "game 5" in seat


async def test_next_game_passes_over_a_game_and_comes_back_to_it(server):
    assert "No game is waiting" in await server.ann.slash("games next")
    for _ in range(3):
        await server.challenge()
        await server.wait(1)
    server.ann.locale = "ja"

    seat, seen = await server.ann.slash("games next", in_dm=True), []
    for _ in range(4):
        seen.append(seat.text.split("\n")[0].split(" · ")[1])
        await server.ann.click(seat, "次の対局")

    assert seen[0] == seen[3] and len(set(seen)) == 3


async def test_next_game_passes_over_an_invitation_too(server):
    await server.cy.slash("jinme challenge", opponent=server.ann)
    seat = await server.ann.slash("games next")
    await server.ann.click(seat, "Next game")
    assert "No other game is waiting" in seat and seat.labels == ["Accept", "Decline", "Next game"]
    await server.wait(1)
    await server.challenge()

    await server.ann.click(seat, "Next game")

    assert "game 2" in seat and seat.offers_moves


async def test_a_ping_by_dm_is_the_board_itself(server):
    board = await server.challenge(pace="daily")
    await server.ann.slash("jinme move", move="e5", in_dm=True)
    await server.bo.play(board, "a1")
    await server.wait(0.01)

    [ping] = server.ann.dms
    assert ping.pinged == {server.ann.id} and ping.picture and "Next game" in ping.labels
    await server.ann.play(ping, "e4")
    assert "played e4" in board and "played e4" in ping and not ping.offers_moves

    await server.bo.play(board, "a3")
    await server.wait(0.01)
    assert not ping.exists and server.ann.hand.offers_moves

    await server.ann.play(board, "e6")
    assert not server.ann.dms


async def test_a_private_result_has_a_rematch_in_the_games_channel(server):
    await server.deal()
    await server.bo.click(await server.bo.slash("domino leave"), "Confirm")

    answer = await server.ann.click(server.ann.hand, "Rematch")

    assert f"<#{server.channel.id}>" in answer and "asks" in server.live()


async def test_a_domino_start_brings_one_notice_however_many_dms_are_closed(server):
    for member in (server.bo, server.cy, server.di):
        server.close_dms(member)

    await server.deal(server.bo, server.cy, server.di)

    table, notice = server.messages()
    assert "DM" not in notice and all(f"**{n}**" in table.prompt for n in ("bo", "cy", "di"))


async def test_a_servers_new_language_redraws_its_open_games(server):
    board = await server.challenge()
    admin = server.add("admin", manage_guild=True)

    await admin.pick(await admin.slash("games server"), "Language: 日本語")

    assert "陣目取" in board
