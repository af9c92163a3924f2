"""Every twist and mode by the controls alone, which must reach exactly the legal moves."""

import pytest

from bot.rules.domino import MODES
from bot.rules.jinme.board import BOARD_NAMES
from bot.rules.jinme.twists import TWISTS
from cogs.screens.controls import Action
from tests.support.playing import play_board, play_hand


async def reachable(member, message):
    """Every move behind its buttons, by way of each row, tile and page."""
    moves, tapped = [*message.buttons(Action.TAP), *message.buttons(Action.ASK_PASS)], set()
    ways = message.buttons(Action.NARROW).items()
    first = {key: label for key, label in ways if label not in message.greyed_out}
    for key, label in first.items():
        while label and key not in tapped:
            tapped.add(key)
            await member.click(message, label)
            moves += message.buttons(Action.TAP)
            onward = (way for way in message.buttons(Action.NARROW).items() if "(" in way[1])
            key, label = next(onward, (None, None))
        await member.click(message, "Back")
    return sorted(set(moves))


async def reachable_on_board(member, board):
    moves = await reachable(member, board)
    for verb, label in board.buttons(Action.SPECIAL).items():
        step = await member.click(board, label)
        assert step.is_private
        others = {key: way for key, way in step.buttons(Action.SPECIAL).items() if " " not in key}
        for way in (None, *others.values()):
            if way:
                await member.click(step, way)
            moves += await reachable(member, step)
            for key, first in step.buttons(Action.SPECIAL).items():
                if " " in key:
                    assert key.startswith(verb)
                    await member.click(step, first)
                    moves += await reachable(member, step)
                    await member.click(step, "Another stone")
    return sorted(moves)


async def legal(server):
    return sorted(map(str, (await server.match()).game.legal_moves))


@pytest.mark.parametrize("twist", TWISTS)
async def test_each_twist(server, random, twist):
    await server.challenge(twist=twist, board="hex3", swap=True)
    while member := await server.mover():
        assert await reachable_on_board(member, server.live()) == await legal(server)
        await play_board(server, random)

    verbs = {ply.move.verb for ply in (await server.match()).game.plies}
    assert (twist in verbs) == bool(TWISTS[twist].special_cells)
    assert "Rematch" in server.live().labels


async def test_twists_in_combination_on_a_board_with_holes(server, random):
    rules = {"board": "hex3", "twist": "move+remove+joker+stack", "specials": 1}
    rules |= {"holes": "a1 a2 a3 c3", "black": "e1 e2", "white": "b1"}
    await server.app.variants.save(server.guild.id, server.ann.id, "All in", rules)
    board = await server.challenge(variant="All in")
    assert "→ Move 1 · × Remove 1 · ★ Joker 1" in board
    assert "c3 is a hole" in await server.ann.slash("jinme move", move="C3")

    page = await server.bo.click(board, "Explore")
    for label in ("Special move", "× Remove", "e2", "Special move", "b1", "b2"):
        await server.bo.click(page, label)
    assert page.prompt == "⚫Remove e2 ⚪Move b1 to b2"

    while member := await server.mover():
        assert await reachable_on_board(member, server.live()) == await legal(server)
        await play_board(server, random)
    assert "Rematch" in server.live().labels


async def test_a_special_button_with_no_verb_still_works(server):
    board = await server.challenge(twist="move")
    for cell in ("a1", "i1"):
        await (await server.mover()).tap(board, cell)
    assert "Which stone" in await server.ann.press_unoffered(board, Action.SPECIAL)
    assert "stone on a1 go" in await server.ann.press_unoffered(board, Action.SPECIAL, "a1")


@pytest.mark.parametrize("mode", MODES)
async def test_each_domino_mode(server, mode):
    await server.deal(server.bo, server.cy, mode=mode)
    while member := await server.mover():
        assert await reachable(member, member.hand) == await legal(server)
        await play_hand(member, member.hand)
    assert "Rematch" in server.live().labels


async def test_every_empty_board_fits_its_buttons(server):
    for name in BOARD_NAMES:
        board = await server.challenge(board=name)
        assert await reachable(server.ann, board) == await legal(server)


async def test_hundreds_of_specials_on_the_largest_board_are_reached_step_by_step(server):
    board = await server.challenge(board="hex6", twist="move")
    for cell in ["a1", "k1", "a3", "k3", "a5", "k5", "c1", "i1", "c3", "i3", "c5", "i5"]:
        await (await server.mover()).tap(board, cell)

    assert len(await legal(server)) > 400
    assert await reachable_on_board(server.ann, board) == await legal(server)
    assert "not your turn" in await server.bo.click(board, "Move a stone")


async def test_the_pie_rule_exchanges_the_colours(server):
    board = await server.challenge(swap=True)
    await server.ann.tap(board, "e5")

    await server.bo.click(board, "Swap colours")

    for words in ("**bo** (Black): 1", "**bo** swapped colours", "**ann**'s turn"):
        assert words in board


async def test_the_text_tells_of_an_extra_turn_and_of_red_stones(server):
    twin = await server.challenge(twist="twin")
    for cell in ["a1", "i1", "a2", "i2", "a3", "i3", "a4", "i4", "a5", "i5"]:
        await (await server.mover()).tap(twin, cell)
    assert "extra turn" in twin and "**bo**'s turn" in twin

    red = await server.challenge(twist="red")
    for cell in ["a1", "i1", "e5", "i2"]:
        await (await server.mover()).tap(red, cell)
    assert "**ann** (Black): 1 · red stones in hand: 1" in red
    await server.ann.tap(await server.ann.click(red, "Lay a red stone"), "red a2")
    assert "laid a red stone on a2" in red and "**ann**'s turn" in red
