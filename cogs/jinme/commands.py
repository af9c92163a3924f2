"""The commands that start and play Jinmetori, and the board's own controls."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai.levels import Level, levels_of
from bot.matches.clocks.clock import Pace
from bot.matches.match import Person
from bot.matches.proposals import ORDERS, Proposal
from bot.matches.refusals import Denied
from bot.rules.jinme import JINME
from bot.rules.protocol import Options
from bot.text.jinme.narration import move_name
from bot.text.language import later
from bot.text.markup import safe
from cogs.framework.clicks import on_click
from cogs.framework.context import Context, person_of
from cogs.framework.translator import term_choices
from cogs.framework.tree import PUBLIC, with_context
from cogs.lessons import rules_pages
from cogs.options.game_option import GameChoosers, rules_meant
from cogs.options.move_option import move_option, typed_move
from cogs.options.rule_options import rule_options
from cogs.options.variant_option import VariantText, rules_chosen, variant_option
from cogs.play import turns
from cogs.play.lobby import pace_option, propose
from cogs.screens.controls import Action
from cogs.screens.paging import in_parts
from cogs.screens.step import Page, Step

_GAMES = GameChoosers("jinme")


class JinmeCommands(commands.Cog):
    @app_commands.command(
        description=later("Challenge a member, anyone or the computer to Jinmetori"), extras=PUBLIC
    )
    @app_commands.describe(
        opponent=later("A member, or this bot to play the computer. Leave it out for anyone"),
        colour=later("Your colour"),
        level=later("How well the computer plays"),
    )
    @app_commands.choices(
        colour=term_choices("colour", ORDERS), level=term_choices("level", levels_of("jinme"))
    )
    @pace_option
    @variant_option()
    @rule_options("jinme")
    @with_context
    async def challenge(
        self,
        ctx: Context,
        *,
        opponent: discord.User | None = None,
        colour: str = "random",
        pace: str | None = None,
        variant: VariantText | None = None,
        rules: Options,
        level: str = "medium",
    ) -> None:
        strength = Level(level)
        guests = [_guest(ctx, opponent, strength)] if opponent else []
        chosen_pace, order = Pace(pace or ctx.server.pace), ORDERS[colour]
        options, name = await rules_chosen(ctx, "jinme", variant, rules)
        proposal = Proposal(
            JINME, options, chosen_pace, ctx.person, guests, order, level=strength, variant=name
        )
        await propose(ctx, proposal)

    @app_commands.command(description=later("Play a move in your Jinmetori game"))
    @move_option(_GAMES.to_move_in, move_name)
    @_GAMES.to_move_in.option
    @with_context
    async def move(self, ctx: Context, move: str, game: str | None = None) -> None:
        await turns.play_typed(ctx, await typed_move(ctx, _GAMES.to_move_in, move, game))

    @app_commands.command(
        name="board",
        description=later("Post the board again at the bottom of the channel"),
        extras=PUBLIC,
    )
    @_GAMES.watched.option
    @with_context
    async def repost(self, ctx: Context, game: str | None = None) -> None:
        await turns.repost(ctx, await _GAMES.watched.choose(ctx, game))

    @app_commands.command(description=later("Resign your Jinmetori game"))
    @_GAMES.running.option
    @with_context
    async def resign(self, ctx: Context, game: str | None = None) -> None:
        await turns.ask_give_up(ctx, await _GAMES.running.choose(ctx, game))

    @app_commands.command(description=later("See a good move, in a game against the computer"))
    @_GAMES.to_move_in.option
    @with_context
    async def hint(self, ctx: Context, game: str | None = None) -> None:
        await turns.show_hint(ctx, await _GAMES.to_move_in.choose(ctx, game))

    @app_commands.command(
        description=later("The rules of the Jinmetori game in this channel, or of any variant")
    )
    @_GAMES.watched.option
    @variant_option()
    @rule_options("jinme")
    @with_context
    async def rules(
        self,
        ctx: Context,
        *,
        game: str | None = None,
        variant: VariantText | None = None,
        rules: Options,
    ) -> None:
        options: Options
        if variant and game:
            raise Denied(later("Choose a `game` or a `variant`, not both."))
        if variant:
            chosen, name = await rules_chosen(ctx, "jinme", variant, rules)
            options, match_id = JINME.complete(chosen), None
        else:
            options, match_id = await rules_meant(ctx, "jinme", game, rules)
            name = ctx.match.variant if ctx.match and match_id else None
        study = await ctx.services.studies.known(ctx.scope, ctx.user_id, options)
        for part in in_parts(rules_pages.jinme(options, ctx.look, match_id, name, study)):
            await ctx.reply(part)

    @on_click(Action.SPECIAL)
    async def special(self, ctx: Context) -> None:
        await turns.take_step(ctx, await turns.open_own(ctx), Step(Page.SPECIAL, ctx.choice))


def _guest(ctx: Context, opponent: discord.User | discord.Member, level: Level) -> Person | Level:
    if opponent.id == ctx.bot_id:
        return level
    if opponent.bot:
        raise Denied(later("Other bots don't play. Challenge me to play the computer."))
    if ctx.in_dm:
        raise Denied(later("In a DM, leave `opponent` out, and pass on the invitation's code."))
    if not isinstance(opponent, discord.Member):
        raise Denied(later("{name} isn't in this server."), name=safe(opponent.display_name))
    return person_of(opponent)
