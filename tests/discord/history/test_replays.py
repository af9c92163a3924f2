"""Stepping through a finished game, and its GIF."""

import io

import pytest
from PIL import Image

from bot.play.snapshot import Snapshot
from bot.rules.domino.position import MOST_ROUNDS
from bot.runtime.processes import Workers
from bot.text.language import language_for
from cogs.history.replay_screen import Bookmark
from cogs.history.replay_screen import replay as replay_screen
from cogs.screens.controls import Action
from cogs.screens.registry import display_of
from cogs.screens.screen import MENU_CHOICES
from tests.support.endings import another_server, beat, begin, hurry, leave, resign, stop
from tests.support.playing import play_board, play_hand

pytestmark = pytest.mark.usefixtures("small_boards_are_rated")


def enabled(message):
    return [c["label"] for c in message.controls if "label" in c and not c.get("disabled")]


def frames(message):
    [(name, content)] = message.files.items()
    assert name.endswith(".gif") and message.is_private and len(content) < 10 * 2**20
    return Image.open(io.BytesIO(content)).n_frames


async def test_a_replay_shows_each_position_as_the_channel_saw_it(server, random):
    board, cy = await server.challenge(board="hex3"), server.cy
    pictures = [board.picture]
    while await server.mover():
        await play_board(server, random)
        pictures.append(board.picture)
    last = len(pictures) - 1

    replay = await cy.click(board, "Replay")
    assert replay.is_private and enabled(replay) == ["Forward", "Last", "GIF", "Explore"]
    for move, picture in enumerate(pictures[:-1]):
        assert f"move {move} of {last}" in replay and replay.picture == picture
        assert "wins" not in replay and "Ratings" not in replay
        await cy.click(replay, "Forward")
    assert replay.picture == pictures[-1] and enabled(replay) == ["First", "Back", "GIF", "Explore"]
    assert replay.text.splitlines()[1:] == board.text.splitlines()[1:]

    await server.restart()
    for label, move in (("Back", last - 1), ("First", 0), ("Last", last)):
        await cy.click(replay, label)
        assert replay.picture == pictures[move]
    await cy.pick(replay, "Move 6")
    assert replay.picture == pictures[6]

    gif = await cy.click(replay, "GIF")
    assert frames(gif) == len(pictures) and replay.picture == pictures[6]
    assert "played by ann, bo" in gif.alts[0] and "wins!" in gif.alts[0]


async def test_a_domino_replay_goes_by_round_and_keeps_each_rounds_end(server):
    await server.deal(mode="block", limit=50)
    ann, table = server.ann, await hurry(server)
    rounds = (await server.match()).game.position.rounds
    first_result = server.messages()[0]
    assert len(rounds) > 1 and "Round 1 is over" in first_result

    replay = await ann.slash("games replay")
    assert f"round 1 of {len(rounds)} · move 0 of {len(rounds[0].history)}" in replay
    await ann.pick(replay, "Round 2")
    assert "round 2 of" in replay and "move 0 of" in replay and "Open ends" not in replay
    gif = await ann.click(replay, "GIF of this round")
    await ann.click(replay, "Back")
    assert "round 1 of" in replay and replay.picture == first_result.picture
    await ann.click(replay, "Last")
    assert replay.picture == table.picture and "wins!" in replay

    moves = [str(turn.move) for turn in rounds[1].history]
    assert frames(gif) == 2 + sum(move != "pass" for move in moves[:-1])
    assert list(gif.files) == ["domino-1-2.gif"] and "round 2 of" in gif.alts[0]


async def test_the_menus_of_the_longest_match_fit_into_a_message(server):
    await server.deal()
    match = await server.match()
    rounds = [range(start, start + 250) for start in range(0, 250 * MOST_ROUNDS, 250)]

    screen = replay_screen(
        display_of(Snapshot.of(match), language_for()), match.game.view(None), Bookmark(rounds, 0)
    )

    _, _, moves, *others = screen.rows
    assert len(screen.rows) <= 5 and all(len(m.choices) <= MENU_CHOICES for m in (moves, *others))
    assert sum(len(menu.choices) for menu in others) == MOST_ROUNDS
    assert moves.choices[-1].label == "Move 249"


async def test_games_that_were_cut_short_can_be_replayed(server):
    ann, bo = server.ann, server.bo
    replay = await ann.click(await beat(server, ann, bo), "Replay")
    assert (
        "move 0 of 0" in replay
        and "**bo** resigned" in replay
        and enabled(replay) == ["GIF", "Explore"]
    )
    assert frames(await ann.click(replay, "GIF")) == 1

    board = await begin(server, ann, bo, "a1", "e3", "c3")
    await ann.click(board, "Takeback")
    await bo.click(board, "Allow takeback")
    await ann.tap(board, "a2")
    await stop(server)
    replay = await ann.click(board, "Replay")
    assert "stopped it" not in replay
    await ann.click(replay, "Last")
    assert "move 3 of 3" in replay and "played a2" in replay and "**moderator** stopped" in replay
    assert replay.picture == board.picture

    await server.deal(bo, server.cy)
    await play_hand(mover := await server.mover(), mover.hand)
    await leave(await server.mover())
    await leave(await server.mover())
    replay = await ann.click(server.live(), "Replay")
    await ann.click(replay, "Last")
    assert "left the table" in replay and replay.picture == server.live().picture
    assert frames(await ann.click(replay, "GIF")) > 1


async def test_only_this_servers_finished_games_can_be_replayed(server):
    ann = server.ann
    assert "no such game" in await ann.slash("games replay")
    await beat(server, ann, server.bo)
    await server.deal()
    await ann.click(await ann.slash("jinme challenge"), "Cancel")
    channel, stranger, *_ = await another_server(server)

    assert "game 1" in await ann.slash("games replay")
    assert [choice["value"] for choice in await ann.complete("games replay", "game")] == ["1"]
    assert "don't know that game" in await stranger.slash("games replay", game="1", channel=channel)
    assert "don't know that game" in await ann.slash("games replay", game="99")
    assert "never started" in await ann.slash("games replay", game="3")
    refusal = await ann.slash("games replay", game="2")
    assert "isn't over yet" in refusal and not refusal.files


async def test_a_replay_works_without_pictures(server):
    board = await resign(server.bo, await begin(server, server.ann, server.bo, "a1", "e3"))
    replay = await server.ann.click(board, "Replay")
    assert "```" not in replay

    await server.permit(attach_files=False)
    await server.ann.pick(replay, replay.values(Action.REPLAY_STEP)[1])

    assert "```" in replay and "played a1" in replay and not replay.files
    assert "Attach Files" in await server.ann.click(replay, "GIF")


async def test_a_gif_is_drawn_once_for_all_who_ask(server, monkeypatch):
    board = await beat(server, server.ann, server.bo, "a1")
    askers = [(m, m.sees(await m.click(board, "Replay"), "GIF")) for m in (server.ann, server.bo)]
    runs, run = [], Workers.run
    monkeypatch.setattr(
        Workers, "run", lambda *given: runs.append(given[1].__name__) or run(*given)
    )

    gifs = await server.at_once(*askers)

    assert [frames(gif) for gif in gifs] == [2, 2] and runs.count("animate") == 1
