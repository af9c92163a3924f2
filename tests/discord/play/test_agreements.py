"""Draws, calling off, and what a takeback tells."""

import json

from bot.rules.records import Record
from tests.support.playing import both_have_moved


async def test_a_draw_is_offered_accepted_rated_and_recorded(server):
    board = await both_have_moved(server)
    await server.ann.click(board, "Offer draw")
    assert "**ann** offers a draw" in board.prompt and server.messages()[-1].pinged == {
        server.bo.id
    }
    assert "agreed already" in await server.ann.click(board, "Accept draw")
    await server.ann.tap(board, "e4")
    await server.restart(crash=True)

    await server.bo.click(board, "Accept draw")

    assert "It's a draw. The players agreed to it." in board and "Ratings:" in board
    [content] = (await server.bo.slash("games export")).files.values()
    assert list(Record.from_json(json.loads(content)).replay())[-1].outcome.places == (0, 0)


async def test_a_move_declines_a_draw_and_an_old_answer_takes_no_new_offer(server):
    board = await both_have_moved(server)
    await server.bo.click(board, "Offer draw")
    accept = server.ann.sees(board, "Accept draw")
    await server.ann.tap(board, "e4")
    assert "Offer draw" in board.labels and len(server.messages()) == 1

    await server.bo.click(board, "Offer draw")
    assert "no longer stands" in await server.ann.press(accept)
    await server.ann.click(board, "Decline draw")

    assert "offered in this position already" in await server.bo.click(board, "Offer draw")
    assert (await server.match()).is_open


async def test_the_computer_is_offered_no_draw(server):
    board = await server.ann.slash("jinme challenge", opponent=server.me, colour="black")
    assert "Offer draw" not in board.labels


async def test_a_table_is_called_off_only_when_all_its_people_agree(server):
    table = await server.deal(server.bo, server.cy)
    await server.ann.click(table, "Call off")
    await server.bo.click(server.bo.hand, "Agree to call off")
    assert "Waiting for **cy**" in table
    assert "aren't playing" in await server.di.click(table, "Agree to call off")

    await server.cy.click(table, "Agree to call off")

    assert "no winner" in table and "called it off" in table and "Ratings" not in table


async def test_one_refusal_keeps_a_table_going(server):
    table = await server.deal(server.bo, server.cy)
    await server.ann.click(table, "Call off")

    await server.cy.click(table, "Play on")

    assert "The game goes on" in table and "Agree to call off" not in server.bo.hand.labels


async def test_alone_with_computers_leaving_and_calling_off_say_what_they_do(server):
    table = await server.ann.slash("domino start")
    for label in ("Add computer", "Add computer", "Start"):
        await server.ann.click(table, label)
    assert "That ends it" in await server.ann.slash("domino leave")

    question = await server.ann.click(table, "Call off")
    assert (await server.match()).is_open
    await server.ann.click(question, "Confirm")

    assert "called it off" in table


async def test_a_takeback_names_every_move_that_goes_and_is_announced(server):
    board = await both_have_moved(server)

    await server.ann.click(board, "Takeback")
    assert "take back e5 (**ann**), a1 (**bo**)" in board.prompt and "unrated" in board.prompt
    await server.bo.click(board, "Allow takeback")

    assert "Taken back: e5 (**ann**), a1 (**bo**)" in board.prompt
    assert server.messages()[-1].pinged == {server.ann.id}


async def test_a_takeback_can_be_withdrawn_by_its_asker(server):
    board = await both_have_moved(server)
    await server.ann.click(board, "Takeback")
    allow = server.bo.sees(board, "Allow takeback")
    assert "Only the player who asked" in await server.bo.click(board, "Withdraw takeback")

    await server.ann.click(board, "Withdraw takeback")

    assert "no longer asked" in await server.bo.press(allow) and len(server.messages()) == 1


async def test_resigning_says_so_and_a_rematch_after_a_swap_changes_the_colours(server):
    board = await server.challenge(swap=True)
    await server.ann.tap(board, "e5")
    await server.bo.click(board, "Swap colours")
    await server.bo.click(question := await server.bo.click(board, "Resign"), "Confirm")
    assert "You have resigned" in question and "**bo** (Black)" in board

    await server.bo.click(board, "Rematch")
    await server.ann.click(board, "Rematch")

    assert "**ann** (Black)" in server.live(2)


async def test_an_expired_challenge_keeps_its_names(server):
    challenge = await server.ann.slash("jinme challenge", opponent=server.bo)

    await server.wait(16 * 60)

    assert "expired" in challenge and "**ann**, **bo**" in challenge
