"""Why the server closes a socket, and what the page is told."""

from dataclasses import dataclass

from aiohttp import WSCloseCode

from bot.text import editor
from bot.text.language import Language, later
from bot.web import frames


@dataclass(eq=False)
class Closing(Exception):
    code: WSCloseCode
    reason: str
    """For whoever inspects the socket."""
    last_frame: str | None = None
    """What the player reads. Without one, the page connects again by itself."""


def dead_link(language: Language) -> Closing:
    return Closing(WSCloseCode.POLICY_VIOLATION, "dead link", frames.dead_link(language))


def dead_editor_link(language: Language) -> Closing:
    words = frames.closed(*editor.dead_link(language), language)
    return Closing(WSCloseCode.POLICY_VIOLATION, "dead link", words)


def too_many_tabs(language: Language) -> Closing:
    title = later("Too many boards are open")
    text = later("This tab has made way for a newer one. Reload it to play here again.")
    return _with_words(WSCloseCode.POLICY_VIOLATION, "too many tabs", title, text, language)


def full(language: Language) -> Closing:
    title = later("The web board is full")
    text = later("Your game goes on in Discord. Play there, or reload this page in a while.")
    return _with_words(WSCloseCode.TRY_AGAIN_LATER, "too many sockets", title, text, language)


def set_aside(language: Language) -> Closing:
    title = later("This game can't be shown")
    text = later("Its stored moves are damaged. Its message in Discord says what you can do.")
    return _with_words(WSCloseCode.OK, "damaged game", title, text, language)


def no_key() -> Closing:
    return Closing(WSCloseCode.POLICY_VIOLATION, "no key in time")


def too_fast() -> Closing:
    return Closing(WSCloseCode.POLICY_VIOLATION, "too many messages")


def bad_message(problem: object) -> Closing:
    return Closing(WSCloseCode.UNSUPPORTED_DATA, f"bad message: {problem}")


def failure() -> Closing:
    return Closing(WSCloseCode.INTERNAL_ERROR, "the server failed")


def stopping() -> Closing:
    return Closing(WSCloseCode.SERVICE_RESTART, "the bot is stopping")


def gone() -> Closing:
    """The other side has closed the socket, or aiohttp has, for a breach of the protocol."""
    return Closing(WSCloseCode.OK, "")


def _with_words(
    code: WSCloseCode, reason: str, title: str, text: str, language: Language
) -> Closing:
    return Closing(code, reason, frames.closed(language.say(title), language.say(text), language))
