"""The command line."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from bot.ai.levels import Level
from bot.cli.records import complain
from bot.errors import OperatorError
from bot.render.look import Theme
from bot.rules import RULESETS
from bot.text.language import language_codes
from bot.version import SCHEMA, VERSION


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name must not crash a narrow console
    # Imported on demand: checking a record should not wait for discord.py to load.
    module, function = arguments.command
    try:
        return int(getattr(import_module(module), function)(arguments))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
    except OperatorError as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="mirrorfence", description="A Discord bot for Jinmetori and Four Set on the Fence."
    )
    parser.add_argument("--version", action="version", version=f"{VERSION} (schema {SCHEMA})")
    parser.set_defaults(command=("bot.cli.run", "run"), or_demo=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    levels = [str(level) for level in Level]

    def command(name: str, summary: str, module: str, function: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        added.set_defaults(command=(f"bot.cli.{module}", function))
        return added

    def record_command(name: str, summary: str, module: str, function: str) -> ArgumentParser:
        added = command(name, summary, module, function)
        added.add_argument(
            "file", metavar="FILE", help="one record, or one per line; - is standard input"
        )
        return added

    run = command("run", "run the bot (the default)", "run", "run")
    run.add_argument("--or-demo", action="store_true", help="with no token, run the demo instead")

    demo = command("demo", "run the bot against a simulated server, in a browser", "run", "demo")
    demo.add_argument("--no-browser", action="store_true", help="only print the page's address")

    replay = record_command("replay", "check a record and print it", "replay", "replay")
    replay.add_argument("--json", action="store_true", help="print one JSON line per position")

    render = record_command("render", "draw a record's position", "render", "render")
    render.add_argument(
        "-o", "--out", required=True, help="a .png, or a .gif of the game; {n} numbers the records"
    )
    render.add_argument("--ply", type=int, help="draw the position after this many moves")
    render.add_argument("--seat", type=int, help="draw this seat's hand, counting from 0")
    render.add_argument("--theme", choices=[str(t) for t in Theme], default=Theme.CLASSIC)
    render.add_argument("--language", choices=language_codes())
    render.add_argument("--layout", action="store_true", help="print where each domino lies")

    suggest = record_command("suggest", "print the computer's move", "replay", "suggest_moves")
    suggest.add_argument("--level", choices=levels, default=Level.MEDIUM)
    suggest.add_argument("--seed", type=int, help="the same seed gives the same move")

    review = record_command("review", "judge each move of a record", "review", "review")
    review.add_argument("--json", action="store_true", help="print one JSON line per move")

    lab = command("lab", "study a set of rules by self-play", "lab", "lab")
    lab.add_argument("--game", choices=RULESETS, default="jinme")
    lab.add_argument("--rules", metavar="JSON", default="{}", help='such as \'{"board": "hex4"}\'')
    lab.add_argument("--seats", type=int, default=2)
    lab.add_argument("--games", type=int, default=400, help="for fairness; others are added")
    lab.add_argument("--level", choices=levels, default=Level.MEDIUM)
    lab.add_argument("--seed", type=int, default=0, help="the same seed gives the same study")
    lab.add_argument("--jobs", type=int, help="processes to use; by default one for each core")
    lab.add_argument("--json", action="store_true", help="print one JSON line")
    lab.add_argument("--plot", metavar="OUT", help="also draw the study, as a .png")
    lab.add_argument("--save", metavar="FILE", help="also write every game, as a record a line")
    lab.add_argument("--language", choices=language_codes())

    backup = command("backup", "copy the database, even while the bot runs", "upkeep", "backup")
    backup.add_argument("out", metavar="OUT", help="the file to write")

    restore = command("restore", "put a backup in the database's place", "upkeep", "restore_backup")
    restore.add_argument("file", metavar="FILE", help="a backup; stop the bot first")

    forget = command("forget", "erase a member or a server; stop the bot first", "forget", "forget")
    whom = forget.add_mutually_exclusive_group(required=True)
    whom.add_argument("--member", metavar="ID", help="a user's id")
    whom.add_argument("--server", metavar="ID", help="a server's id")

    health = command("health", "exit with 0 if the bot is well, or say why not", "health", "health")
    health.add_argument("--json", action="store_true", help="print one JSON line")
    return parser
