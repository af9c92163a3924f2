"""Open board: a private link to the member's seat, or else to watch."""

from enum import StrEnum

from discord.ext import commands

from bot.matches.refusals import Denied, NotStarted, SetAside
from bot.text import markup
from bot.text.language import later
from bot.web.signin import address_of
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import LinkButton, Screen


class LinkAction(StrEnum):
    REPLACE = "replace-link"


class WebLinks(commands.Cog):
    @on_click(Action.OPEN_BOARD, answers=True)
    async def open_board(self, ctx: Context) -> None:
        await ctx.reply(await self._new_link(ctx, replacing=False))

    @on_click(LinkAction.REPLACE)
    async def replace_link(self, ctx: Context) -> None:
        await ctx.reply_or_edit(await self._new_link(ctx, replacing=True))

    async def _new_link(self, ctx: Context, *, replacing: bool) -> Screen:
        if not (
            url := ctx.services.web_url
        ):  # the button is from before the operator turned it off
            raise Denied(later("The web board is turned off. The game goes on here."))
        match = await ctx.open_match()
        if match.is_damaged:
            raise SetAside
        if not match.game:
            raise NotStarted
        await ctx.remember_locale()
        key = await ctx.services.links.make(match, replacing=replacing)
        return _screen(await ctx.display(match), address_of(url, key), replacing)


def _screen(display: MatchDisplay, address: str, has_replaced: bool) -> Screen:
    say = display.language.say
    if display.seat is None:
        label = say("Watch in your browser")
        warning = say("This link is yours alone. It shows the game to whoever has it.")
    else:
        label = say("Open your board")
        warning = say("Keep this link to yourself: whoever has it can play for you.")
    replaced = say("Your earlier links to this game no longer work.") if has_replaced else ""
    replace = display.button(say("Replace my links"), LinkAction.REPLACE)
    text = markup.lines(display.heading(), replaced, warning)
    return Screen(text, [LinkButton(label, address), [replace]])
