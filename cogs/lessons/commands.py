"""The lessons' buttons. Each names its step, so nothing is kept between clicks."""

from collections.abc import Iterator

from discord.ext import commands

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.match import ANYONE, HOST
from bot.matches.proposals import Proposal
from bot.matches.refusals import Denied
from bot.rules import RULESETS
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.lessons import screens
from cogs.lessons.positions import learners_look
from cogs.play.lobby import propose
from cogs.screens.controls import Action

_UNKNOWN = later("I don't know that step of the lesson. `/games help` starts it afresh.")


class Lessons(commands.Cog):
    @on_click(Action.LESSON)
    async def ask(self, ctx: Context) -> None:
        for at in _every_step():
            if at.control == ctx.control:
                return await ctx.reply_or_edit(screens.question(at, learners_look(ctx)))
        raise Denied(_UNKNOWN)

    @on_click(Action.LESSON_MOVE)
    async def judge(self, ctx: Context) -> None:
        for at in _every_step():
            for number, answer in enumerate(at.step.answers):
                if at.answer_control(number) == ctx.control:
                    verdict = screens.judged(at, answer, learners_look(ctx))
                    return await ctx.reply_or_edit(verdict)
        raise Denied(_UNKNOWN)

    @on_click(screens.LessonAction.PLAY)
    async def play_the_computer(self, ctx: Context) -> None:
        """The learner moves first, as in the lesson."""
        if (kind := ctx.control.detail) not in screens.LESSONS:
            raise Denied(_UNKNOWN)
        pace, order = Pace(ctx.server.pace), (HOST, ANYONE)
        proposal = Proposal(RULESETS[kind], {}, pace, ctx.person, [Level.EASY], order)
        await ctx.reply_or_edit(screens.first_game(await ctx.display(await propose(ctx, proposal))))


def _every_step() -> Iterator[screens.Bookmark]:
    return (at for kind in screens.LESSONS for at in screens.bookmarks(kind))
