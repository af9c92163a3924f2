"""The game goes on, or waits with its clock stopped and says what to fix."""

import re
from pathlib import Path

import pytest

from bot.store.rows import Status
from cogs.screens.controls import Action
from tests.support.playing import play_board, play_hand, play_out

HOUR = 3600


def channel_requests(server, channel=None):
    path = f"/channels/{(channel or server.channel).id}/"
    return [request for request in server.env.http_requests if request.path.startswith(path)]


async def is_waiting_with_its_clock_stopped(server):
    await server.wait(2 * HOUR)
    match = await server.match()
    return match.is_open and not match.game.incidents


async def runs_out_of_time(server):
    await server.wait(601)
    return bool((await server.match()).game.incidents)


async def test_a_deleted_board_is_posted_again(server):
    board = await server.challenge()

    await server.add("mod", manage_messages=True).actor.delete(server.ann._handle(board))

    assert server.live().id != board.id and server.live().picture


async def test_a_board_deleted_unnoticed_is_posted_again_with_the_next_move(server):
    board = await server.challenge()
    del server.env.backend.messages[server.channel.id][board.id]

    await server.ann.slash("jinme move", move="e5")

    assert "played e5" in server.live()


@pytest.mark.parametrize("seconds_gone", [0, 500])
@pytest.mark.parametrize("lost", ["board", "channel"])
async def test_nobody_loses_on_time_to_a_deletion_while_the_bot_was_down(
    server, lost, seconds_gone
):
    await server.ann.click(await server.ann.slash("games settings"), "Pings: on")
    board = await server.challenge()
    await server.wait(seconds_gone)
    del server.env.backend.messages[server.channel.id][board.id]
    if lost == "channel":
        server.fail("*", f"/channels/{server.channel.id}/*", 404, 10003)

    await server.restart()

    if lost == "channel":
        assert await is_waiting_with_its_clock_stopped(server)
        assert "channel is gone" in server.ann.dms[-1]
    else:
        await server.wait(21)
        assert server.live().offers_moves


async def test_a_permission_given_back_while_the_bot_was_down_is_noticed(server):
    board = await server.challenge()
    server.fail("*", f"/channels/{server.channel.id}/*", 403, 50001)
    await server.ann.slash("jinme move", move="e5")
    await server.restart()
    assert len(server.ann.dms) == 1
    server.mend()

    await server.restart()

    assert "played e5" in board and await runs_out_of_time(server)


@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_results_held_up_past_the_end_are_delivered(server, random, permission):
    await server.deal(mode="block", limit=20)
    await server.permit(**{permission: False})
    while member := await server.mover():
        await play_hand(member, member.hand)
    await server.restart()

    await server.permit(**{permission: True})

    *rounds, final = server.messages()
    assert "🏆" in final and len(rounds) == len((await server.match()).game.deals) - 1 > 0
    assert not await server.app.store.outbox.behind()


async def test_results_that_cannot_be_delivered_are_given_up_after_thirty_days(server, random):
    await server.deal(mode="block", limit=20)
    await server.permit(send_messages=False)
    await play_out(server, random)
    assert await server.app.store.outbox.behind()

    await server.restart(down_for=31 * 24 * HOUR)

    assert not await server.app.store.outbox.behind()


async def test_an_outage_that_began_in_the_lobby_stops_the_games_clock(server):
    lobby = await server.ann.slash("domino start")
    server.fail("PATCH", "*", 503)
    await server.bo.click(lobby, "Join")

    await server.ann.press_unoffered(lobby, Action.START)

    assert await is_waiting_with_its_clock_stopped(server)


async def test_a_private_answer_is_tried_again(server):
    server.fail("PATCH", "/webhooks/*", 503, times=1)

    assert "no open games" in await server.ann.slash("games list")


async def test_a_deleted_hand_is_sent_again(server):
    await server.deal()
    hand = server.ann.hand

    server.env.backend.delete_message(hand.stored.channel_id, hand.id)
    await server.env.settle()

    assert server.ann.hand.id != hand.id


async def test_a_game_outlives_its_channel(server):
    await server.challenge()
    await server.ann.slash("jinme move", move="e5")
    other = server.guild.create_text_channel("other")

    server.env.backend.delete_channel(server.channel.id)

    assert await is_waiting_with_its_clock_stopped(server)
    for member in (server.ann, server.bo):
        [notice] = member.dms
        assert "channel is gone" in notice and "/jinme board" in notice
    board = await server.bo.slash("jinme board", channel=other)
    assert "played e5" in board and not board.is_private and not server.ann.dms
    assert await runs_out_of_time(server)


