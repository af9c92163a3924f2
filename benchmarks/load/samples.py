"""One real message of each sort, from the middle of a game."""

from random import Random

from benchmarks.load import games
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.text.language import language_for
from cogs.delivery.parcel import Parcel
from cogs.screens import games as screens
from cogs.screens.screen import Download
from cogs.screens.stage import Stage
from tests.support.loopback.world import User


def parcels():
    board, table = _stage(JINME), _stage(DOMINO)
    mover = table.game.turn
    return {
        "board": _parcel(screens.public(board)),
        "table": _parcel(screens.public(table)),
        "hand to move": _parcel(screens.private(table, mover)),
        "waiting hand": _parcel(screens.private(table, (mover + 1) % table.game.seats)),
    }


def _stage(ruleset):
    users = [User(number, f"player{number}") for number in range(1, games.SEATS[ruleset] + 1)]
    change = games.begun(1, ruleset, 1, users, Random(1))
    games.advance(change, games.LONGEST_PAST[ruleset] // 2)
    return Stage(change.match, language_for("en"))


def _parcel(screen):
    pictures = {drawing.name: drawing.draw() for drawing in screen.drawings}
    return Parcel(screen, [Download(f"{name}.png", p.png(), p.alt) for name, p in pictures.items()])
