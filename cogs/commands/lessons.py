"""The lessons' buttons. Each names its step, so nothing is kept between clicks."""

from collections.abc import Iterator
from dataclasses import replace

from bot.matches.refusals import Denied
from bot.render.look import Look
from bot.text import markup
from bot.text.language import later
from cogs.commands.exchange import Exchange
from cogs.commands.routing import click
from cogs.screens import lessons
from cogs.screens.controls import Action

_UNKNOWN = later("I don't know that step of the lesson. `/games help` starts it afresh.")


@click(Action.LESSON)
async def ask(exchange: Exchange) -> None:
    for at in _every_step():
        if at.control == exchange.control:
            return await exchange.show(lessons.question(at, _look(exchange)))
    raise Denied(_UNKNOWN)


@click(Action.LESSON_MOVE)
async def judge(exchange: Exchange) -> None:
    for at in _every_step():
        for number, answer in enumerate(at.step.answers):
            if at.answer_control(number) == exchange.control:
                verdict = lessons.judged(at, answer, _look(exchange), bot_id(exchange))
                return await exchange.show(verdict)
    raise Denied(_UNKNOWN)


def bot_id(exchange: Exchange) -> int:
    """Whom to challenge for a game against the computer."""
    assert exchange.interaction.client.user
    return exchange.interaction.client.user.id


def _every_step() -> Iterator[lessons.Bookmark]:
    return (at for game in lessons.LESSONS for at in lessons.bookmarks(game))


def _look(exchange: Exchange) -> Look:
    person = exchange.person
    learner = tuple(filter(None, (markup.visible(person.name), person.username)))
    return replace(exchange.look, names=(learner, (exchange.language.say("Computer"),)))
