import json
import re

import pytest

from tests.support.playing import play_board, play_out


async def type_moves(server, moves):
    for move in moves.split():
        assert await (await server.mover()).slash("jinme move", move=move) is None


async def test_a_move_is_shown_with_both_scores_and_the_next_turn(server):
    board = await server.challenge()
    await server.ann.tap(board, "e5")

    for words in ("**ann** (Black): 1", "**bo** (White): 0", "**ann** played e5", "**bo**'s turn"):
        assert words in board
    await server.bo.click(board, "e")
    assert "e4" in board.labels and "e5" not in board.labels


async def test_typed_moves_are_forgiven_their_case_and_width(server):
    board = await server.challenge()
    await server.ann.slash("jinme move", move=" Ｅ５ ")
    assert "played e5" in board


@pytest.mark.parametrize(
    ("who", "move", "cause"),
    [
        ("ann", "a1", "a1 is taken"),
        ("ann", "a6", "off the board"),
        ("ann", "zzz @everyone", "can't read"),
        ("ann", "pass", "can't pass"),
        ("ann", "remove e4", "no `remove` move"),
        ("ann", "f6", "not symmetric"),
        ("bo", "c3", "not your turn"),
        ("cy", "c3", "no Jinmetori game"),
    ],
)
async def test_an_illegal_move_is_refused_privately_with_its_cause(server, who, move, cause):
    board = await server.challenge()
    await type_moves(server, "e4 a1 e5 a3 e6 a5")
    before = board.text

    refusal = await getattr(server, who).slash("jinme move", move=move)

    assert refusal.is_private and cause in refusal and "@everyone" not in refusal
    assert bool(refusal.picture) == (cause == "not symmetric")
    assert board.text == before


async def test_autocomplete_offers_legal_moves_to_the_mover_only(server):
    await server.challenge()
    await type_moves(server, "e5")

    assert not await server.ann.complete("jinme move", "move")
    assert not await server.cy.complete("jinme move", "move")
    assert len(await server.bo.complete("jinme move", "move")) == 25
    offered = [choice["value"] for choice in await server.bo.complete("jinme move", "move", "Ｅ")]
    assert offered == [f"e{n}" for n in (1, 2, 3, 4, 6, 7, 8, 9)]


async def test_an_onlooker_changes_nothing_and_is_told_how_to_play(server):
    board = await server.challenge()

    for answer in (await server.cy.tap(board, "e5"), await server.cy.click(board, "Resign")):
        assert answer.is_private and "aren't playing" in answer and "/games help" in answer
    assert not (await server.match()).game.plies


async def test_a_click_on_an_outdated_board_plays_nothing(server):
    board = await server.challenge()
    outdated = server.ann.sees_move(board, "a1")
    await type_moves(server, "e5 c3")

    answer = await server.ann.press(outdated)

    assert "moved on" in answer and "Your turn" in answer and str(board.id) in answer
    assert len((await server.match()).game.plies) == 2


async def test_a_double_click_plays_once(server):
    board = await server.challenge()
    presses = [(server.ann, server.ann.sees_move(board, cell)) for cell in ("e5", "e5", "a1")]

    answers = await server.at_once(*presses)

    assert answers.count(None) == 1
    assert len((await server.match()).game.plies) == 1


async def test_a_skip_and_the_reason_for_the_result_are_told(server):
    board = await server.challenge(board="hex3")
    await type_moves(server, "a2 e2 b2 c2 c3 c1 e1 b4 b3 c5 a1 c4 d4 d1 b1 e3")
    assert "**ann** had no legal move and was skipped" in board

    await type_moves(server, "d3")
    assert "**bo** wins! 6–6, decided by the next territory, 3–1." in board


async def test_resigning_asks_first(server):
    board = await server.challenge()
    question = await server.bo.click(board, "Resign")
    await server.bo.click(question, "Cancel")
    assert "Nothing has changed" in question and board.offers_moves

    await server.bo.click(await server.bo.slash("jinme resign"), "Confirm")

    assert "**ann** wins! **bo** resigned." in board
    [record] = (await server.bo.slash("games export")).files.values()
    assert json.loads(record)["events"] == [{"ply": 0, "type": "resign", "seat": 1}]


