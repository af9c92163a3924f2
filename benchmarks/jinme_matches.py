"""Plays Jinmetori matches, and holds the simple players that the levels are measured against."""

import json
import shlex
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean
from subprocess import PIPE
from time import process_time

import psutil

from bot.ai.jinme import choose
from bot.ai.levels import Level
from bot.estimates import Share
from bot.rules.jinme import PLACE, Move, Position

Player = Callable[[Position, int], Move]  # given a seed


def at_level(level: Level, position: Position, seed: int) -> Move:
    return choose(position, level, seed)


def at_random(position: Position, seed: int) -> Move:
    return Random(seed).choice(position.legal_moves)


def beginner(position: Position, seed: int) -> Move:
    """Looks one move ahead: takes the cell where either colour could make the largest territory."""

    def size(move: Move) -> int:
        return max(
            position.rules.joined(position.groups(colour), move.bits).bit_count()
            for colour in (position.mover, position.mover.other)
            if move.bits & position.placements(colour)
        )

    placements = [move for move in position.legal_moves if move.verb == PLACE]
    Random(seed).shuffle(placements)
    return max(placements, key=size) if placements else choose(position, Level.EASY, seed)


def copier(position: Position, seed: int) -> Move:
    """Opens in the centre and copies through it. Plays as the beginner when it cannot."""
    cells = position.board.cells
    target = cells[len(cells) // 2]
    if position.last and position.last.move.cells:
        target = cells[-1 - cells.index(position.last.move.cells[-1])]
    copy = Move(PLACE, (target,))
    return copy if copy in position.legal_moves else beginner(position, seed)


class OtherCopy:
    """`hard` in another copy of the bot, such as an earlier release, through its command line."""

    def __init__(self, command: str, rules: dict) -> None:
        self._record = {"format": 1, "game": "jinme", "rules": rules, "players": ["A", "B"]}
        self._moves: list[str] = []
        arguments = [*shlex.split(command), "suggest", "--level", "hard", "-"]
        self._process = psutil.Popen(arguments, text=True, stdin=PIPE, stdout=PIPE)

    def __call__(self, position: Position, seed: int) -> Move:
        record = self._record | {"moves": self._moves[: position.ply]}
        print(json.dumps(record), file=self._process.stdin, flush=True)
        return position.parse(self._process.stdout.readline())

    def follow(self, position: Position) -> None:
        self._moves[position.ply - 1 :] = [str(position.last.move)]

    def cpu_seconds(self) -> float:
        return self._process.cpu_times().user + self._process.cpu_times().system


PLAYERS: dict[str, Player] = {str(level): partial(at_level, level) for level in Level} | {
    "random": at_random,
    "beginner": beginner,
    "copier": copier,
}


def play(
    position: Position, players: list[Player], seed: str
) -> tuple[Position, list[list[float]]]:
    """The end of the game, and each seat's CPU seconds for every move."""
    seeds, seconds = Random(seed), [[], []]
    while (seat := position.turn) is not None:
        player = players[seat]
        clock = getattr(player, "cpu_seconds", process_time)
        began = clock()
        move = player(position, seeds.getrandbits(32))
        seconds[seat].append(clock() - began)
        position = position.play(move)
        for follower in players:
            if isinstance(follower, OtherCopy):
                follower.follow(position)
    return position, seconds


def points_of(seat: int, end: Position) -> float:
    return (seat in end.winners) / len(end.winners)


def match(opening: Position, player: Player, rival: Player, games: int, seed: int) -> str:
    """The first player's share of the points, with the colours alternating."""
    points, own, other = [], [], []
    for game in range(games):
        seat = game % 2
        end, seconds = play(opening, [rival, player] if seat else [player, rival], f"{seed}/{game}")
        points.append(points_of(seat, end))
        own += seconds[seat]
        other += seconds[1 - seat]
    return (
        f"{Share.of(points)} of {games} games; "
        f"{fmean(own):.4f} s a move (at most {max(own):.2f}) against {fmean(other):.4f} s"
    )
