"""A game cut into steps: each round's start, and the position after each of its moves."""

from collections.abc import Callable, Iterator
from itertools import accumulate, islice, pairwise

from bot.rules.game import Game
from bot.rules.protocol import Move
from bot.rules.records import Record


def rounds(game: Game) -> list[range]:
    """The numbers of each round's steps. A game without deals is one round."""
    ends = (*game.dealt_at[1:], len(game.plies))
    moves = (end - start for start, end in pairwise((0, *ends)))
    starts = accumulate((count + 1 for count in moves), initial=0)
    return [range(start, stop) for start, stop in pairwise(starts)]


def steps(record: Record) -> Iterator[Game]:
    previous = None
    for game in record.replay():
        if previous and len(game.deals) > len(previous.deals):
            yield previous.play(game.plies[-1].move)  # the round as it ended, before the deal
        yield (previous := game)


def step(record: Record, number: int) -> Game:
    return next(islice(steps(record), number, None))


def at_each_ply(game: Game) -> Iterator[Game]:
    """The game at its start and after each of its moves, with any deal that follows."""
    yield from Record.of(game, [""] * game.seats).replay()


def at_ply(game: Game, ply: int) -> Game:
    return next(islice(at_each_ply(game), ply, None))


def highlights(record: Record, span: range, shows: Callable[[Move], bool]) -> Iterator[Game]:
    """One round's steps without the moves that don't show in the picture."""
    for number, game in islice(enumerate(steps(record)), span.start, span.stop):
        is_an_end = number in (span[0], span[-1])
        if is_an_end or shows(game.plies[-1].move):
            yield game
