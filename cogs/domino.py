"""`/domino`, and the controls of the table and the hands."""

from discord import app_commands
from discord.ext import commands

from bot.matches import lobby, play
from bot.matches.clock import Pace
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.domino import DOMINO, Move, Play
from bot.rules.domino.moves import most_pips_first
from bot.rules.protocol import Options
from bot.rules.refusals import Refusal
from bot.text import markup
from bot.text.domino.words import Words
from bot.text.language import Language, later
from cogs import turns
from cogs.lobby import pace_option, propose
from cogs.screens import rules as rules_pages
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.domino import hand
from cogs.utils.clicks import on_click
from cogs.utils.context import Context
from cogs.utils.errors import words_for
from cogs.utils.game_option import GameChoosers, rules_meant
from cogs.utils.move_option import move_option
from cogs.utils.rule_options import rule_options
from cogs.utils.tree import PUBLIC, with_context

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
        await propose(ctx, lobby.Proposal(DOMINO, rules, Pace(pace or ctx.server.pace), ctx.person))

    @app_commands.command(name="play", description=later("Play, draw or pass in your domino game"))
    @move_option(_GAMES.to_move_in, _label, most_pips_first)
    @_GAMES.to_move_in.option
    @with_context
    async def play_typed(self, ctx: Context, move: str, game: str | None = None) -> None:
        before = await _GAMES.to_move_in.choose(ctx, game)
        await _hear_from(ctx, before)
        await _after_playing(ctx, before, await turns.make_move(ctx, move))

    @app_commands.command(name="hand", description=later("See your hand, privately"))
    @_GAMES.running.option
    @with_context
    async def show_hand(self, ctx: Context, game: str | None = None) -> None:
        match = await _GAMES.running.choose(ctx, game)
        await _hear_from(ctx, match)
        await _show_hand(ctx, match)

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
            await ctx.act(lobby.leave)
            await ctx.reply(ctx.language.say("You have left the lobby."))

    @app_commands.command(description=later("See a good move, in a game against the computer"))
    @_GAMES.to_move_in.option
    @with_context
    async def hint(self, ctx: Context, game: str | None = None) -> None:
        suggested = await turns.find_hint(ctx, await _GAMES.to_move_in.choose(ctx, game))
        named = f"{_label(suggested, ctx.language)} (`{suggested}`)"
        await ctx.reply(ctx.language.say("A good move: {move}", move=named))

    @app_commands.command(
        description=later("The rules of the domino game in this channel, or of any variant")
    )
    @_GAMES.watched.option
    @rule_options("domino")
    @with_context
    async def rules(self, ctx: Context, *, game: str | None = None, rules: Options) -> None:
        options, match_id = await rules_meant(ctx, "domino", game, rules)
        await ctx.reply(rules_pages.domino(options, ctx.look, match_id))

    @on_click(Action.HAND, answers=True)
    async def my_hand(self, ctx: Context) -> None:
        await _show_hand(ctx, await ctx.open_match())

    @on_click(Action.REFRESH)
    async def refresh(self, ctx: Context) -> None:
        match = await ctx.open_match()
        await _hear_from(ctx, match)
        await _show_hand(ctx, match)

    @on_click(Action.PLAY)
    async def play_clicked(self, ctx: Context) -> None:
        before = await ctx.open_match()
        await _hear_from(ctx, before)
        try:
            after = await turns.make_move(ctx, ctx.choice)
        except Refusal as refusal:
            await _show_hand(ctx, before, refusal)
        else:
            await _after_playing(ctx, before, after)

    @on_click(Action.PICK_TILE)
    async def pick_tile(self, ctx: Context) -> None:
        tile, page = ctx.choice.split()
        if found := await _on_turn(ctx):
            await ctx.reply_or_edit(hand.plays_with(*found, tile, int(page)))

    @on_click(Action.ASK_PASS)
    async def ask_pass(self, ctx: Context) -> None:
        if found := await _on_turn(ctx):
            await ctx.reply_or_edit(hand.confirm_pass(found[0]))

    @on_click(Action.BACK)
    async def come_back(self, ctx: Context) -> None:
        match = await ctx.act(play.come_back)
        if ctx.from_private_message:
            await _show_hand(ctx, match)


async def _on_turn(ctx: Context) -> tuple[MatchDisplay, int] | None:
    """The game and the seat, if the clicked hand may move. If not, it is refreshed."""
    match = await ctx.open_match()
    try:
        _, seat = play.on_turn(match, ctx.user_id, ctx.control.version)
    except Refusal as refusal:
        await _show_hand(ctx, match, refusal)
        return None
    return await ctx.display(match), seat


async def _hear_from(ctx: Context, match: Match) -> None:
    if ctx.in_dm and match.seat_of(ctx.user_id) is not None:
        await ctx.services.delivery.member_changed(match, ctx.user_id)


async def _after_playing(ctx: Context, before: Match, after: Match) -> None:
    live_hand = await ctx.services.delivery.hand_in_dm(after, ctx.user_id)
    clicked = ctx.interaction.message
    if not ctx.in_dm or live_hand is None:
        await _show_hand(ctx, after)
    elif not clicked or ctx.from_private_message or clicked.id < live_hand:
        await ctx.reply_or_edit(await turns.played(ctx, before, after))


async def _show_hand(ctx: Context, match: Match, refusal: Refusal | None = None) -> None:
    if match.seat_of(ctx.user_id) is None:
        play.seated(match, ctx.user_id)
        raise Denied(later("That game hasn't started yet."))
    remark = f"⚠️ {words_for(refusal, ctx.language)}" if refusal else ""
    await ctx.services.delivery.show_hand(match, ctx.interaction, ctx.language, remark)
