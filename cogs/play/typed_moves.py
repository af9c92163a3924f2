"""The buttons that answer "In which game?" after a typed move."""

from discord.ext import commands

from bot.matches.decisions import turns as play
from bot.matches.match import Match
from bot.matches.refusals import Outdated
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.options.move_option import in_notation
from cogs.play import turns
from cogs.screens.summaries import ChoiceAction


class TypedMoves(commands.Cog):
    @on_click(ChoiceAction.PLAY_TYPED)
    async def play_in_the_game_chosen(self, ctx: Context) -> None:
        await turns.decide(ctx, _play(ctx, await turns.open_own(ctx)))


async def _play(ctx: Context, match: Match) -> Match:
    game, _ = play.on_turn(match, ctx.user_id)
    if match.turn_version > ctx.control.version:  # shorthand could mean another move by now
        raise Outdated(play.MOVED_ON)
    return await turns.make_move(ctx, str(game.parse(in_notation(ctx, match, ctx.choice))))
