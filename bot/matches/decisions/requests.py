"""Decisions that need the other players' consent: takebacks, and ending a game by agreement."""

from bot.matches.change import Change
from bot.matches.decisions.turns import MOVED_ON, seated
from bot.matches.log import Entry
from bot.matches.match import Match
from bot.matches.refusals import Denied, Outdated
from bot.rules.game import Game, Happening
from bot.store.rows import NoticeKind
from bot.text.language import later


def kept_by_takeback(game: Game, seat: int) -> int | None:
    """How many moves stay when the seat's last turn is taken back, if it has had one."""
    turns = [n for n, ply in enumerate(game.plies) if ply.seat == seat and ply.begins_turn]
    return turns[-1] if turns else None


def has_takebacks(match: Match) -> bool:
    return match.ruleset.allows_takebacks and not match.event


def ask_takeback(change: Change, user_id: int, version: int) -> None:
    match = change.match
    game, seat = seated(match, user_id)
    if version < match.turn_version:
        raise Outdated(MOVED_ON)
    if not has_takebacks(match):
        raise Denied(later("This game has no takebacks."))
    if kept_by_takeback(game, seat) is None:
        raise Denied(later("You have no move to take back."))
    if match.takeback_asked_by is not None:
        raise Denied(later("A takeback is already waiting for an answer."))
    if match.takeback_refused:
        raise Denied(later("A takeback has been asked for in this position already."))
    if match.is_solo:
        change.log(Entry.TAKEBACK, plies=kept_by_takeback(game, seat))
    else:
        change.log(Entry.ASK_TAKEBACK, seat=seat)
        change.ping(NoticeKind.TAKEBACK, match.players[1 - seat])


def answer_takeback(change: Change, user_id: int, version: int, allow: bool) -> None:
    game, seat, asker = _asked(change.match, user_id, version)
    if asker == seat:
        raise Denied(later("It is for your opponent to answer."))
    if allow:
        change.log(Entry.TAKEBACK, plies=kept_by_takeback(game, asker))
        change.ping(NoticeKind.TAKEN_BACK, change.match.players[asker])
    else:
        change.log(Entry.REFUSE_TAKEBACK)


def withdraw_takeback(change: Change, user_id: int, version: int) -> None:
    _, seat, asker = _asked(change.match, user_id, version)
    if asker != seat:
        raise Denied(later("Only the player who asked can withdraw it."))
    change.log(Entry.WITHDRAW_TAKEBACK)


def _asked(match: Match, user_id: int, version: int) -> tuple[Game, int, int]:
    game, seat = seated(match, user_id)
    if match.takeback_asked_by is None or version < match.turn_version:
        raise Outdated(later("That takeback is no longer asked for."))
    return game, seat, match.takeback_asked_by


def may_offer(match: Match, ending: Happening) -> bool:
    """The computer takes no draws, and a tournament needs its results."""
    return not (match.computers if ending is Happening.DRAW else match.event)


def offer(change: Change, user_id: int, ending: Happening) -> None:
    """Two offers that cross are an agreement."""
    match = change.match
    number = match.players[seated(match, user_id)[1]]
    if not may_offer(match, ending):
        raise Denied(later("This game can't be ended by agreement."))
    if match.offer and number in match.offer.agreed:
        raise Denied(later("You have agreed already. It is for the others to answer."))
    if match.offer_refused:
        raise Denied(later("That has been offered in this position already."))
    change.log(Entry.OFFER, ending=ending, who=number)
    for other in () if match.offer else set(match.humans) - {number}:
        change.ping(NoticeKind.OFFER, other)


def answer_offer(change: Change, user_id: int, version: int, agree: bool) -> None:
    """Whoever has agreed may refuse too, which withdraws the offer."""
    match = change.match
    number = match.players[seated(match, user_id)[1]]
    if match.offer is None or version < match.offer.version:
        raise Outdated(later("That offer no longer stands."))
    if agree:
        offer(change, user_id, match.offer.ending)
    else:
        change.log(Entry.REFUSE_OFFER, who=number)
