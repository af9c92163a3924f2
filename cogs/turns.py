"""What both games' commands share: typed moves, giving up, hints, and posting a game again."""

from contextlib import suppress
from typing import Any

from discord.ext import commands

from bot.ai.levels import Level
from bot.matches import play, requests
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.text import markup
from bot.text.language import later
from cogs.lobby import check_channel
from cogs.screens import games, questions, status
from cogs.screens.controls import Action
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen
from cogs.transport import failures
from cogs.utils.clicks import on_click
from cogs.utils.context import Context


async def make_move(ctx: Context, text: str) -> Match:
    """In the game concerned."""
    message = ctx.interaction.message
    click = play.Click(message.id, ctx.control.version) if message else None
    if ctx.match and ctx.match.seat_of(ctx.user_id) is not None:
        await ctx.remember_locale()
    return await ctx.act(play.move, text, ctx.in_dm, click)


async def played(ctx: Context, before: Match, after: Match) -> str:
    """Confirms the move that a member has just made, whatever was forced after it."""
    assert before.game
    display = await ctx.display(after)
    move = display.game.plies[min(len(before.game.plies), len(display.game.plies) - 1)].move
    done = ctx.language.say("Done: {move}", move=kind_of(after).move_name(move, ctx.language))
    heading = markup.small(display.heading(status.link(display)))
    return markup.lines(done, status.trouble(display), heading)


async def find_hint(ctx: Context, match: Match) -> Any:
    play.seated(match, ctx.user_id)
    if len(match.players) - len(match.computers) > 1:
        raise Denied(later("Hints are only for games in which all your opponents are computers."))
    game, _ = play.on_turn(match, ctx.user_id)
    return game.parse(await ctx.services.computer.suggest(match, Level.HARD))


async def repost(ctx: Context, match: Match) -> None:
    """Posts the game again here. One from elsewhere moves only if its own channel fails it."""
    delivery = ctx.services.delivery
    is_player = match.number_of(ctx.user_id) in match.players
    if not ctx.in_dm and match.is_open:
        belongs_here = ctx.interaction.channel_id == (await delivery.location(match)).channel_id
        if is_player and not belongs_here:
            belongs_here = await delivery.has_lost_its_channel(match)
            if belongs_here:
                check_channel(ctx)
        if belongs_here:
            with suppress(*failures.REQUEST_FAILED):
                await ctx.interaction.response.defer()  # the message's writer may be busy
            return await delivery.repost(match, ctx.interaction)
    await ctx.acknowledge(answering=True)
    if not is_player and match.is_open:
        raise Denied(later("That game is in another channel."))
    display = await ctx.display(match)
    shown = games.public(display)
    text = markup.lines(shown.text, status.link(display))
    return await ctx.reply(Screen(text, (), shown.drawings, shown.stand_in))


async def ask_give_up(ctx: Context, match: Match) -> None:
    play.seated(match, ctx.user_id)
    await ctx.reply(questions.give_up(await ctx.display(match)))


class Turns(commands.Cog):
    @on_click(Action.MOVE)
    async def move(self, ctx: Context) -> None:
        before = await ctx.open_match()
        after = await make_move(ctx, ctx.choice)
        if ctx.from_private_message:
            await ctx.edit_reply(await played(ctx, before, after))

    @on_click(Action.ASK_TAKEBACK)
    async def ask_takeback(self, ctx: Context) -> None:
        await ctx.act(requests.ask_takeback, ctx.control.version)

    @on_click(Action.ANSWER_TAKEBACK)
    async def answer_takeback(self, ctx: Context) -> None:
        await ctx.act(requests.answer_takeback, ctx.control.version, ctx.choice == "yes")

    @on_click(Action.ASK_GIVE_UP)
    async def ask_give_up_clicked(self, ctx: Context) -> None:
        await ask_give_up(ctx, await ctx.open_match())

    @on_click(Action.GIVE_UP)
    async def give_up(self, ctx: Context) -> None:
        await ctx.act(play.give_up)
        await ctx.reply_or_edit(ctx.language.say("You have left this game."))

    @on_click(Action.DISMISS)
    async def dismiss(self, ctx: Context) -> None:
        await ctx.reply_or_edit(ctx.language.say("Nothing has changed."))
