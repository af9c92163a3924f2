"""The `move` option of a command, and its suggestions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from discord import app_commands

from bot.matches.refusals import Denied
from bot.matches.summaries import Summary
from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from bot.rules.protocol import Move
from bot.rules.refusals import Ambiguous, Refusal, Unreadable
from bot.rules.typed import squeeze
from bot.text import markup
from bot.text.language import Language, later
from cogs.framework.context import Context
from cogs.framework.errors import Question
from cogs.options import game_finders
from cogs.options.autocomplete import autocomplete
from cogs.options.game_option import Chooser, Decorated, OwnChooser, SeveralGames
from cogs.screens import summaries
from cogs.screens.registry import KINDS, kind_of

_LONGEST_MOVE = 32  # longer than any in notation, and short enough for a control to carry


def move_option(
    chooser: Chooser,
    label: Callable[[Any, Language], str],
    order: Callable[[Any], Iterable[Move]] = list,
) -> Callable[[Decorated], Decorated]:
    async def complete(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
        match = await chooser.choose(ctx, ctx.interaction.namespace.game)
        moves = await _suggestions(ctx, match, order(_legal_moves(match)), typed)
        return ((label(move, ctx.language), str(move)) for move in moves)

    def decorate(command: Decorated) -> Decorated:
        app_commands.describe(move=later("Your move: pick one, or type it"))(command)
        return app_commands.autocomplete(move=autocomplete(complete))(command)

    return decorate


async def _suggestions(
    ctx: Context, match: Snapshot, legal: Iterable[Move], typed: str
) -> Iterable[Move]:
    """Enter takes the first, so a whole move that is illegal gets none: its cause is the answer."""
    if not squeeze(typed):
        return legal
    meant: Sequence[Any]
    try:
        meant = [await ctx.services.play.read_move(match.id, ctx.viewer, in_notation(match, typed))]
    except Ambiguous as ambiguous:
        meant = ambiguous.choices
    except Unreadable:
        meant = []
    return dict.fromkeys(
        (*meant, *(move for move in legal if kind_of(match).resembles(move, typed)))
    )


async def typed_move(ctx: Context, chooser: OwnChooser, move: str, game: str | None) -> str:
    """Chooses the game, as `ctx.match`, and gives the move in the rules' notation."""
    try:
        match = await replace(chooser, is_final=True).choose(ctx, game)
    except SeveralGames as several:
        raise _which_game(ctx, several.games, move) from None
    return in_notation(match, move)


def in_notation(match: Snapshot, typed: str) -> str:
    return kind_of(match).to_notation(typed, _legal_moves(match))


def _legal_moves(match: Snapshot) -> Sequence[Move]:
    """Refuses anyone but the player to move."""
    match.check(Act.MOVE)
    assert match.game
    return match.game.legal_moves


def _which_game(ctx: Context, games: Sequence[Summary], typed: str) -> Refusal:
    labels = [game_finders.label(ctx, game) for game in games]
    waiting = [game for game in games[: summaries.LISTED] if game.may_wait_for(ctx.user_id)]
    if not waiting:
        return Denied(
            later("It's not your turn in any of these games.\n{games}"),
            games=summaries.listed(labels),
        )
    move = markup.visible(KINDS[games[0].kind].to_notation(typed, ()), _LONGEST_MOVE)
    return Question(summaries.which_game(move, labels, waiting, ctx.user_id, ctx.language))
