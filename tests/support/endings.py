"""Quick ways to a finished game."""

from bot.matches.decisions import turns


async def begin(server, black, white, *moves, **options):
    """A Jinmetori game on a small board, after these moves. Returns the board."""
    options = {"opponent": white, "colour": "black", "board": "hex3"} | options
    await white.click(await black.slash("jinme challenge", **options), "Accept")
    board = server.live(channel=options.get("channel"))
    for number, move in enumerate(moves):
        await (black, white)[number % 2].tap(board, move)
    return board


async def resign(member, board):
    await member.click(await member.click(board, "Resign"), "Confirm")
    return board


async def beat(server, winner, loser, *moves, **options):
    return await resign(loser, await begin(server, winner, loser, *moves, **options))


async def hurry(server):
    """Plays the latest game out without waiting for its pictures. Returns its last message."""
    with server.env.time_context():
        while (match := await server.match()).is_open:
            user, move = match.people[match.to_move].user_id, match.game.legal_moves[0]
            await server.app.matches.change(match.id, turns.move, user, str(move), False)
    await server.restart()  # the simulator waits only for deliveries that it set off itself
    return server.live()


async def leave(member):
    await member.click(await member.slash("domino leave"), "Confirm")


async def forget(member):
    await member.click(await member.slash("games forget"), "Confirm")


async def stop(server):
    moderator = server.add("moderator", manage_messages=True)
    await moderator.click(await moderator.slash("games stop"), "Confirm")


async def another_server(server):
    """Its channel, and a stranger who is a member there. Ann and Bo are in both."""
    guild = server.env.create_guild()
    channel = guild.create_text_channel("elsewhere")
    stranger = server.add("stranger", guild=guild)
    ann, bo = (
        type(member)(server, guild.add_member(member.actor.user))
        for member in (server.ann, server.bo)
    )
    await server.env.settle()
    return channel, stranger, ann, bo