async def test_a_channel_lost_unnoticed_is_found_out_when_a_player_calls_the_game_up(server):
    await server.challenge()
    server.fail("*", f"/channels/{server.channel.id}*", 404, 10003)

    board = await server.bo.slash("jinme board", channel=server.guild.create_text_channel("other"))

    assert board.offers_moves and not board.is_private


async def test_a_game_waits_while_the_bot_is_out_of_the_server(server):
    await server.challenge()
    guild = server.env.bot.get_guild(server.guild.id)

    with server.env._bot_scope():
        server.env.bot.dispatch("guild_remove", guild)
    assert await is_waiting_with_its_clock_stopped(server)
    assert "removed from its server" in server.ann.dms[-1]

    with server.env._bot_scope():
        server.env.bot.dispatch("guild_join", guild)
    assert await runs_out_of_time(server)


async def test_a_game_that_waits_in_vain_closes_after_thirty_days(server):
    await server.challenge()
    server.env.backend.delete_channel(server.channel.id)

    await server.wait(30 * 24 * HOUR + 1)

    assert (await server.match()).game.outcome.places is None


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (429, 30046), (400, 30046)])
async def test_a_message_that_may_not_be_edited_is_replaced(server, status, code):
    board = await server.challenge()
    server.fail("PATCH", f"/channels/*/messages/{board.id}", status, code)
    server.fail("PATCH", "/webhooks/*", status, code, times=1)

    await server.ann.press_move(board, "e5")

    assert "played e5" in server.live() and not board.exists


async def test_a_locked_thread_stops_the_clock_until_it_is_unlocked(server):
    thread = await server.thread()
    await server.challenge(channel=thread)

    server.lock(thread, True)
    assert await is_waiting_with_its_clock_stopped(server)
    assert "locked" in server.ann.dms[-1]

    server.lock(thread, False)
    assert await runs_out_of_time(server)


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [(403, 160005, "locked"), (403, 50001, "View Channel"), (403, 50013, "Send Messages")],
)
async def test_a_known_refusal_is_not_tried_again_on_every_move(server, status, code, advice):
    await server.challenge()
    server.fail("*", f"/channels/{server.channel.id}/*", status, code)
    await server.ann.slash("jinme move", move="e5")
    tried = len(channel_requests(server))

    await server.bo.slash("jinme move", move="a1")
    await server.ann.slash("jinme move", move="e4")
    assert await is_waiting_with_its_clock_stopped(server)

    assert len(channel_requests(server)) == tried
    assert [advice in message for message in server.ann.dms] == [True]
    assert advice in await server.ann.slash("games list")
    server.mend()
    assert "played e4" in await server.ann.slash("jinme board")
    assert await runs_out_of_time(server)


async def test_dms_that_close_in_mid_game_cost_one_line_on_the_table(server):
    table = await server.deal()
    server.close_dms(server.bo)

    for _ in range(8):
        member = await server.mover()
        await play_hand(member, await member.click(table, "My hand"))

    [notice] = [message for message in server.messages() if "can't send you DMs" in message]
    assert notice.id == server.live().id and "**bo**: I can't" in notice.prompt
    assert len(server.requests("PATCH", f"/{server.bo.actor.user.dm_channel.id}/")) == 1


async def test_dms_that_open_again_are_used_again(server):
    server.close_dms(server.bo)
    await server.deal()
    server.mend()

    await server.bo.slash("domino hand", in_dm=True)

    assert server.bo.hand.picture and "send you DMs" not in server.live()


async def test_opening_dms_too_fast_is_only_a_delay(server):
    server.fail("POST", "/users/@me/channels", 400, 40003, times=2)
    await server.deal()

    await server.wait(5)

    assert server.ann.hand and server.bo.hand
    assert not any("can't send you DMs" in message for message in server.messages())


async def test_text_boards_stand_in_while_attach_files_is_missing(server, random):
    await server.permit(attach_files=False)
    board = await server.challenge()
    await play_board(server, random)
    assert "```" in board and "Attach Files" in board and not board.files

    await server.permit(attach_files=True)
    assert board.picture and "Attach Files" not in board and "```" not in board

    await server.permit(attach_files=False)
    await play_board(server, random)
    assert "```" in board and not board.files


async def test_a_refused_picture_is_not_offered_again_on_every_move(server, random):
    board = await server.challenge()
    server.fail("PATCH", "/channels/*", 403, 50013, times=1)

    await server.ann.slash("jinme move", move="e5")
    await play_board(server, random)

    assert "```" in board and "Attach Files" in board and not board.files


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (400, 20009), (413, 40005)])
async def test_any_refused_upload_falls_back_to_text_for_a_while(server, random, status, code):
    board = await server.challenge()
    server.fail("PATCH", "/channels/*", status, code, times=1)

    await server.ann.slash("jinme move", move="e5")
    await play_board(server, random)
    assert "```" in board and not board.files and "Attach Files" not in board

    await server.wait(301)
    await play_board(server, random)
    assert board.picture


