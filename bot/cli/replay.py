"""`mirrorfence replay` and `mirrorfence suggest`."""

import json
import secrets
from argparse import Namespace

from bot.ai.levels import Level
from bot.ai.players import suggest
from bot.cli.records import for_each_record, printable_names
from bot.rules.game import Game
from bot.rules.records import Record
from bot.rules.refusals import RecordError
from bot.text.language import language_for
from bot.text.results import headline


def replay(arguments: Namespace) -> int:
    return for_each_record(arguments.file, _print_positions if arguments.json else _print_moves)


def suggest_moves(arguments: Namespace) -> int:
    def answer(record: Record, games: list[Game], number: int) -> None:
        game = games[-1]
        if game.turn is None:
            raise RecordError(f"ply {len(game.plies)}: the game is over, so there is no move")
        seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
        view = game.position.view(game.turn)
        print(suggest(game.ruleset.name, view, Level(arguments.level), seed))

    return for_each_record(arguments.file, answer)


def _print_positions(record: Record, games: list[Game], number: int) -> None:
    for game in games:
        line = {
            "ply": len(game.plies),
            "turn": game.turn,
            "legal": sorted(map(str, game.legal_moves)),
            "scores": game.position.scores,
            "winners": game.outcome.winners if game.outcome else None,
        }
        print(json.dumps(line))


def _print_moves(record: Record, games: list[Game], number: int) -> None:
    game = games[-1]
    names = printable_names(record)
    options = record.ruleset.recorded(record.options)
    rules = ", ".join(f"{key} {json.dumps(value)}" for key, value in options.items())
    print(f"{record.ruleset.name} ({rules.replace(chr(34), '')}): {', '.join(names)}")
    for count, ply in enumerate(game.plies, 1):
        print(f"{count:4}. {names[ply.seat]}: {ply.move}")
    scores = zip(names, game.position.scores, strict=True)
    print("Scores:", ", ".join(f"{name} {score}" for name, score in scores))
    if game.outcome:
        print(headline(game, names, language_for()))
    elif game.turn is not None:
        print(f"{names[game.turn]} is to move.")
