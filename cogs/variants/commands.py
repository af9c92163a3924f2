"""`/jinme variant`, and the buttons that play one."""

from collections.abc import Sequence

from discord import app_commands
from discord.ext import commands

from bot.ai.levels import Level
from bot.lab.service import StudyUnderWay
from bot.matches.clocks.clock import Pace
from bot.matches.proposals import Proposal
from bot.matches.variant_name import LONGEST_VARIANT_NAME
from bot.rules.jinme import JINME
from bot.rules.protocol import Options
from bot.text.language import later
from bot.variants.service import may_delete
from bot.variants.variant import Variant
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.framework.venues import venue_here
from cogs.options.rule_options import rule_options
from cogs.options.variant_option import VariantText, variant_named, variant_option
from cogs.play.lobby import propose
from cogs.screens.paging import in_parts
from cogs.variants import screens, study_screens
from cogs.variants.screens import VariantAction
from cogs.variants.study_screens import StudyAction
from cogs.variants.suggestions import rules_meant, suggesting
from cogs.web.editor import editor_link, with_editor_button

_NAME = later("The variant's name")


def _is_manager(ctx: Context) -> bool:
    return not ctx.in_dm and ctx.interaction.permissions.manage_guild


def _may_delete(ctx: Context, variant: Variant) -> bool:
    return may_delete(variant, ctx.user_id, is_manager=_is_manager(ctx))


class VariantCommands(commands.Cog):
    variant = app_commands.Group(name="variant", description=later("Rules under a name"))

    @variant.command(name="create", description=later("Save a set of rules under a name"))
    @app_commands.describe(
        name=_NAME, twist=later("An extra rule, or several joined by +, such as move+stack")
    )
    @app_commands.autocomplete(board=suggesting("board"), twist=suggesting("twist"))
    @rule_options("jinme", unlisted=True, typed=("board", "twist"))
    @with_context
    async def create_variant(
        self,
        ctx: Context,
        *,
        name: app_commands.Range[str, 1, LONGEST_VARIANT_NAME],
        rules: Options,
    ) -> None:
        rules = rules_meant(rules, ctx.language)
        variant = await ctx.services.variants.save(ctx.scope, ctx.user_id, name, rules)
        if ctx.in_dm:
            news = ctx.language.say("Saved, for your games by DM.")
        else:
            news = ctx.language.say("Saved, for everyone in this server.")
        await show(ctx, variant, news)

    @variant.command(name="edit", description=later("Draw a variant in your browser"))
    @variant_option("name", later("One to begin with"))
    @with_context
    async def edit_variant(self, ctx: Context, name: VariantText | None = None) -> None:
        await ctx.reply(await editor_link(ctx, await variant_named(ctx, name) if name else None))

    @variant.command(name="show", description=later("See a variant's board and rules, and play it"))
    @variant_option("name", _NAME)
    @with_context
    async def show_variant(self, ctx: Context, name: VariantText) -> None:
        await show(ctx, await variant_named(ctx, name))

    @variant.command(name="list", description=later("List the variants that can be played here"))
    @with_context
    async def list_variants(self, ctx: Context) -> None:
        await _list(ctx, 0)

    @variant.command(
        name="delete", description=later("Delete a variant (for its maker or a manager)")
    )
    @variant_option("name", _NAME, only=_may_delete)
    @with_context
    async def delete_variant(self, ctx: Context, name: VariantText) -> None:
        variant = await variant_named(ctx, name)
        await ctx.services.variants.delete(variant, ctx.user_id, is_manager=_is_manager(ctx))
        await ctx.reply(screens.deleted(variant, ctx.language))

    @variant.command(
        name="study", description=later("Have the computer find out if a variant is fair and deep")
    )
    @variant_option("name", _NAME)
    @with_context
    async def study_variant(self, ctx: Context, name: VariantText) -> None:
        await _study(ctx, await variant_named(ctx, name))

    @on_click(VariantAction.STUDY)
    async def study_shown_variant(self, ctx: Context) -> None:
        await _study(ctx, await clicked_variant(ctx))

    @on_click(StudyAction.STOP)
    async def stop_study(self, ctx: Context) -> None:
        await ctx.services.studies.stop(ctx.choice, ctx.user_id, is_manager=_is_manager(ctx))
        if ctx.from_private_message:
            await ctx.edit_reply(ctx.language.say("That study has ended."))

    @on_click(VariantAction.SHOW)
    async def pick_variant(self, ctx: Context) -> None:
        await show(ctx, await clicked_variant(ctx))

    @on_click(VariantAction.PAGE)
    async def turn_variant_page(self, ctx: Context) -> None:
        await _list(ctx, int(ctx.choice))

    @on_click(VariantAction.PLAY_COMPUTER)
    async def play_variant(self, ctx: Context) -> None:
        await _play(ctx, [Level.MEDIUM])

    @on_click(VariantAction.CHALLENGE)
    async def challenge_to_variant(self, ctx: Context) -> None:
        await _play(ctx, [])


async def clicked_variant(ctx: Context) -> Variant:
    return await ctx.services.variants.with_token(ctx.scope, ctx.user_id, ctx.choice)


async def show(ctx: Context, variant: Variant, news: str = "") -> None:
    study = await ctx.services.studies.known(ctx.scope, ctx.user_id, variant.rules)
    screen = with_editor_button(ctx, screens.shown(variant, ctx.look, news, study), variant)
    first, *others = in_parts(screen)
    await ctx.reply_or_edit(first)
    for part in others:
        await ctx.reply(part)


async def _study(ctx: Context, variant: Variant) -> None:
    studies, venue, language = ctx.services.studies, await venue_here(ctx), ctx.language
    channel_id = ctx.interaction.channel_id or 0
    try:
        run = await studies.start(variant, ctx.scope, ctx.user_id, channel_id, venue.locale)
    except StudyUnderWay as busy:
        await ctx.reply(study_screens.busy(busy.run, busy.variant, language))
    else:
        await ctx.reply(study_screens.begun(run, language))


async def _list(ctx: Context, page: int) -> None:
    variants = await ctx.services.variants.at_hand(ctx.scope, ctx.user_id)
    listing = screens.listing(variants, ctx.scope, ctx.user_id, page, ctx.language)
    await ctx.reply_or_edit(with_editor_button(ctx, listing))


async def _play(ctx: Context, guests: Sequence[Level]) -> None:
    variant, pace = await clicked_variant(ctx), Pace(ctx.server.pace)
    proposal = Proposal(JINME, variant.rules, pace, ctx.person, guests, variant=variant.name)
    await ctx.reply_or_edit(screens.opened(await ctx.display(await propose(ctx, proposal))))