async def test_a_refused_file_is_explained(server):
    await server.challenge()
    server.fail("PATCH", "/webhooks/*", 403, 400001, times=1)

    assert "refused the file" in await server.ann.slash("games export")


async def test_without_send_messages_no_game_starts_and_the_member_learns_why(server):
    await server.permit(send_messages=False)

    refusal = await server.ann.slash("jinme challenge")

    assert refusal.is_private and "Send Messages" in refusal


async def test_a_game_goes_on_when_send_messages_is_taken_away(server, random):
    board = await server.challenge(board="hex3")
    await server.permit(send_messages=False)
    await play_board(server, random)
    assert "I lack Send Messages" in board

    await server.wait(21)
    assert "Your turn" in server.bo.dms[-1]
    assert "🏆" in await play_out(server, random)
    assert len(server.requests("POST", f"/channels/{server.channel.id}/")) == 1  # the start's ping


async def test_a_round_result_waits_until_it_may_be_sent(server):
    await server.deal(mode="block", limit=500)
    await server.permit(send_messages=False)
    while len((await server.match()).game.deals) == 1:
        await play_hand(member := await server.mover(), member.hand)
    assert "round 2" in server.live()

    await server.permit(send_messages=True)

    assert "Round 1 is over" in server.messages()[-2]


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_failed_deliveries_are_retried_with_backoff_and_cost_nobody_time(server, status):
    board = await server.challenge()
    server.fail("*", "/channels/*", status)
    server.fail("PATCH", "/webhooks/*", status)

    await server.ann.press_move(board, "e5")
    assert await is_waiting_with_its_clock_stopped(server)
    assert "played e5" not in board
    assert 10 < len(server.requests("PATCH", "/channels/")) < 40

    server.mend()
    await server.wait(300)
    assert "played e5" in board
    assert int(re.search(r"<t:(\d+)", board.text)[1]) > server.env.now().timestamp() + 295
    assert await runs_out_of_time(server)


async def test_a_restart_takes_up_what_was_not_delivered(server):
    board = await server.challenge()
    server.fail("PATCH", "*", 503)
    await server.ann.press_move(board, "e5")
    server.mend()

    await server.restart(crash=True)

    assert "played e5" in board and await runs_out_of_time(server)


async def test_a_restart_edits_nothing_that_is_current(server):
    await server.challenge()
    await server.deal()
    await server.cy.slash("domino start")
    sent = len(server.env.http_requests)

    await server.restart(crash=True)

    assert [r.path for r in server.env.http_requests[sent:] if "/channels/" in r.path] == []


async def test_a_click_that_was_acknowledged_too_late_still_counts(server):
    board = await server.challenge()
    server.fail("POST", "/interactions/*", 404, 10062)

    await server.ann.press_move(board, "e5")
    await server.cy.slash("domino start")

    assert "played e5" in board and "Join" in server.live().labels


async def test_one_failing_channel_holds_up_no_other_game(server):
    other = server.guild.create_text_channel("other")
    await server.challenge()
    board = await server.challenge(channel=other)
    server.fail("*", f"/channels/{server.channel.id}/*", 503)

    await server.ann.slash("jinme move", move="e5")
    await server.ann.slash("jinme move", move="a1", channel=other)

    assert "played a1" in board


async def test_an_unexpected_error_gets_an_apology_and_a_logged_reference(
    server, monkeypatch, logged_errors
):
    board = await server.challenge()
    monkeypatch.setattr(
        "bot.matches.decisions.turns.on_turn", lambda *arguments: Path("no such file").stat()
    )

    apology = await server.ann.press_move(board, "e5")

    [record] = logged_errors
    logged_errors.clear()
    assert apology.is_private and "Sorry" in apology and record.exc_info[0] is FileNotFoundError
    assert re.search("`(.+)`", apology.text)[1] in record.getMessage()
    assert "game 1" in record.getMessage() and (await server.match()).status is Status.PERSON


async def test_a_picture_that_fails_leaves_a_text_board(server, monkeypatch, logged_errors):
    monkeypatch.setattr("bot.render.jinme.board", lambda *arguments: 1 / 0)

    board = await server.challenge()

    assert "```" in board and board.offers_moves and logged_errors
    logged_errors.clear()
