"""Words for the rules' refusals, whichever game they come from."""

import json
from collections.abc import Callable

from bot.rules import refusals
from bot.rules.refusals import Refusal
from bot.text.domino import refusals as domino
from bot.text.domino.words import Words
from bot.text.jinme import refusals as jinme
from bot.text.jinme import unplayable
from bot.text.language import Language
from bot.text.markup import safe, shorten, visible

_CHOICES_LISTED = 12


def explain(refusal: Refusal, language: Language, *, plain: bool = False) -> str:
    """`plain` leaves out Discord's markup and emoji."""
    quote = visible if plain else safe
    words = (
        _explain_common(refusal, language, quote)
        or jinme.explain(refusal, language)
        or unplayable.explain(refusal, language, quote)
        or domino.explain(refusal, Words(language, emoji=not plain))
    )
    if words is None:
        raise TypeError(f"no words for {type(refusal).__name__}")
    return words.replace("`", "") if plain else words


def _explain_common(
    refusal: Refusal, language: Language, quote: Callable[[str], str]
) -> str | None:
    say = language.say
    match refusal:
        case refusals.Unreadable(text, example):
            return say(
                "I can't read “{text}” as a move. A move looks like `{example}`.",
                text=quote(text),
                example=example,
            )
        case refusals.Ambiguous(text, choices):
            listed = [f"`{choice}`" for choice in choices[:_CHOICES_LISTED]]
            return say(
                "“{text}” could mean more than one move: {choices}.",
                text=quote(text),
                choices=language.listing(listed + ["…"] * (len(choices) > len(listed))),
            )
        case refusals.GameOver():
            return say("That game is over.")
        case refusals.UnknownOption(key, known):
            return say(
                "There is no rule called “{key}”. The rules are {known}.",
                key=quote(key),
                known=language.listing(known),
            )
        case refusals.BadOption(key, value, allowed):
            values = allowed
            if allowed == ("",):
                values = [say("text")]
            if isinstance(allowed, range):
                values = [f"{allowed[0]}{' … ' if allowed[0] < 0 else '–'}{allowed[-1]}"]
            return say(
                "The rule “{key}” can't be {value}. It takes {allowed}.",
                key=key,
                value=shorten(json.dumps(value, default=str), 40),
                allowed=language.listing(str(value).lower() for value in values),
            )
    return None
