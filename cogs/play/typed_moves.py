"""The buttons that answer "In which game?" after a typed move."""

from discord.ext import commands

from bot.matches.match import Seen
from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.options.move_option import in_notation
from cogs.play import turns
from cogs.screens.summaries import ChoiceAction


class TypedMoves(commands.Cog):
    @on_click(ChoiceAction.PLAY_TYPED)
    async def play_in_the_game_chosen(self, ctx: Context) -> None:
        await turns.decide(ctx, _play(ctx, await turns.open_own(ctx)))


async def _play(ctx: Context, match: Snapshot) -> Snapshot:
    match.check(Act.MOVE)
    match.check_turn(Seen(ctx.control.version))  # shorthand could mean another move by now
    move = await ctx.services.play.read_move(match.id, ctx.viewer, in_notation(match, ctx.choice))
    return await turns.make_move(ctx, str(move))
