"""A part of the bot that fails takes neither the move nor the board with it."""

from unittest.mock import patch

from bot.render.picture import Picture


async def test_a_listener_that_fails_leaves_the_move_and_the_board_alone(server, logged_errors):
    board, listeners = await server.challenge(), server.app.matches.listeners
    listeners.remove(server.app.delivery.changed)
    listeners.add(lambda match, notices: 1 / 0, server.app.delivery.changed)

    assert await server.ann.tap(board, "e5") is None

    assert "It's **bo**'s turn." in board
    assert [record.message for record in logged_errors] == ["a listener failed"]
    logged_errors.clear()


async def test_a_picture_that_failed_is_drawn_again_for_the_same_position(server, logged_errors):
    board = await server.challenge()
    with patch.object(Picture, "png", side_effect=MemoryError):
        await server.ann.play(board, "e5")
    assert not board.picture
    logged_errors.clear()

    await server.ann.slash("jinme board")

    assert server.live().picture
