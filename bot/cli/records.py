"""Runs a command over every record in a file, and words what is wrong with a bad one."""

import sys
from collections.abc import Callable

from bot.cli.reading import parse, record_texts
from bot.rules.game import Game
from bot.rules.records import IllegalMove, Record
from bot.rules.refusals import RecordError, Refusal
from bot.text.language import language_for
from bot.text.refusals import explain

Handler = Callable[[Record, list[Game], int], None]
"""Takes a record, the game at each of its plies, and the record's number in the file."""


def for_each_record(file: str, handle: Handler) -> int:
    """Returns the exit status. A bad record does not stop the ones after it."""
    number = failures = 0
    for number, text in enumerate(record_texts(file), 1):
        try:
            record = Record.from_json(parse(text))
            handle(record, list(record.replay()), number)
        except (RecordError, Refusal) as error:
            failures += 1
            complain(f"record {number}: {_cause(error)}")
        sys.stdout.flush()
    if not number:
        complain(f"{'standard input' if file == '-' else file} holds no record")
    return int(bool(failures) or not number)


def printable_names(record: Record) -> list[str]:
    return ["".join(filter(str.isprintable, name)) for name in record.players]


def complain(message: str) -> None:
    print("mirrorfence:", " ".join(message.split()), file=sys.stderr, flush=True)


def _cause(error: RecordError | Refusal) -> str:
    if isinstance(error, IllegalMove):
        return f"ply {error.ply}, move {error.move!r:.40}: {_cause(error.refusal)}"
    if isinstance(error, Refusal):
        return explain(error, language_for(), plain=True)
    return str(error)
