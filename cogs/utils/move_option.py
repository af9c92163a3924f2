"""The `move` option of a command, and its suggestions."""

from collections.abc import Callable, Iterable
from typing import Any

from discord import app_commands

from bot.matches import play
from bot.rules.game import Game
from bot.rules.protocol import Move
from bot.rules.refusals import Ambiguous, Refusal
from bot.rules.typed import squeeze
from bot.text.language import Language, later
from cogs.utils.autocomplete import autocomplete
from cogs.utils.context import Context
from cogs.utils.game_option import Chooser, Decorated


def move_option(
    chooser: Chooser,
    label: Callable[[Any, Language], str],
    order: Callable[[Any], Iterable[Move]] = list,
) -> Callable[[Decorated], Decorated]:
    async def complete(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
        match = await chooser.choose(ctx, ctx.interaction.namespace.game)
        game, _ = play.on_turn(match, ctx.user_id)
        labels = {move: label(move, ctx.language) for move in order(game.legal_moves)}
        wanted = squeeze(typed)
        resembling = (m for m, name in labels.items() if wanted in squeeze(f"{m} {name}"))
        return ((labels[m], str(m)) for m in dict.fromkeys((*_meant(game, typed), *resembling)))

    def decorate(command: Decorated) -> Decorated:
        app_commands.describe(move=later("Your move: pick one, or type it"))(command)
        return app_commands.autocomplete(move=autocomplete(complete))(command)

    return decorate


async def typed_move(ctx: Context, chooser: Chooser, move: str, game: str | None) -> str:
    """Chooses the game, as `ctx.match`, and gives the move in the rules' notation."""
    await chooser.choose(ctx, game)
    return move


def _meant(game: Game, typed: str) -> Iterable[Any]:
    try:
        return [game.parse(typed)]
    except Ambiguous as ambiguous:
        return ambiguous.choices
    except Refusal:
        return []
