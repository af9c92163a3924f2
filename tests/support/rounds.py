"""The least that makes a game rated."""

from bot.matches.decisions import turns


async def move_once_each(server):
    """Plays the latest game until every seat has moved."""
    with server.env.time_context():
        match = await server.match()
        while len({ply.seat for ply in match.game.plies}) < match.game.seats:
            user, move = match.people[match.to_move].user_id, match.game.legal_moves[0]
            match = await server.app.matches.change(match.id, turns.move, user, str(move), False)
    await server.restart()  # the simulator waits only for deliveries that it set off itself
