"""One real message of each sort, from the middle of a game."""

from random import Random

from benchmarks.load import games
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.text.language import language_for
from cogs.screens import games as screens
from cogs.screens.registry import display_of
from cogs.screens.screen import Download
from cogs.transport.payload import Payload
from tests.support.loopback.world import User


def payloads():
    board, table = _display(JINME), _display(DOMINO)
    mover = table.match.to_move
    waiting = next(number for number in table.match.players if number != mover)
    return {
        "board": _payload(screens.public(board)),
        "table": _payload(screens.public(table)),
        "hand to move": _payload(screens.private(table, mover)),
        "waiting hand": _payload(screens.private(table, waiting)),
    }


def _display(ruleset):
    users = [User(number, f"player{number}") for number in range(1, games.SEATS[ruleset] + 1)]
    change = games.begun(1, ruleset, 1, users, Random(1))
    games.advance(change, games.LONGEST_PAST[ruleset] // 2)
    return display_of(change.match, language_for("en"))


def _payload(screen):
    pictures = {drawing.name: drawing.draw() for drawing in screen.drawings}
    return Payload(
        screen, [Download(f"{name}.png", p.png(), p.alt) for name, p in pictures.items()]
    )
