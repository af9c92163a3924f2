"""A turn in either game: taps, previews, typed moves, hints and giving up."""

from collections.abc import Awaitable
from contextlib import suppress

from discord.ext import commands

from bot.matches.match import Seen
from bot.matches.refusals import Denied, MovedOn
from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from bot.rules.refusals import Refusal
from bot.text import markup
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.errors import words_for
from cogs.framework.venues import venue_here
from cogs.screens import games, questions, status
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen
from cogs.screens.step import Page, Showing, Step
from cogs.transport import failures


class Turns(commands.Cog):
    @on_click(Action.TAP)
    async def tap(self, ctx: Context) -> None:
        match = await open_own(ctx)
        if ctx.settings.wants_preview(match.pace) and kind_of(match).has_previews:
            await take_step(ctx, match, Step(Page.PREVIEW, ctx.choice))
        else:
            await play_clicked(ctx, match)

    @on_click(Action.MOVE)
    async def move(self, ctx: Context) -> None:
        await play_clicked(ctx, await open_own(ctx))

    @on_click(Action.NARROW)
    async def narrow(self, ctx: Context) -> None:
        match = await open_own(ctx)
        how = Showing.IN_PLACE if kind_of(match).draws_first_taps else Showing.BUTTONS
        await take_step(ctx, match, Step.narrowed_by(ctx.choice), how)

    @on_click(Action.MORE)
    async def more(self, ctx: Context) -> None:
        await show_own(ctx, await open_own(ctx), Step(Page.MORE))

    @on_click(Action.REFRESH)
    async def refresh(self, ctx: Context) -> None:
        await show_own(ctx, await open_own(ctx))

    @on_click(Action.ASK_GIVE_UP)
    async def ask_give_up_clicked(self, ctx: Context) -> None:
        await ask_give_up(ctx, await ctx.open_match())

    @on_click(Action.GIVE_UP)
    async def give_up(self, ctx: Context) -> None:
        match, say = await ctx.act(Act.GIVE_UP), ctx.language.say
        if match.is_damaged:
            await ctx.reply_or_edit(say("The game is stopped."))
        elif match.ruleset.stands_in_for_absentees:
            await ctx.reply_or_edit(say("You have left this game."))
        else:
            await ctx.reply_or_edit(say("You have resigned."))

    @on_click(Action.DISMISS)
    async def dismiss(self, ctx: Context) -> None:
        await ctx.reply_or_edit(ctx.language.say("Nothing has changed."))


async def open_own(ctx: Context) -> Snapshot:
    """The clicked game. A click in a DM shows that the DM is open."""
    match = await ctx.open_match()
    await hear_from(ctx, match)
    return match


async def hear_from(ctx: Context, match: Snapshot) -> None:
    if ctx.in_dm and match.seat is not None:
        await ctx.services.delivery.member_changed(match, ctx.user_id)


async def show_own(ctx: Context, match: Snapshot, step: Step | None = None) -> None:
    """The member's private board or hand, whoever is to move."""
    match.check_seat()
    await ctx.show_step(match, step or Step())


async def take_step(
    ctx: Context, match: Snapshot, step: Step, how: Showing = Showing.IN_PLACE
) -> None:
    """One that only the player to move may take, from a control of this position."""

    async def take() -> None:
        match.check_turn(_seen(ctx))
        if step.page is Page.PREVIEW:
            move = await ctx.services.play.read_move(match.id, ctx.viewer, step.subject)
            if str(move) != step.subject:
                raise MovedOn
        is_current = ctx.control.version == match.version
        await ctx.show_step(match, step, how if is_current else Showing.IN_PLACE)

    await _or_warn(ctx, take())


async def play_clicked(ctx: Context, match: Snapshot) -> None:
    # A preview goes once it is played, unless its place can serve to reach the next game.
    may_go = ctx.from_private_message and not kind_of(match).has_hands  # a hand always stays
    waiting = await ctx.services.agenda.waiting_for(ctx.viewer) if may_go else []
    stays = any(other.id != match.id for other in waiting)
    await decide(ctx, make_move(ctx, ctx.choice), Showing.LASTING if stays else Showing.IN_PLACE)


