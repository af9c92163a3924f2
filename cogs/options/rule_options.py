"""Gives a command an option for each of a game's rules, from the rules' own declaration."""

import inspect
from collections.abc import Callable, Container, Coroutine
from functools import wraps
from typing import Any, TypeVar, cast

from discord import app_commands

from bot.rules.protocol import Option
from cogs.framework.translator import term_choices
from cogs.screens.registry import KINDS

Callback = TypeVar("Callback", bound=Callable[..., Coroutine[Any, Any, None]])


def rule_options(
    *kinds: str, unlisted: bool = False, typed: Container[str] = ()
) -> Callable[[Callback], Callback]:
    """They take the place of the keyword-only parameter `rules`, which gets those chosen.

    `unlisted` adds a designer's options. Those that are `typed` get no choices: Discord allows
    8,000 characters for a whole group of commands, and the boards alone take over 1,000.
    """
    every = (option for kind in kinds for option in KINDS[kind].ruleset.options)
    options = [option for option in every if option.listed or unlisted]
    descriptions = {k: v for kind in kinds for k, v in KINDS[kind].option_descriptions.items()}

    def decorate(callback: Callback) -> Callback:
        @wraps(callback)
        async def collecting(*args: object, **given: object) -> None:
            rules = {o.key: value for o in options if (value := given.pop(o.key)) is not None}
            await callback(*args, rules=rules, **given)

        signature = inspect.signature(callback)
        parameters, at = [*signature.parameters.values()], [*signature.parameters].index("rules")
        parameters[at : at + 1] = map(_parameter, options)
        vars(collecting)["__signature__"] = signature.replace(parameters=parameters)
        for option in options:
            app_commands.describe(**{option.key: descriptions[option.key]})(collecting)
            if isinstance(option.default, str) and option.listed and option.key not in typed:
                choices = term_choices(option.key, option.values)
                app_commands.choices(**{option.key: choices})(collecting)
        return cast(Callback, collecting)

    return decorate


def _parameter(option: Option) -> inspect.Parameter:
    annotation: Any = type(option.default)
    if annotation is int:
        annotation = app_commands.Range[int, min(option.values), max(option.values)]
    return inspect.Parameter(
        option.key, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )
