"""The buttons that answer "In which game?" after a typed move."""

from discord.ext import commands

from bot.matches import play
from bot.matches.refusals import Outdated
from bot.text.language import later
from cogs import turns
from cogs.screens.registry import kind_of
from cogs.screens.summaries import ChoiceAction
from cogs.utils.clicks import on_click
from cogs.utils.context import Context


class TypedMoves(commands.Cog):
    @on_click(ChoiceAction.PLAY_TYPED)
    async def play_in_the_game_chosen(self, ctx: Context) -> None:
        before = await ctx.open_match()
        game, _ = play.on_turn(before, ctx.user_id, ctx.control.version)
        if before.turn_version > ctx.control.version:  # shorthand could mean another move by now
            raise Outdated(
                later("The game has moved on since that was shown, so nothing was played.")
            )
        move = game.parse(ctx.choice)
        await turns.make_move(ctx, str(move))
        name = kind_of(before).move_name(move, ctx.language)
        await ctx.edit_reply(ctx.language.say("Done: {move}", move=name))
