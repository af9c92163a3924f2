"""One real message of each sort, from the middle of a game."""

from random import Random

from benchmarks.load import games
from bot.play.snapshot import Snapshot
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.text.language import language_for
from cogs.screens import games as screens
from cogs.screens.registry import display_of
from cogs.screens.screen import Download
from cogs.transport.payload import Payload
from tests.support.loopback.world import User


def payloads():
    board, table = _match(JINME), _match(DOMINO)
    mover = table.to_move
    waiting = next(number for number in table.players if number != mover)
    return {
        "board": _payload(screens.public(_display(board))),
        "table": _payload(screens.public(_display(table))),
        "hand to move": _payload(screens.private(_display(table, mover))),
        "waiting hand": _payload(screens.private(_display(table, waiting))),
    }


def _match(ruleset):
    users = [User(number, f"player{number}") for number in range(1, games.SEATS[ruleset] + 1)]
    change = games.begun(1, ruleset, 1, users, Random(1))
    games.advance(change, games.LONGEST_PAST[ruleset] // 2)
    return change.match


def _display(match, number=None):
    user_id = number and match.people[number].user_id
    return display_of(Snapshot.of(match, user_id), language_for("en"))


def _payload(screen):
    pictures = {drawing.name: drawing.draw() for drawing in screen.drawings}
    return Payload(
        screen, [Download(f"{name}.png", p.png(), p.alt) for name, p in pictures.items()]
    )
