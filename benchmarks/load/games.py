"""Games in progress, made by the bot's own rules, with the clicks that will carry them on."""

from dataclasses import dataclass

from bot.matches.change import Change
from bot.matches.clocks.clock import Pace
from bot.matches.decisions import lobby, turns
from bot.matches.match import Match, Person
from bot.matches.proposals import Proposal
from bot.rules.domino import DOMINO, Play
from bot.rules.jinme import JINME
from bot.store.rows import CHANNEL
from cogs.screens.controls import Action, Control

SEATS = {JINME: 2, DOMINO: 3}
LONGEST_PAST = {JINME: 40, DOMINO: 30}  # clicks; most games last a little longer


@dataclass(frozen=True)
class Step:
    user_id: int
    slot: int  # of the message that is clicked
    data: dict
    version_after: int
    next_slot: int  # of the message that the next player looks at


def begun(game, ruleset, guild_id, users, random, pace=Pace.NORMAL):
    host, *guests = (Person(user.id, user.name, user.name) for user in users)
    change = Change(Match(game, ruleset, guild_id, "en-US"), 0, 0, random)
    lobby.open_lobby(change, Proposal(ruleset, {}, pace, host))
    for guest in guests:
        lobby.join(change, guest)
    if not change.match.game:
        lobby.start(change, host.user_id)
    change.settle()
    return change


def advance(change, clicks):
    """Random moves; in dominoes a draw or a pass only for want of a play. Returns the clicks."""
    steps = []
    while len(steps) < clicks and (match := change.match).is_open:
        moves, by_dm = match.game.legal_moves, match.ruleset.has_secrets
        move = str(change.random.choice([m for m in moves if isinstance(m, Play)] or moves))
        user_id = match.people[match.to_move].user_id
        turns.move(change, user_id, move, by_dm)
        change.settle()
        control = Control(Action.MOVE, match.id, match.version, move, match.token)
        data = {"custom_id": control.custom_id, "component_type": 2}
        rival = change.match.to_move or next(n for n in match.players if n != match.to_move)
        slot, next_slot = (match.to_move, rival) if by_dm else (CHANNEL, CHANNEL)
        steps.append(Step(user_id, slot, data, change.match.version, next_slot))
    return steps
