"""`/games seek`, and the buttons that accept or withdraw one."""

import logging
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.match import Match
from bot.matches.proposals import Proposal
from bot.pairing.seeks import Offer, SeekIsGone, proposal_for
from bot.rules import RULESETS
from bot.text.language import language_for, later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.framework.venues import venue_here
from cogs.options.variant_option import VariantText, rules_chosen, variant_option
from cogs.play.lobby import pace_option, propose
from cogs.screens.registry import KINDS, rated_title
from cogs.seeks import screens
from cogs.seeks.listing import seek_list
from cogs.seeks.screens import SeekAction
from cogs.transport import failures
from cogs.transport.payload import Payload

log = logging.getLogger(__name__)


def _game_choice(kind: str) -> app_commands.Choice[str]:
    wording = partial(rated_title, kind)
    name = app_commands.locale_str(wording(language_for()), wording=wording)
    return app_commands.Choice(name=name, value=kind)


class Seeks(commands.Cog):
    @app_commands.command(
        name="seek",
        description=later("Look for an opponent, and be paired as soon as one turns up"),
    )
    @app_commands.rename(rating_range="range")
    @app_commands.describe(
        game=later("Which game, by its standard rules unless you name a variant"),
        rating_range=later("How far your opponent's rating may be from yours"),
    )
    @app_commands.choices(game=[_game_choice(kind) for kind in KINDS])
    @pace_option
    @variant_option(description=later("A named set of Jinmetori's rules"))
    @with_context
    async def seek(
        self,
        ctx: Context,
        game: str,
        pace: str | None = None,
        rating_range: app_commands.Range[int, 0, 5000] | None = None,
        variant: VariantText | None = None,
    ) -> None:
        venue, chosen_pace = await venue_here(ctx), Pace(pace or ctx.server.pace)
        await ctx.remember_locale()
        seeks, rules = ctx.services.seeks, await rules_chosen(ctx, game, variant, {})
        outcome = await seeks.seek(ctx.person, game, chosen_pace, rating_range, venue, rules)
        if isinstance(outcome, Match):
            await _tell_paired(ctx, outcome)
        else:
            await ctx.reply(screens.own_seek(outcome, ctx.language))
            await _ping_the_role(ctx, outcome)

    @on_click(SeekAction.ACCEPT)
    async def accept_seek(self, ctx: Context) -> None:
        venue = await venue_here(ctx)
        await ctx.remember_locale()
        try:
            match = await ctx.services.seeks.accept(ctx.person, ctx.control.detail, venue)
        except SeekIsGone:
            await _remove_public_button(ctx)
            raise
        await _remove_public_button(ctx)
        await _tell_paired(ctx, match)

    @on_click(SeekAction.WITHDRAW)
    async def withdraw_seek(self, ctx: Context) -> None:
        await ctx.services.seeks.withdraw(ctx.scope, ctx.user_id, ctx.control.detail)
        await ctx.reply_or_edit(ctx.language.say("Your seek is withdrawn."))

    @on_click(SeekAction.COMPUTER)
    async def play_meanwhile(self, ctx: Context) -> None:
        kind, pace = ctx.control.detail.split()
        await propose(ctx, Proposal(RULESETS[kind], {}, Pace(pace), ctx.person, [Level.MEDIUM]))

    @on_click(SeekAction.COMPUTER_AT_VARIANT)
    async def play_variant_meanwhile(self, ctx: Context) -> None:
        seek = await ctx.services.seeks.find(ctx.scope, ctx.control.detail)
        await propose(ctx, replace(proposal_for(seek, ctx.person), guests=[Level.MEDIUM]))

    @on_click(SeekAction.PAGE)
    async def turn_seek_page(self, ctx: Context) -> None:
        await ctx.reply_or_edit(await seek_list(ctx, max(0, int(ctx.choice))))


async def _tell_paired(ctx: Context, match: Match) -> None:
    display = await ctx.display(await ctx.services.play.open(match.id, ctx.viewer))
    await ctx.reply_or_edit(screens.paired(display))


async def _ping_the_role(ctx: Context, offer: Offer) -> None:
    if (role_id := ctx.server.seek_role) and await ctx.services.seeks.claim_ping(ctx.scope):
        language = language_for(ctx.server.language, offer.seek.locale)
        ping = screens.role_ping(offer, role_id, language)
        try:
            await ctx.interaction.followup.send(**Payload(ping).to_send())
        except failures.REQUEST_FAILED as error:
            log.warning("a seek's role was not pinged (%s)", failures.describe(error))


async def _remove_public_button(ctx: Context) -> None:
    """Takes the button off the ping to a role, if that is what was clicked."""
    if not ctx.from_private_message:
        await ctx.edit_controls([])
