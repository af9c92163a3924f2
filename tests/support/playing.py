"""Plays as a member does: by the controls alone."""

from cogs.screens.controls import Action


async def play_board(server, random, game=None, channel=None):
    """One random Jinmetori move."""
    board, member = server.live(game, channel), await server.mover(game)
    specials, plain = board.buttons(Action.SPECIAL), board.buttons(Action.MOVE)
    cells = board.values(Action.MOVE)
    if specials and random.random() < 0.3:
        step = await member.click(board, specials[""])
        if firsts := step.values(Action.SPECIAL):
            await member.pick(step, random.choice(firsts))
        await member.pick(step, random.choice(step.values(Action.MOVE)))
    elif plain and (not cells or random.random() < 0.5):
        await member.click(board, random.choice(list(plain.values())))
    else:
        await member.pick(board, random.choice(cells))


async def play_hand(member, hand):
    """The first play on offer, which sheds the most pips; or else a draw, or a pass."""
    if tiles := hand.values(Action.PICK_TILE):
        hand = await member.pick(hand, tiles[0]) or hand
    if plays := hand.values(Action.PLAY):
        await member.pick(hand, plays[0])
    else:
        await member.click(hand, next(iter(hand.buttons(Action.PLAY).values())))


async def play_out(server, random, game=None, channel=None):
    """To the end, in either game."""
    while member := await server.mover(game):
        if (await server.match(game)).ruleset.has_secrets:
            await play_hand(member, member.hand)
        else:
            await play_board(server, random, game, channel)
    return server.live(game, channel)
