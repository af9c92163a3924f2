"""`/jinme puzzle`. Each control names the puzzle and the moves so far, so nothing is kept."""

import random

import discord

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import all_puzzles, puzzle_of_the_day
from bot.matches.refusals import Denied
from bot.matches.searches import Urgency
from bot.text.language import later
from cogs.commands.exchange import Exchange
from cogs.commands.routing import click, slash
from cogs.screens.attempt import GARBLED, Attempt
from cogs.screens.controls import Action
from cogs.screens.puzzles import PuzzleScreens


@slash("jinme puzzle", later("Today's puzzle: find the one move that wins"))
async def todays(exchange: Exchange) -> None:
    attempt = Attempt(puzzle_of_the_day(discord.utils.utcnow().date()))
    await exchange.tell(_screens(exchange, attempt).posed())


@click(Action.PUZZLE)
async def start_again(exchange: Exchange) -> None:
    await exchange.show(_screens(exchange, Attempt.named_by(exchange.control)).posed())


@click(Action.PUZZLE_OTHER)
async def another(exchange: Exchange) -> None:
    grade, _, seen = exchange.control.detail.partition("/")
    if not (others := [p for p in all_puzzles() if p.grade == grade and p.id != seen]):
        raise Denied(later("I have no other puzzle of that grade. `/jinme puzzle` has today's."))
    await exchange.show(_screens(exchange, Attempt(random.choice(others))).posed())


@click(Action.PUZZLE_MOVE)
async def try_move(exchange: Exchange) -> None:
    attempt = Attempt.named_by(exchange.control)
    position, screens = attempt.position, _screens(exchange, attempt)
    move = position.parse(exchange.choice)
    replies = await exchange.app.searches.run(Urgency.PEOPLE_WAIT, solving.answer, position, move)
    await exchange.show(screens.wrong(move) if replies is None else screens.right(move, replies))


@click(Action.PUZZLE_SOLUTION)
async def show_solution(exchange: Exchange) -> None:
    attempt = Attempt.named_by(exchange.control)
    line = await exchange.app.searches.run(Urgency.PEOPLE_WAIT, solving.solution, attempt.position)
    if not line:  # only right moves are ever written into a control
        raise Denied(GARBLED)
    await exchange.show(_screens(exchange, attempt).solution(line))


def _screens(exchange: Exchange, attempt: Attempt) -> PuzzleScreens:
    return PuzzleScreens(attempt, exchange.look, discord.utils.utcnow().date())