async def test_with_several_games_the_one_that_fits_is_meant(server):
    await server.challenge()
    await server.challenge(opponent=server.bo, colour="white")
    await server.ann.slash("jinme move", move="e5")  # only game 1 waits for her
    assert "played e5" in server.live(1)

    refusal = await server.bo.slash("jinme move", move="a1")
    assert "More than one game fits" in refusal
    choices = await server.bo.complete("jinme move", "game")
    assert [choice["value"] for choice in choices] == ["1", "2"]
    await server.bo.slash("jinme move", move="a1", game="2")
    assert "played a1" in server.live(2) and "played a1" not in server.live(1)

    for game, cause in (("99", "don't know that game"), ("nobody", "found no game")):
        assert cause in await server.bo.slash("jinme move", move="a2", game=game)


async def test_a_game_in_another_server_is_unknown(server):
    await server.challenge()
    elsewhere = server.env.create_guild("Elsewhere")
    channel, stranger = elsewhere.create_text_channel("chat"), server.add("ed", guild=elsewhere)

    for command in ("jinme board", "games export"):
        assert "don't know" in await stranger.slash(command, channel=channel, game="1")


async def test_board_posts_the_game_again_and_deletes_the_old_message(server):
    old = await server.challenge()
    await server.cy.actor.send(server.channel, "hello")

    copy = await server.cy.slash("jinme board")
    assert copy.is_private and copy.picture and old.exists
    new = await server.bo.slash("jinme board")

    assert not old.exists and server.messages()[-1].id == new.id and new.picture
    await server.ann.tap(new, "e5")
    assert "played e5" in new


async def test_from_another_channel_board_gives_a_private_copy(server):
    board = await server.challenge()

    copy = await server.ann.slash("jinme board", channel=server.guild.create_text_channel("other"))

    assert copy.is_private and copy.picture and str(board.id) in copy and board.exists


async def test_five_messages_bring_the_board_down_with_the_next_move(server):
    board = await server.challenge()
    for _ in range(4):
        await server.cy.actor.send(server.channel, "chat")
    await server.ann.tap(board, "e5")
    assert server.live().id == board.id

    await server.cy.actor.send(server.channel, "the fifth")
    await server.bo.tap(board, "a1")

    assert not board.exists and "played a1" in server.messages()[-1]


async def test_a_result_off_the_board_comes_down_too(server):
    board = await server.challenge()
    for _ in range(5):
        await server.cy.actor.send(server.channel, "chat")

    await server.wait(601)

    assert not board.exists and "ran out of time" in server.messages()[-1]


async def test_a_game_in_a_thread(server, random):
    thread = await server.thread()
    await server.challenge(board="hex3", channel=thread)

    assert "🏆" in await play_out(server, random, channel=thread)


async def test_the_list_puts_games_that_wait_for_you_first(server):
    await server.challenge(pace="fast")
    await server.challenge(colour="white", pace="daily")
    await server.cy.slash("jinme challenge", opponent=server.bo)

    listed = await server.bo.slash("games list")

    assert re.findall(r"game (\d)", listed.text) == ["3", "2", "1"]
    assert "You are invited" in listed and listed.text.count("<t:") == 3
    assert str(server.live(2).id) in listed
    assert "no open games" in await server.di.slash("games list")


async def test_text_mode_puts_the_position_in_the_message(server, random):
    board = await server.challenge()
    await play_board(server, random)
    assert "```" not in board

    await server.bo.click(await server.bo.slash("games settings"), "Text mode: off")

    assert "```" in board and board.picture


async def test_an_unknown_control_gets_an_answer(server):
    board = await server.challenge()
    pressed = server.ann.sees(board, "Resign")
    pressed.data["custom_id"] = "mf:from-the-future:1:1:"

    assert "don't know that control" in await server.ann.press(pressed)
