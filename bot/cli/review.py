"""`mirrorfence review`."""

import json
from argparse import Namespace
from collections.abc import Sequence

from bot.ai.analysis import Candidate
from bot.ai.players import analyse
from bot.cli.records import for_each_record, printable_names
from bot.learning.judgement import JudgedMove, Review
from bot.rules.game import Game
from bot.rules.records import Record


def review(arguments: Namespace) -> int:
    return for_each_record(arguments.file, _print_json if arguments.json else _print_words)


def _reviewed(games: Sequence[Game]) -> Review:
    analyses = [
        analyse(game.ruleset.name, game.position.view(ply.seat), include=[ply.move])
        for game, ply in zip(games[:-1], games[-1].plies, strict=True)
    ]
    return Review.of(games, analyses)


def _print_json(record: Record, games: list[Game], number: int) -> None:
    found = _reviewed(games)
    for move in found.moves:
        line = {
            "ply": move.ply + 1,
            "seat": move.seat,
            "played": str(move.move),
            "best": str(move.best.move),
            "chance": move.chance,
            "loss": move.loss,
            "noise": move.noise,
            "proved": move.best.proved and move.played.proved,
            "choice": move.is_choice,
            "mistake": move.is_mistake,
            "luck": found.luck_before(move),
            "played_line": list(map(str, move.played.line)),
            "best_line": list(map(str, move.best.line)),
        }
        print(json.dumps(line))


def _print_words(record: Record, games: list[Game], number: int) -> None:
    found, names = _reviewed(games), printable_names(record)
    print(f"{record.ruleset.name}: {', '.join(names)}")
    if not found.moves:
        print("There are no moves to review.")
        return
    print("Each move is followed by its player's chance of winning.")
    for move in found.moves:
        print(f"{move.ply + 1:4}. {names[move.seat]}: {move.move}  {_verdict(move)}")
    for count, move in enumerate(found.turning_points(), 1):
        print(f"Turning point {count}: move {move.ply + 1}, by {names[move.seat]}")
        print(f"  Played: {_line(move.played)}\n  Better: {_line(move.best)}")
    for seat, name in enumerate(names):
        if (average := found.average_loss(seat)) is not None:
            print(f"{name}: {_summary(found, seat, average)}")


def _verdict(move: JudgedMove) -> str:
    chance = f"{move.played.chance:.0%}"
    if move.is_mistake:
        return f"{chance}  mistake: {move.best.move} keeps {move.chance:.0%}"
    return chance


def _line(candidate: Candidate) -> str:
    return f"{', '.join(map(str, candidate.line))} ({candidate.chance:.0%})"


def _summary(found: Review, seat: int, average: float) -> str:
    mistakes = sum(move.is_mistake for move in found.choices(seat))
    summary = f"mistakes {mistakes}, average loss {100 * average:.1f} points"
    if not found.game.ruleset.has_secrets:
        return summary
    play, luck = (round(100 * part) for part in (-found.total_loss(seat), found.total_luck(seat)))
    return f"{summary}; in all, play {play:+} and luck {luck:+}"