async def decide(
    ctx: Context, change: Awaitable[Snapshot], how: Showing = Showing.IN_PLACE
) -> None:
    """A click that changes the game. A private board or hand then shows what came of it."""

    async def make() -> None:
        after = await change
        if ctx.from_private_message:
            await ctx.show_step(after, Step(), how)

    await _or_warn(ctx, make())


async def _or_warn(ctx: Context, attempt: Awaitable[None]) -> None:
    """On the member's own board or hand, a refusal stands next to the controls."""
    try:
        await attempt
    except Refusal as refusal:
        if not (ctx.match and ctx.from_own_message and ctx.match.seat is not None):
            raise
        match = await ctx.services.play.latest(ctx.match)
        await ctx.show_step(match, Step(remark=f"⚠️ {words_for(refusal, ctx.language)}"))


async def make_move(ctx: Context, text: str) -> Snapshot:
    """In the game concerned."""
    seen = _seen(ctx) if ctx.interaction.message else None
    if ctx.match and ctx.match.seat is not None:
        await ctx.remember_locale()
    return await ctx.act_by(ctx.services.play.move, text, seen, in_dm=ctx.in_dm)


def _seen(click: Context) -> Seen:
    assert click.interaction.message
    return Seen(click.control.version, click.interaction.message.id)


async def play_typed(ctx: Context, text: str) -> None:
    """Where the game is in sight, it is its own confirmation, and no other message buries it."""
    assert ctx.match
    before, delivery = ctx.match, ctx.services.delivery
    await hear_from(ctx, before)
    after = await make_move(ctx, text)
    display, row = await ctx.display(after), await delivery.location(after)
    is_in_dm = ctx.in_dm and await delivery.is_in_dm(after, ctx.user_id)
    if kind_of(after).has_hands and not is_in_dm:
        await ctx.show_step(after, Step())
    elif is_in_dm or (row.channel_id == ctx.interaction.channel_id and not status.trouble(display)):
        await ctx.withdraw_reply()
    else:
        await ctx.reply(played(ctx, before, display))


def played(ctx: Context, before: Snapshot, display: MatchDisplay) -> str:
    """Confirms the move that a member has just made, whatever was forced after it."""
    assert before.game
    move = display.game.plies[min(len(before.game.plies), len(display.game.plies) - 1)].move
    done = ctx.language.say("Done: {move}", move=kind_of(before).move_name(move, ctx.language))
    heading = markup.small(display.heading(status.link(display)))
    return markup.lines(done, status.trouble(display), heading)


async def show_hint(ctx: Context, match: Snapshot) -> None:
    line = await ctx.services.play.hint(match.id, ctx.viewer)
    await ctx.show_step(match, Step(Page.HINT, str(line[0]), line=line))


async def repost(ctx: Context, match: Snapshot) -> None:
    """Posts a player's game again here. One from elsewhere moves only if its channel fails it.

    Anyone else gets a copy of their own, and the players' message stays where it is.
    """
    delivery, is_player = ctx.services.delivery, match.is_own
    is_here = ctx.interaction.channel_id == (await delivery.location(match)).channel_id
    belongs_here = match.is_open and is_player and (ctx.in_dm if match.by_dm else is_here)
    may_move = match.is_open and is_player and not (belongs_here or ctx.in_dm or match.by_dm)
    if may_move and await delivery.has_lost_its_channel(match):
        await venue_here(ctx)  # refuses if it may not be played here either
        belongs_here = True
    if belongs_here:
        with suppress(*failures.REQUEST_FAILED):
            await ctx.interaction.response.defer()  # the message's writer may be busy
        return await delivery.repost(match, ctx.interaction)
    await ctx.acknowledge(answering=True)
    if match.is_open and not (is_player or is_here):
        raise Denied(later("That game is in another channel."))
    display = await ctx.display(match.for_the_public())
    shown = games.public(display)
    text = markup.lines(shown.text, status.link(display))
    return await ctx.reply(Screen(text, (), shown.drawings, shown.stand_in, prompt=shown.prompt))


async def ask_give_up(ctx: Context, match: Snapshot) -> None:
    match.check(Act.GIVE_UP)
    await ctx.reply(questions.give_up(await ctx.display(match)))
