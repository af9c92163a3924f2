"""The private board on which a member tries moves for both sides."""

from dataclasses import replace

import pytest

from bot.play.snapshot import Snapshot
from bot.rules.game import Game
from bot.rules.jinme import JINME
from bot.rules.jinme.board import BOARD_NAMES, board_named
from bot.rules.jinme.twists import TWISTS
from bot.text.language import language_for
from cogs.jinme.exploration import Exploration
from cogs.jinme.explore_screen import ExploreAction, ExploreScreen
from cogs.screens.controls import Control
from cogs.screens.registry import display_of
from tests.support.endings import another_server, beat, begin
from tests.support.playing import play_out
from tests.support.puzzles import tap as tap_cell
from tests.support.server import Pressed


async def press(member, message, control):
    return await member.press(
        Pressed(message, {"custom_id": control.custom_id, "component_type": 2})
    )


async def tap(member, page, *labels):
    for label in labels:
        await tap_cell(member, page, label)


async def moves_of(server):
    return [str(ply.move) for ply in (await server.match()).game.plies]


async def test_a_line_is_tried_undone_and_its_first_move_played_across_a_restart(server):
    ann, board = server.ann, await begin(server, server.ann, server.bo, "a1", "e3")
    page, public = await ann.click(board, "Explore"), board.picture
    assert page.is_private and "Undo" not in page.labels and "Black to play" in page.alts[0]

    await tap(ann, page, "c3", "b2", "c4")
    assert "⚫c3 ⚪b2 ⚫c4" in page.prompt and "c3, c4" in page.alts[0]
    await server.restart()
    await tap(ann, page, "Undo", "d1")
    assert page.prompt == "⚫c3 ⚪b2 ⚫d1"
    assert await moves_of(server) == ["a1", "e3"] and board.picture == public

    await tap(ann, page, "Start again", "c2", "c3", "Play c2")
    assert await moves_of(server) == ["a1", "e3", "c2"] and server.live().picture != public
    assert page.picture == server.live().picture and "Next game" in page.labels


async def test_choosing_a_row_sends_no_picture(server):
    page = await server.ann.click(await server.challenge(), "Explore")
    attachments = page.stored.attachments
    assert page.labels == [*"abcdefghi", "Close"]
    await server.ann.click(page, "b")
    assert page.labels == ["b1", "Back", "b2", "b3", "b4", "b5", "b6", "Close"]
    await server.ann.click(page, "Back")
    assert page.labels == [*"abcdefghi", "Close"] and page.stored.attachments == attachments


async def test_only_the_mover_can_play_and_only_before_the_game_moves_on(server):
    ann, board = server.ann, await begin(server, server.ann, server.bo, "a1", "e3")
    for member in server.bo, server.cy, ann:
        page = await member.click(board, "Explore")
        await tap(member, page, "c3")
        assert ("Play c3" in page.labels) == (member is ann)
    stale = await ann.click(board, "Explore")
    await tap(ann, stale, "c3")
    await ann.slash("jinme move", move="b1")
    await server.bo.slash("jinme move", move="e1")

    assert "nothing was played" in (await ann.click(stale, "Play c3") or stale)
    await tap(ann, page, "b1")
    assert "has moved on" in page.prompt and "Play c3" not in page.labels
    await tap(ann, page, "Current position", "c2", "Play c2")
    assert await moves_of(server) == ["a1", "e3", "b1", "e1", "c2"]


async def test_a_line_from_a_position_that_was_taken_back_is_not_laid_on_another(server):
    ann, bo = server.ann, server.bo
    page = await bo.click(await begin(server, ann, bo, "a1"), "Explore")
    await tap(bo, page, "c3")
    await ann.click(server.live(), "Takeback")
    await bo.click(server.live(), "Allow takeback")
    await ann.slash("jinme move", move="a2")

    await tap(bo, page, "e1")

    assert "taken back" in page.prompt and "c3" in page.labels and "a2" not in page.labels


