"""Decisions that need the other players' consent. Each has a check, which also offers it."""

from bot.matches.change import Change
from bot.matches.decisions.turns import seated
from bot.matches.log import Entry
from bot.matches.match import AnyMatch
from bot.matches.refusals import Denied, MovedOn, Outdated
from bot.matches.requests import Request, RequestKind
from bot.rules.game import Ply
from bot.store.rows import NoticeKind
from bot.text.language import later

MOST_FAILED = 3
"""How often in one game a player may ask in vain for the same kind of thing."""

TAKEBACK = RequestKind.TAKEBACK


def undone_by_takeback(match: AnyMatch, asker: int) -> tuple[Ply, ...]:
    """The asker's last turn, if they have had one, and all that followed."""
    assert match.game
    plies, seat = match.game.plies, match.players.index(asker)
    for start in reversed(range(match.inherited, len(plies))):
        if plies[start].seat == seat and plies[start].begins_turn:
            return plies[start:]
    return ()


def check_asking(match: AnyMatch, user_id: int, kind: RequestKind) -> int:
    """Like each check here, it returns the member's number or raises the refusal."""
    number = match.players[seated(match, user_id)]
    if kind is TAKEBACK and (match.event or not match.ruleset.allows_takebacks):
        raise Denied(later("This game has no takebacks."))
    if kind is TAKEBACK and not undone_by_takeback(match, number):
        raise Denied(later("You have no move to take back."))
    # The computer takes no draws, and a tournament needs its results.
    if (kind is RequestKind.DRAW and match.computers) or (
        kind is RequestKind.CALL_OFF and match.event
    ):
        raise Denied(later("This game can't be ended by agreement."))
    if match.request(kind):
        raise Denied(later("That is already waiting for an answer."))
    failed = [f for f in match.failed_requests if (f.kind, f.asker) == (kind, number)]
    if failed and failed[-1].version > match.turn_version and not match.is_solo:
        if kind is TAKEBACK:
            raise Denied(later("A takeback has been asked for in this position already."))
        raise Denied(later("That has been offered in this position already."))
    if len(failed) >= MOST_FAILED and not match.is_solo:
        raise Denied(
            later("You have asked for that {number} times in this game, which is the limit."),
            number=MOST_FAILED,
        )
    return number


def check_answering(match: AnyMatch, user_id: int, kind: RequestKind) -> int:
    number = match.players[seated(match, user_id)]
    if number in _waiting(match, kind).agreed:
        if kind is TAKEBACK:
            raise Denied(later("It is for your opponent to answer."))
        raise Denied(later("You have agreed already. It is for the others to answer."))
    return number


def check_withdrawing(match: AnyMatch, user_id: int, kind: RequestKind) -> int:
    number = match.players[seated(match, user_id)]
    if number not in _waiting(match, kind).agreed:
        raise Denied(later("Only the player who asked can withdraw it."))
    return number


def ask(change: Change, user_id: int, kind: RequestKind, version: int) -> None:
    """Two offers to end the game that cross are an agreement."""
    match = change.match
    seated(match, user_id)
    if kind is TAKEBACK and version < match.turn_version:
        raise MovedOn
    if kind is not TAKEBACK and match.request(kind):
        agree(change, user_id, kind, match.version)
        return
    number = check_asking(match, user_id, kind)
    _consent(change, kind, number)
    for other in set(match.humans) - {number}:
        change.ping(NoticeKind.TAKEBACK if kind is TAKEBACK else NoticeKind.OFFER, other)


def agree(change: Change, user_id: int, kind: RequestKind, version: int) -> None:
    _check_seen(change.match, user_id, kind, version)
    _consent(change, kind, check_answering(change.match, user_id, kind))


def refuse(change: Change, user_id: int, kind: RequestKind, version: int) -> None:
    _check_seen(change.match, user_id, kind, version)
    change.log(Entry.REFUSE, what=kind, who=check_answering(change.match, user_id, kind))


def withdraw(change: Change, user_id: int, kind: RequestKind, version: int) -> None:
    _check_seen(change.match, user_id, kind, version)
    change.log(Entry.REFUSE, what=kind, who=check_withdrawing(change.match, user_id, kind))


def _consent(change: Change, kind: RequestKind, number: int) -> None:
    """An ending is left to `Change.settle`, since it also comes when the last holdout leaves."""
    change.log(Entry.REQUEST, what=kind, who=number)
    match, request = change.match, _waiting(change.match, kind)
    if kind is TAKEBACK and set(match.humans) <= set(request.agreed):
        assert match.game
        undone = undone_by_takeback(match, request.asker)
        change.log(Entry.TAKEBACK, plies=len(match.game.plies) - len(undone))
        if number != request.asker:
            change.ping(NoticeKind.TAKEN_BACK, request.asker)


def _check_seen(match: AnyMatch, user_id: int, kind: RequestKind, version: int) -> None:
    """An answer to an earlier request is none to this one."""
    seated(match, user_id)
    if version < _waiting(match, kind).version:
        raise _gone(kind)


def _waiting(match: AnyMatch, kind: RequestKind) -> Request:
    if not (request := match.request(kind)):
        raise _gone(kind)
    return request


def _gone(kind: RequestKind) -> Outdated:
    if kind is TAKEBACK:
        return Outdated(later("That takeback is no longer asked for."))
    return Outdated(later("That offer no longer stands."))
