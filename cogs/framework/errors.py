"""Turns whatever a command or a click raises into a private answer."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from discord import app_commands

from bot.matches.refusals import Denied, Remedy
from bot.play.failures import apology
from bot.play.wording import refusal_words
from bot.rules.refusals import Refusal
from bot.store.errors import StorageError
from bot.text import markup
from bot.text.language import Language, later
from cogs.framework.context import Context
from cogs.framework.replies import AnswerLost
from cogs.screens import status
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen
from cogs.transport import failures

log = logging.getLogger(__name__)

_REMEDIES = {
    Remedy.LIST_GAMES: later("`/games list` shows yours."),
    Remedy.START_A_GAME: later("`/games help` shows how to start your own."),
    Remedy.SEEK: later("`/games seek` makes your own."),
    Remedy.ALLOW_CHALLENGES: later("`/games settings` turns them on."),
    Remedy.UNBLOCK: later("`/games unblock` lifts it."),
    Remedy.END_THE_GAME: later(
        "If a player resigns or leaves it, or a moderator uses `/games stop`, it ends with no "
        "winner."
    ),
    Remedy.LIST_TOURNAMENTS: later("`/tournament list` shows them."),
    Remedy.CORRECT_A_RESULT: later("`/tournament result` changes one."),
    Remedy.LIST_VARIANTS: later("`/jinme variant list` shows them."),
}


@dataclass
class Question(Refusal):
    """The command cannot go on until the member has answered this."""

    screen: Screen


async def handle_error(ctx: Context, error: Exception) -> None:
    if isinstance(error, app_commands.CheckFailure):
        error = Denied(later("You can't use that command here."))
    if isinstance(error, Refusal):
        try:
            await ctx.reply(await _refusal_screen(ctx, error))
        except Exception as further:
            await _handle_failure(ctx, further)
    else:
        await _handle_failure(ctx, error)


async def _handle_failure(ctx: Context, error: Exception) -> None:
    subject = f"game {ctx.match.id}" if ctx.match else "a command"
    if isinstance(error, AnswerLost):
        log.warning("%s: an answer was lost (%s)", subject, error)
        return
    if isinstance(error, StorageError):
        ctx.services.matches.time.storage_failed()
    sorry = apology(error, subject).words(ctx.language)
    with suppress(AnswerLost, *failures.REQUEST_FAILED):
        await ctx.reply(sorry)


def words_for(refusal: Refusal, language: Language) -> str:
    words, remedy = refusal_words(refusal, language), isinstance(refusal, Denied) and refusal.remedy
    return language.sentences(words, language.say(_REMEDIES[remedy])) if remedy else words


async def _refusal_screen(ctx: Context, refusal: Refusal) -> Screen:
    if isinstance(refusal, Question):
        return refusal.screen
    if ctx.match is None:
        return Screen(words_for(refusal, ctx.language))
    display = await ctx.display(await ctx.services.play.latest(ctx.match))
    if own := kind_of(display.match).refusal(display, refusal):
        return own
    words = words_for(refusal, ctx.language)
    if not isinstance(refusal, Denied) or not display.match.game or not display.match.is_open:
        return Screen(words)
    turn = status.turn(display)
    return Screen(markup.lines(words, turn, markup.small(display.heading(status.link(display)))))