async def test_a_special_move_is_picked_cell_by_cell_and_can_be_played(server):
    ann, board = server.ann, await begin(server, server.ann, server.bo, "a1", "e3", twist="move")
    page = await ann.click(board, "Explore")
    await tap(ann, page, "Move a stone")
    assert page.labels == ["a1", "Cancel"] and "Which stone" in page.prompt
    await tap(ann, page, "Cancel", "Move a stone", "a1")
    assert "Where does the stone on a1 go?" in page.prompt
    await tap(ann, page, "c3", "Move a stone", "e3", "a1", "Play Move a1 to c3")
    assert await moves_of(server) == ["a1", "e3", "a1-c3"]


async def test_a_replay_is_explored_from_its_step_to_another_end(server):
    cy, board = server.cy, await beat(server, server.ann, server.bo, "a1", "e3", "c3")
    replay = await cy.click(board, "Replay")
    await cy.click(replay, "Forward")

    page = await cy.click(replay, "Explore")

    assert "exploring from move 1" in page and "move 1 of 3" in replay
    await tap(cy, page, "c3")
    while len(page.labels[0]) == 2:
        await tap(cy, page, page.labels[0])
    assert page.labels == ["Undo", "Start again", "Close"] and "Neither side" not in page.prompt
    assert "wins" in page.alts[0] or "draw" in page.alts[0]


async def test_it_is_closed_even_where_there_is_no_move_to_try(server, random):
    await server.challenge(board="hex3")
    replay = await server.cy.click(await play_out(server, random), "Replay")
    await server.cy.click(replay, "Last")
    page = await server.cy.click(replay, "Explore")
    assert page.labels == ["Close"]

    await server.cy.click(page, "Close")

    assert replay.exists and not page.exists


async def test_mangled_and_foreign_controls_get_clear_answers(server):
    ann, board = server.ann, await begin(server, server.ann, server.bo, "a1")
    page = await ann.click(board, "Explore")
    sound = Control.parse(page.controls[0]["custom_id"])
    for tail in "!", "é", "z", "|", "|#", "}", "~":
        mangled = replace(sound, detail=sound.detail + tail)
        assert "can't follow those moves" in await press(ann, page, mangled), tail

    channel, stranger, *_ = await another_server(server)
    assert "don't know that game" in await press(
        stranger, await stranger.slash("games help", channel=channel), sound
    )
    assert "that has started" in await press(
        ann, await server.deal(), replace(sound, match_id=2, token=(await server.match()).token)
    )


@pytest.mark.parametrize("twist", [*TWISTS, "move+remove+joker+twin"])
async def test_every_line_fits_its_controls_up_to_a_limit_that_is_told(server, random, twist):
    await server.challenge()
    options = JINME.complete({"board": "triangle13", "twist": twist, "swap": True})
    game = Game.begin(JINME, options, 2)
    match = replace(await server.match(), id=99_999_999, options=options, game=game)
    display, at = display_of(Snapshot.of(match), language_for()), Exploration.of(match.game)
    while not at.is_full and at.position.mover is not None:
        by_verb = {
            move.verb: move
            for move in random.sample(at.position.legal_moves, len(at.position.legal_moves))
        }
        last, at = at, at.after(random.choice(list(by_verb.values())))

    assert Exploration.unpack(match.game, 0, at.packed) == at
    for shown in last, at:
        rows = ExploreScreen(display, match.game, shown).controls()
        ids = [button.control.custom_id for row in rows for button in row]
        assert len(set(ids)) == len(ids) and max(map(len, rows)) <= 5 >= len(rows)
    longest = ExploreScreen(display, match.game, at)._control(at, ExploreAction.ROW, "a")
    assert len(replace(longest, version=999).custom_id) <= 100
    assert at.is_full
    screen = ExploreScreen(display, match.game, at).screen()
    assert f"its limit, at {len(at.moves)} moves" in screen.prompt and len(screen.rows) == 1


def test_a_character_can_name_any_cell_of_any_board():
    assert max(len(board_named(name).cells) for name in BOARD_NAMES) <= 91
