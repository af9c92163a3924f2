"""The strategy pages: one tip at a time, with its picture and how it was measured."""

from dataclasses import replace
from enum import StrEnum

from discord.ext import commands

from bot.matches.refusals import Denied
from bot.render.look import Look
from bot.text import markup
from bot.text.domino import strategy as domino
from bot.text.jinme import strategy as jinme
from bot.text.language import Language, later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.lessons import positions
from cogs.screens.controls import Control
from cogs.screens.screen import Button, Screen, Tone

STRATEGIES = {"jinme": jinme.strategy, "domino": domino.strategy}


class StrategyAction(StrEnum):
    TIP = "strategy-tip"


class StrategyPages(commands.Cog):
    @on_click(StrategyAction.TIP)
    async def show_tip(self, ctx: Context) -> None:
        for kind, strategy in STRATEGIES.items():
            for index in range(len(strategy().tips)):
                if _control(kind, index) == ctx.control:
                    return await ctx.reply_or_edit(page(kind, index, positions.learners_look(ctx)))
        raise Denied(later("I don't know that tip. `/games help` has them all."))


def start_button(kind: str, language: Language) -> Button:
    return Button(language.say(STRATEGIES[kind]().name), _control(kind, 0))


def page(kind: str, index: int, look: Look) -> Screen:
    strategy, language, say = STRATEGIES[kind](), look.language, look.language.say
    tip, count = strategy.tips[index], len(strategy.tips)
    heading = f"**{say(tip.title)}** · {say(strategy.name)} · {index + 1}/{count}"
    buttons = [Button(say("Previous"), _control(kind, index - 1))] if index else []
    if index + 1 < count:
        buttons.append(Button(say("Next"), _control(kind, index + 1), Tone.MAIN))
    else:
        buttons += [start_button(other, language) for other in STRATEGIES if other != kind]
    return replace(
        positions.advised(tip.position, tip.move, look),
        text=markup.lines(heading, say(tip.advice)),
        prompt=tip.measured(language),
        rows=[buttons],
    )


def _control(kind: str, index: int) -> Control:
    return Control(StrategyAction.TIP, detail=f"{kind} {index}")
