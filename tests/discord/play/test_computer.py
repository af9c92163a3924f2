import re

import pytest

from bot.rules.domino import Pair, Single
from bot.text.domino.words import Words
from bot.text.language import language_for
from tests.support.playing import play_board, play_hand, play_out

DAY = 24 * 3600


async def test_one_person_plays_jinmetori_against_the_computer_to_the_end(server, random):
    board = await server.ann.slash(
        "jinme challenge", opponent=server.me, colour="white", board="hex4"
    )
    assert not board.is_private and "**Computer (Medium)** played" in board
    assert "<t:" not in board and len(server.messages()) == 1

    await play_board(server, random)
    await server.restart(crash=True)

    assert "**Computer (Medium)** wins!" in await play_out(server, random)


async def test_an_open_challenge_offers_the_challenger_the_computer(server):
    challenge = await server.ann.slash(
        "jinme challenge", level="easy", colour="black", twist="move"
    )

    assert "Only the challenger" in await server.bo.click(challenge, "Play the computer (Easy)")
    await server.ann.click(challenge, "Play the computer (Easy)")
    await server.ann.tap(challenge, "e5")

    assert "**Computer (Easy)** (White)" in challenge and "**ann**'s turn" in challenge


@pytest.mark.parametrize("mode", ["fourset", "block"])
async def test_one_person_plays_dominoes_against_computers_and_is_told_what_the_picture_lacks(
    server, mode
):
    lobby = await server.ann.slash("domino start", mode=mode)
    for _ in range(3):
        await server.ann.click(lobby, "Add computer")
    await server.ann.pick(lobby, "Computer 2 (Medium) → Easy")
    await server.ann.click(lobby, "Start")

    assert "Computer 2 (Easy)" in server.live() and "Computer 3 (Medium)" in server.live()
    while await server.mover():
        await play_hand(server.ann, server.ann.hand)
        match = await server.match()
        history, seat = match.game.position.table().history, match.seat_of(server.ann.id)
        # After Ann's own draw, the play before it is the last one, which the picture has.
        for turn in history[-2:-1] if match.is_open and history[-1].seat != seat else ():
            if isinstance(turn.move, Single | Pair) and turn.seat != seat:
                assert Words(language_for(), brief=True).move(turn.move) in server.ann.hand

    assert "🏆" in server.live()


async def test_a_game_with_one_person_has_no_clock_and_closes_after_seven_idle_days(server):
    board = await server.ann.slash("jinme challenge", opponent=server.me, colour="black")

    await server.wait(7 * DAY - 1)
    assert board.offers_moves and len(server.messages()) == 1
    await server.wait(2)

    assert "no winner" in board


async def test_a_search_that_fails_costs_no_game(server, monkeypatch, logged_errors):
    board = await server.ann.slash("jinme challenge", opponent=server.me, colour="black")
    monkeypatch.setattr("bot.matches.computer.suggest", divmod)

    await server.ann.tap(board, "e5")

    assert "**ann**'s turn" in board and logged_errors
    logged_errors.clear()


async def test_hints_show_a_legal_move_against_computers(server):
    await server.ann.slash("jinme challenge", opponent=server.me, colour="black", board="hex3")
    hint = await server.ann.slash("jinme hint")
    assert hint.is_private and "A good move" in hint and hint.picture
    again = await server.ann.slash("jinme hint")
    move, reply = re.match(r"A good move: (..)\nThen perhaps ⚪(..)", again.prompt).groups()
    assert f"1. Black {move}, 2. White {reply}" in again.alts[0]
    await server.ann.click(again, "Play")
    assert str((await server.match()).game.plies[0].move) == move
    assert not hint.exists and not again.exists

    lobby = await server.ann.slash("domino start", mode="block")
    await server.ann.click(lobby, "Add computer")
    await server.ann.click(lobby, "Start")
    hint = await server.ann.slash("domino hint")
    [alt] = hint.alts
    named = map(Words(language_for()).move, (await server.match()).game.legal_moves)
    assert hint.is_private and hint.prompt.splitlines()[0].split("A good move: ")[1] in named
    before = (await server.match()).game
    await server.ann.click(hint, "Play")
    played = (await server.match()).game.plies[len(before.plies)].move
    assert f"Marked: {Words(language_for(), emoji=False).move(played)}." in alt


async def test_in_text_mode_a_hint_has_the_position_and_the_line_in_words(server):
    await server.app.preferences.set_member(server.ann.id, text_mode=True)
    await server.ann.slash("jinme challenge", opponent=server.me, colour="black", board="hex3")
    hint = await server.ann.slash("jinme hint")
    assert not hint.picture and "Playable: a1" in hint and "Then perhaps ⚪" in hint


async def test_there_are_no_hints_against_people(server):
    await server.challenge()
    lobby = await server.ann.slash("domino start")
    await server.bo.click(lobby, "Join")
    await server.ann.click(lobby, "Add computer")
    await server.ann.click(lobby, "Start")

    assert "opponents are computers" in await server.ann.slash("jinme hint")
    assert "opponents are computers" in await (await server.mover()).slash("domino hint")
