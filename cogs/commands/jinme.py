"""`/jinme`, and the board's controls."""

import discord

from bot.ai.levels import Level
from bot.matches import play
from bot.matches.clock import Pace
from bot.matches.lobby import HOST, Proposal
from bot.matches.match import ANYONE, Person
from bot.matches.refusals import Denied
from bot.rules.jinme import JINME
from bot.text.jinme.narration import move_name
from bot.text.language import later
from cogs.commands import turns
from cogs.commands.choosing import JINME_GAMES
from cogs.commands.exchange import Exchange, person_of
from cogs.commands.lobbies import PACE, act, propose
from cogs.commands.routing import Option, click, slash
from cogs.screens import jinme
from cogs.screens.controls import Action

_ORDERS = {"black": (HOST, ANYONE), "white": (ANYONE, HOST), "random": ()}
_VALUES = {option.key: option.values for option in JINME.options}

RULE_OPTIONS = {
    "board": Option(later("The board's shape and size"), _VALUES["board"]),
    "symmetry": Option(later("What makes a territory symmetric"), _VALUES["symmetry"]),
    "scoring": Option(later("How territories become a score"), _VALUES["scoring"]),
    "twist": Option(later("One extra rule"), _VALUES["twist"]),
    "ties": Option(later("What settles equal scores"), _VALUES["ties"]),
    "swap": Option(later("The pie rule: the second player may swap colours after the first stone")),
}


def chosen_rules(**options: object) -> dict[str, object]:
    return {key: value for key, value in options.items() if value is not None}


@slash(
    "jinme challenge",
    later("Challenge a member, anyone or the computer to Jinmetori"),
    public=True,
    opponent=Option(later("A member, or this bot to play the computer. Leave it out for anyone")),
    colour=Option(later("Your colour"), _ORDERS),
    pace=PACE,
    **RULE_OPTIONS,
    level=Option(later("How well the computer plays"), list(Level)),
)
async def challenge(
    exchange: Exchange,
    opponent: discord.User | None = None,
    colour: str = "random",
    pace: str | None = None,
    board: str | None = None,
    symmetry: str | None = None,
    scoring: str | None = None,
    twist: str | None = None,
    ties: str | None = None,
    swap: bool | None = None,
    level: str = "medium",
) -> None:
    rules = chosen_rules(
        board=board, symmetry=symmetry, scoring=scoring, twist=twist, ties=ties, swap=swap
    )
    guests = [_guest(exchange, opponent, Level(level))] if opponent else []
    chosen_pace, order = Pace(pace or exchange.server.pace), _ORDERS[colour]
    await propose(
        exchange,
        Proposal(JINME, rules, chosen_pace, exchange.person, guests, order, level=Level(level)),
    )


def _guest(exchange: Exchange, opponent: discord.User, level: Level) -> Person | Level:
    if opponent == exchange.interaction.client.user:
        return level
    if opponent.bot:
        raise Denied(later("Other bots don't play. Challenge me to play the computer."))
    return person_of(opponent)


@slash(
    "jinme move",
    later("Play a move in your Jinmetori game"),
    move=turns.move_option(JINME_GAMES.to_move_in, move_name),
    game=JINME_GAMES.to_move_in.option,
)
async def move(exchange: Exchange, move: str, game: str | None = None) -> None:
    before = await JINME_GAMES.to_move_in.choose(exchange, game)
    after = await turns.make_move(exchange, before, move)
    name = move_name(turns.own_last_move(before, after), exchange.language)
    await exchange.tell(await turns.played(exchange, after, name))


@slash(
    "jinme board",
    later("Post the board again at the bottom of the channel"),
    public=True,
    game=JINME_GAMES.watched.option,
)
async def board(exchange: Exchange, game: str | None = None) -> None:
    await turns.call_up(exchange, await JINME_GAMES.watched.choose(exchange, game))


@slash("jinme resign", later("Resign your Jinmetori game"), game=JINME_GAMES.running.option)
async def resign(exchange: Exchange, game: str | None = None) -> None:
    await turns.ask_give_up(exchange, await JINME_GAMES.running.choose(exchange, game))


@slash(
    "jinme hint",
    later("See a good move, in a game against the computer"),
    game=JINME_GAMES.to_move_in.option,
)
async def hint(exchange: Exchange, game: str | None = None) -> None:
    match = await JINME_GAMES.to_move_in.choose(exchange, game)
    suggested = await turns.find_hint(exchange, match)
    await exchange.tell(jinme.hint(await exchange.stage(match), suggested))


@click(Action.MOVE)
async def move_clicked(exchange: Exchange) -> None:
    before = await exchange.open_match()
    after = await turns.make_move(exchange, before, exchange.choice)
    if exchange.from_private_message:
        name = move_name(turns.own_last_move(before, after), exchange.language)
        await exchange.replace(await turns.played(exchange, after, name))


@click(Action.SPECIAL)
async def special(exchange: Exchange) -> None:
    match = await exchange.open_match()
    play.on_turn(match, exchange.user_id, exchange.control.version)
    stage = await exchange.stage(match)
    picked = jinme.position_of(stage).board.by_name.get(exchange.choice)
    await exchange.show(jinme.special(stage, picked))


@click(Action.ASK_TAKEBACK)
async def ask_takeback(exchange: Exchange) -> None:
    await act(exchange, play.ask_takeback, exchange.control.version)


@click(Action.ANSWER_TAKEBACK)
async def answer_takeback(exchange: Exchange) -> None:
    await act(exchange, play.answer_takeback, exchange.control.version, exchange.choice == "yes")
