"""Plays as a member does: by the controls alone."""

from cogs.screens.controls import Action


async def tap_any(member, message, choose):
    """Taps until a move is made, through any row, tile or preview. `choose` picks a label."""
    while not (moves := message.buttons(Action.TAP)) or set(moves) <= {"pass", "swap"}:
        ways = [w for key, w in message.buttons(Action.NARROW).items() if not key.endswith("/")]
        firsts = [label for key, label in message.buttons(Action.SPECIAL).items() if " " in key]
        if not (ways or firsts):
            break
        await member.click(message, choose(ways or firsts))
    preview = await member.click(message, choose(list(moves.values()))) or message
    if play := preview.buttons(Action.MOVE):
        await member.click(preview, *play.values())


async def both_have_moved(server, **options):
    board = await server.challenge(**options)
    await server.ann.play(board, "e5")
    await server.bo.play(board, "a1")
    return board


async def play_board(server, random, game=None, channel=None):
    """One random Jinmetori move."""
    board, member = server.live(game, channel), await server.mover(game)
    special = board.buttons(Action.SPECIAL)
    plain = [label for move, label in board.buttons(Action.TAP).items() if move in ("pass", "swap")]
    if special and random.random() < 0.3:
        await tap_any(member, await member.click(board, *special.values()), random.choice)
    elif plain and random.random() < 0.5:
        await member.click(board, random.choice(plain))
    else:
        await tap_any(member, board, random.choice)


async def play_hand(member, hand):
    """The first play on offer; or else a draw, or a pass."""
    await tap_any(member, hand, lambda labels: labels[0])


async def play_out(server, random, game=None, channel=None):
    """To the end, in either game."""
    while member := await server.mover(game):
        if (await server.match(game)).ruleset.has_secrets:
            await play_hand(member, member.hand)
        else:
            await play_board(server, random, game, channel)
    return server.live(game, channel)
