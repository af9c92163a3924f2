"""A private link to the web board's editor of variants."""

from dataclasses import replace
from enum import StrEnum

from discord.ext import commands

from bot.matches.refusals import Denied
from bot.pairing.admission import Venue
from bot.play.links import EDITOR_LINK_HOURS
from bot.text import markup
from bot.text.language import later
from bot.variants.variant import Variant
from bot.web.signin import editor_address_of
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.screens.controls import Control
from cogs.screens.screen import Button, LinkButton, Screen


class EditorAction(StrEnum):
    """The detail is the token of the variant to begin with, or empty."""

    OPEN = "open-editor"
    REPLACE = "replace-editor-link"


class EditorLinks(commands.Cog):
    @on_click(EditorAction.OPEN, answers=True)
    async def open_editor(self, ctx: Context) -> None:
        token = ctx.choice
        variant = token and await ctx.services.variants.with_token(ctx.scope, ctx.user_id, token)
        await ctx.reply(await editor_link(ctx, variant or None))

    @on_click(EditorAction.REPLACE)
    async def replace_editor_link(self, ctx: Context) -> None:
        """Even if its variant has been deleted meanwhile."""
        at_hand = await ctx.services.variants.at_hand(ctx.scope, ctx.user_id)
        variant = next((variant for variant in at_hand if variant.token == ctx.choice), None)
        await ctx.reply_or_edit(await editor_link(ctx, variant, replacing=True))


def with_editor_button(ctx: Context, screen: Screen, variant: Variant | None = None) -> Screen:
    """There is none while the web board is off."""
    if not ctx.services.web_url:
        return screen
    label = ctx.language.say("Edit a copy") if variant else ctx.language.say("Draw your own")
    control = Control(EditorAction.OPEN, detail=variant.token if variant else "")
    return replace(screen, rows=[*screen.rows, [Button(label, control)]])


async def editor_link(ctx: Context, variant: Variant | None, *, replacing: bool = False) -> Screen:
    if not (url := ctx.services.web_url):
        raise Denied(
            later(
                "The editor is part of the web board, which is turned off. `/jinme variant create` "
                "takes the same rules, holes and stones."
            )
        )
    await ctx.remember_locale()
    interaction, say, token = ctx.interaction, ctx.language.say, variant.token if variant else ""
    locale = interaction.guild_locale or interaction.locale
    venue = Venue(ctx.scope, interaction.channel_id or 0, locale.value)
    key = await ctx.services.links.make_for_editor(ctx.person, venue, token, replacing=replacing)
    about = say("Cut holes, set stones and choose the rules. Then try them, and save them.")
    if variant:
        name = variant.name.safe(ctx.language)
        about = say("The editor begins with a copy of **{name}**.", name=name)
    warning = say(
        "Keep this link to yourself: whoever has it can play and save variants in your name. It "
        "works for {hours} hours.",
        hours=EDITOR_LINK_HOURS,
    )
    replaced = say("Your earlier links to the editor here no longer work.") if replacing else ""
    another = Button(say("Replace my links"), Control(EditorAction.REPLACE, detail=token))
    link = LinkButton(say("Open the editor"), editor_address_of(url, key))
    return Screen(markup.lines(about, replaced, warning), [link, [another]])
