"""Takebacks, draws and call-offs are one mechanism, with one set of promises."""

import pytest

from cogs.screens.controls import Action
from tests.support.playing import both_have_moved, play_hand

LABELS = {
    "takeback": ("Takeback", "Allow takeback", "Refuse takeback", "Withdraw takeback"),
    "draw": ("Offer draw", "Accept draw", "Decline draw", "Withdraw offer"),
}


async def test_a_call_off_lapses_when_someone_who_has_not_agreed_moves(server):
    table = await server.deal()
    asker = await server.mover()
    other = server.bo if asker is server.ann else server.ann
    await asker.click(table, "Call off")
    agree = other.sees(table, "Agree to call off")
    await play_hand(asker, asker.hand)
    assert "Agree to call off" in table.labels

    await play_hand(other, other.hand)

    assert f"**{other.name}** played on, so **{asker.name}**'s offer" in table
    await server.restart(crash=True)
    assert "no longer stands" in await other.press(agree) and (await server.match()).is_open


async def test_a_call_off_lapses_when_the_computer_moves_for_someone_who_is_away(server):
    table = await server.deal()
    absent = await server.mover()
    await (server.bo if absent is server.ann else server.ann).click(table, "Call off")

    await server.wait(601)

    assert "Agree to call off" not in table.labels


@pytest.mark.parametrize("kind", LABELS)
async def test_one_players_withdrawn_request_leaves_the_other_free_to_ask(server, kind):
    board, (ask, agree, refuse, withdraw) = await both_have_moved(server), LABELS[kind]
    await server.ann.click(board, ask)
    await server.ann.click(board, withdraw)
    assert "**ann** withdrew their" in board.prompt and kind in board.prompt
    assert "in this position already" in await server.ann.click(board, ask)

    await server.bo.click(board, ask)
    assert agree in board.labels
    await server.ann.click(board, refuse)

    assert "**ann** refused **bo**'s" in board.prompt and ask not in board.labels


async def test_a_player_may_ask_in_vain_three_times_in_a_game(server):
    board = await both_have_moved(server)
    for _ in range(3):
        await server.ann.click(board, "Offer draw")
        await server.bo.click(board, "Decline draw")
        await (await server.mover()).press_move(board, await server.legal_move())

    assert "3 times in this game" in await server.ann.click(board, "Offer draw")
    await server.bo.click(board, "Offer draw")
    await server.ann.click(board, "Accept draw")
    assert "It's a draw" in board


async def test_a_refusal_after_a_granted_takeback_is_told_as_a_refusal(server):
    board = await both_have_moved(server)
    await server.bo.click(board, "Takeback")
    await server.ann.click(board, "Allow takeback")
    await server.ann.click(board, "Takeback")

    await server.bo.click(board, "Refuse takeback")

    assert "**bo** refused **ann**'s request for a takeback" in board and "Taken back" not in board


async def test_no_answer_is_behind_more_on_the_fullest_board(server):
    board = await server.challenge(board="hex3", twist="joker")
    await server.ann.tap(board, "a1")
    await server.bo.tap(board, "e3")
    assert len(board.stored.components) == 5

    await server.ann.click(board, "Takeback")
    await server.bo.click(board, "Offer draw")

    answers = {"Allow takeback", "Refuse takeback", "Accept draw", "Decline draw"}
    assert answers | {"More"} <= set(board.labels)


async def test_an_earlier_releases_no_still_withdraws_an_offer(server):
    board = await both_have_moved(server)
    await server.ann.click(board, "Offer draw")

    await server.ann.press_unoffered(board, Action.ANSWER_OFFER, "no")

    assert "**ann** withdrew their offer of a draw" in board
