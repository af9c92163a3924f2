"""What both games' commands share: typed moves, giving up, hints, and calling up a game."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from bot.ai.levels import Level
from bot.matches import play
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.game import Game
from bot.rules.protocol import Move
from bot.rules.refusals import Ambiguous, Refusal
from bot.rules.typed import squeeze
from bot.text import markup
from bot.text.language import Language, later
from cogs.commands.choosing import Chooser
from cogs.commands.exchange import Exchange
from cogs.commands.lobbies import act, check_channel
from cogs.commands.routing import Option, click
from cogs.delivery import failures
from cogs.screens import games, questions, status
from cogs.screens.controls import Action
from cogs.screens.screen import Screen


async def make_move(exchange: Exchange, match: Match, text: str) -> Match:
    message, picked = exchange.interaction.message, None
    if message:
        picked = play.Click(message.id, exchange.control.version)
    if match.seat_of(exchange.user_id) is not None:
        await exchange.remember_locale()
    async with exchange.acting_on(match):
        return await exchange.app.matches.change(
            match.id, play.move, exchange.user_id, text, exchange.in_dm, picked
        )


def own_last_move(before: Match, after: Match) -> Any:
    """The move that a member has just made, whatever was forced after it."""
    assert before.game and after.game
    return after.game.plies[min(len(before.game.plies), len(after.game.plies) - 1)].move


async def played(exchange: Exchange, match: Match, move: str) -> str:
    stage = await exchange.stage(match)
    done = exchange.language.say("Done: {move}", move=move)
    return markup.lines(
        done, status.trouble(stage), markup.small(stage.heading(status.link(stage)))
    )


def move_option(
    chooser: Chooser,
    label: Callable[[Any, Language], str],
    order: Callable[[Any], Iterable[Move]] = list,
) -> Option:
    async def complete(exchange: Exchange, typed: str) -> Iterable[tuple[str, str]]:
        match = await chooser.choose(exchange, exchange.interaction.namespace.game)
        game, _ = play.on_turn(match, exchange.user_id)
        labels = {move: label(move, exchange.language) for move in order(game.legal_moves)}
        wanted = squeeze(typed)
        resembling = (m for m, name in labels.items() if wanted in squeeze(f"{m} {name}"))
        return ((labels[m], str(m)) for m in dict.fromkeys((*_meant(game, typed), *resembling)))

    return Option(later("Your move: pick one, or type it"), complete=complete)


def _meant(game: Game, typed: str) -> Iterable[Any]:
    try:
        return [game.parse(typed)]
    except Ambiguous as ambiguous:
        return ambiguous.choices
    except Refusal:
        return []


async def find_hint(exchange: Exchange, match: Match) -> Any:
    play.seated(match, exchange.user_id)
    if len(match.players) - len(match.computers) > 1:
        raise Denied(later("Hints are only for games in which all your opponents are computers."))
    game, _ = play.on_turn(match, exchange.user_id)
    return game.parse(await exchange.app.computer.suggest(match, Level.HARD))


async def call_up(exchange: Exchange, match: Match) -> None:
    """Posts the game again here. One from elsewhere moves only if its own channel fails it."""
    table = (await exchange.courier(match)).table
    is_player = match.number_of(exchange.user_id) in match.players
    if not exchange.in_dm and match.is_open:
        belongs_here = exchange.interaction.channel_id == table.mailbox.row.channel_id
        if is_player and not belongs_here:
            belongs_here = table.mailbox.is_blocked or await table.has_lost_its_channel()
            if belongs_here:
                check_channel(exchange)
        if belongs_here:
            with suppress(*failures.REQUEST_FAILED):
                await exchange.interaction.response.defer()  # the table's worker may be busy
            return table.answer(exchange.interaction)
    await exchange.acknowledge(answering=True)
    if not is_player and match.is_open:
        raise Denied(later("That game is in another channel."))
    stage = await exchange.stage(match)
    shown = games.public(stage)
    text = markup.lines(shown.text, status.link(stage))
    return await exchange.tell(Screen(text, (), shown.drawings, shown.stand_in))


async def ask_give_up(exchange: Exchange, match: Match) -> None:
    play.seated(match, exchange.user_id)
    await exchange.tell(questions.give_up(await exchange.stage(match)))


@click(Action.ASK_GIVE_UP)
async def ask_give_up_clicked(exchange: Exchange) -> None:
    await ask_give_up(exchange, await exchange.open_match())


@click(Action.GIVE_UP)
async def give_up(exchange: Exchange) -> None:
    await act(exchange, play.give_up)
    await exchange.show(exchange.language.say("You have left this game."))


@click(Action.DISMISS)
async def dismiss(exchange: Exchange) -> None:
    await exchange.show(exchange.language.say("Nothing has changed."))
