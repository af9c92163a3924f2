"""A variant's board before the first move, where there is no game yet."""

from dataclasses import replace
from functools import partial

from bot.render import jinme as pictures
from bot.render.look import Look
from bot.rules.jinme import start
from bot.rules.protocol import Options
from bot.text.jinme.diagram import diagram
from bot.text.language import Language
from cogs.screens.screen import Drawing


def is_custom(options: Options) -> bool:
    """Whether the board's name leaves something unsaid."""
    return any(options[key] for key in ("holes", "black", "white"))


def drawing(options: Options, look: Look) -> Drawing:
    caption, unseated = look.language.say("The starting position"), replace(look, names=())
    return Drawing("opening", partial(pictures.board, start(**options), unseated, caption=caption))


def in_words(options: Options, language: Language) -> str:
    return diagram(start(**options), language)
