"""Runs a handler, and turns whatever it raises into a private answer."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.matches.refusals import Denied
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.refusals import Refusal
from bot.store.errors import StorageError
from bot.text import markup
from bot.text.language import Language
from bot.text.refusals import explain
from cogs.commands.exchange import AnswerLost, Exchange
from cogs.delivery import failures
from cogs.screens import jinme, status
from cogs.screens.screen import Screen

log = logging.getLogger(__name__)


async def guarded(exchange: Exchange, handle: Callable[[], Awaitable[None]]) -> None:
    try:
        try:
            await exchange.load_settings()
            await handle()
        except Refusal as refusal:
            await exchange.tell(await _refusal_screen(exchange, refusal))
    except StorageError as error:
        log.error("%s: the database failed: %s", _subject(exchange), error)
        exchange.app.matches.time.storage_failed()
        sorry = exchange.language.say(
            "I couldn't save that, so nothing has changed. The bot's disk may be full or "
            "read-only: tell whoever runs it. The clocks are stopped meanwhile."
        )
        await _tell_if_possible(exchange, sorry)
    except AnswerLost as cause:
        log.warning("%s: an answer was lost (%s)", _subject(exchange), cause)
    except Exception:
        reference = secrets.token_hex(4)
        log.exception("%s: unexpected error, reference %s", _subject(exchange), reference)
        sorry = exchange.language.say(
            "Sorry, something went wrong on my side. Your games are safe. If it happens again, "
            "give whoever runs this bot the reference `{reference}`.",
            reference=reference,
        )
        await _tell_if_possible(exchange, sorry)


def words_for(refusal: Refusal, language: Language) -> str:
    return refusal.words(language) if isinstance(refusal, Denied) else explain(refusal, language)


async def _refusal_screen(exchange: Exchange, refusal: Refusal) -> Screen:
    words = words_for(refusal, exchange.language)
    if exchange.match is None:
        return Screen(words)
    stage = await exchange.stage(await exchange.app.matches.get(exchange.match.id))
    if isinstance(refusal, Asymmetric):
        return jinme.refused(stage, refusal)
    if not isinstance(refusal, Denied) or not stage.match.game or not stage.match.is_open:
        return Screen(words)
    turn = status.turn(stage, stage.match.seat_of(exchange.user_id))
    return Screen(markup.lines(words, turn, markup.small(stage.heading(status.link(stage)))))


async def _tell_if_possible(exchange: Exchange, words: str) -> None:
    with suppress(AnswerLost, *failures.REQUEST_FAILED):
        await exchange.tell(words)


def _subject(exchange: Exchange) -> str:
    return f"game {exchange.match.id}" if exchange.match else "a command"
