"""`mirrorfence render`."""

import json
from argparse import Namespace
from pathlib import Path

from bot.cli.records import for_each_record
from bot.errors import OperatorError
from bot.render import domino
from bot.render.animation import gif
from bot.render.games import picture_of
from bot.render.look import Look, Theme
from bot.rules.domino import TableView
from bot.rules.game import Game
from bot.rules.records import Record
from bot.rules.refusals import RecordError
from bot.text.language import language_for


def render(arguments: Namespace) -> int:
    if Path(arguments.out).suffix.lower() not in (".png", ".gif", ""):
        raise OperatorError("OUT must end in .png or .gif")

    def draw(record: Record, games: list[Game], number: int) -> None:
        if number > 1 and "{n}" not in arguments.out:
            raise RecordError("put {n} in OUT to number the files of several records")
        ply = len(games) - 1 if arguments.ply is None else arguments.ply
        _check_range("--ply", ply, len(games))
        if arguments.seat is not None:
            _check_range("--seat", arguments.seat, len(record.players))
        names = tuple((name,) for name in record.players)
        look = Look(language_for(arguments.language), Theme(arguments.theme), names)
        out = Path(arguments.out.replace("{n}", str(number)))
        if out.suffix.lower() == ".gif":
            out.write_bytes(gif(picture_of(g, look, arguments.seat) for g in games[: ply + 1]))
        else:
            out.write_bytes(picture_of(games[ply], look, arguments.seat).png())
        if arguments.layout:
            print(json.dumps(_layout(games[ply], look, arguments.seat)))

    return for_each_record(arguments.file, draw)


def _check_range(flag: str, value: int, count: int) -> None:
    if not 0 <= value < count:
        raise RecordError(f"{flag} must be from 0 to {count - 1}, not {value}")


def _layout(game: Game, look: Look, seat: int | None) -> object:
    view = game.position.view(seat)
    if isinstance(view, TableView):
        return domino.layout(view, look, game.outcome)
    return {"size": picture_of(game, look, seat).image.size, "tiles": []}
