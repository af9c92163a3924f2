"""`/domino`, and the controls of the table and the hands."""

from discord import app_commands
from discord.ext import commands

from bot.matches.clocks.clock import Pace
from bot.matches.proposals import Proposal
from bot.play.actions import Act
from bot.rules.domino import DOMINO, Move, Play
from bot.rules.domino.moves import most_pips_first
from bot.rules.protocol import Options
from bot.text import markup
from bot.text.domino.words import Words
from bot.text.language import Language, later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import PUBLIC, with_context
from cogs.lessons import rules_pages
from cogs.options.game_option import GameChoosers, rules_meant
from cogs.options.move_option import move_option, typed_move
from cogs.options.rule_options import rule_options
from cogs.play import turns
from cogs.play.lobby import pace_option, propose
from cogs.screens.controls import Action
from cogs.screens.paging import in_parts
from cogs.screens.step import Page, Step

_GAMES = GameChoosers("domino")


def _label(move: Move, language: Language) -> str:
    words = Words(language)
    effect = f" · {words.effect(move)}" if isinstance(move, Play) else ""
    return markup.shorten(words.move(move) + effect, 100)


class Domino(
    commands.GroupCog,
    group_name="domino",
    group_description=later("Four Set on the Fence, and other domino games"),
):
    @app_commands.command(
        description=later("Open a domino table for two to four players"), extras=PUBLIC
    )
    @pace_option
    @rule_options("domino")
    @with_context
    async def start(self, ctx: Context, *, rules: Options, pace: str | None = None) -> None:
        await propose(ctx, Proposal(DOMINO, rules, Pace(pace or ctx.server.pace), ctx.person))

    @app_commands.command(name="play", description=later("Play, draw or pass in your domino game"))
    @move_option(_GAMES.to_move_in, _label, most_pips_first)
    @_GAMES.to_move_in.option
    @with_context
    async def play_typed(self, ctx: Context, move: str, game: str | None = None) -> None:
        await turns.play_typed(ctx, await typed_move(ctx, _GAMES.to_move_in, move, game))

    @app_commands.command(name="hand", description=later("See your hand, privately"))
    @_GAMES.running.option
    @with_context
    async def show_hand(self, ctx: Context, game: str | None = None) -> None:
        match = await _GAMES.running.choose(ctx, game)
        await turns.hear_from(ctx, match)
        await turns.show_own(ctx, match)

    @app_commands.command(
        description=later("Post the table again at the bottom of the channel"), extras=PUBLIC
    )
    @_GAMES.watched.option
    @with_context
    async def table(self, ctx: Context, game: str | None = None) -> None:
        await turns.repost(ctx, await _GAMES.watched.choose(ctx, game))

    @app_commands.command(description=later("Leave your domino game or lobby"))
    @_GAMES.seated_in.option
    @with_context
    async def leave(self, ctx: Context, game: str | None = None) -> None:
        match = await _GAMES.seated_in.choose(ctx, game)
        if match.game:
            await turns.ask_give_up(ctx, match)
        else:
            await ctx.act(Act.LEAVE_LOBBY)
            await ctx.reply(ctx.language.say("You have left the lobby."))

    @app_commands.command(description=later("See a good move, in a game against the computer"))
    @_GAMES.to_move_in.option
    @with_context
    async def hint(self, ctx: Context, game: str | None = None) -> None:
        await turns.show_hint(ctx, await _GAMES.to_move_in.choose(ctx, game))

    @app_commands.command(
        description=later("The rules of the domino game in this channel, or of any variant")
    )
    @_GAMES.watched.option
    @rule_options("domino")
    @with_context
    async def rules(self, ctx: Context, *, game: str | None = None, rules: Options) -> None:
        options, match_id = await rules_meant(ctx, "domino", game, rules)
        for part in in_parts(rules_pages.domino(options, ctx.look, match_id)):
            await ctx.reply(part)

    @on_click(Action.HAND, answers=True)
    async def my_hand(self, ctx: Context) -> None:
        await turns.show_own(ctx, await ctx.open_match())

    @on_click(Action.TABLE)
    async def whole_table(self, ctx: Context) -> None:
        await turns.show_own(ctx, await turns.open_own(ctx), Step(Page.TABLE))

    @on_click(Action.ASK_PASS)
    async def ask_pass(self, ctx: Context) -> None:
        await turns.take_step(ctx, await turns.open_own(ctx), Step(Page.PASS))

    @on_click(Action.BACK)
    async def come_back(self, ctx: Context) -> None:
        await turns.decide(ctx, ctx.act(Act.COME_BACK))

    @on_click(Action.PLAY)
    async def play_from_menu(self, ctx: Context) -> None:
        """This and the next are on the first release's hands only."""
        await turns.play_clicked(ctx, await turns.open_own(ctx))

    @on_click(Action.PICK_TILE)
    async def pick_tile_from_menu(self, ctx: Context) -> None:
        await turns.take_step(ctx, await turns.open_own(ctx), Step(narrowed=ctx.choice))
