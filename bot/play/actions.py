"""What a member can do in a match. The check that decides an action is the one that offers it."""

from collections.abc import Callable
from enum import Enum, auto

from bot.matches import proposals
from bot.matches.change import Change
from bot.matches.decisions import lobby, requests, turns
from bot.matches.match import AnyMatch
from bot.matches.refusals import Denied
from bot.matches.requests import RequestKind
from bot.rules.refusals import Refusal
from bot.text.language import later

_STRANGER = 0  # a user id that no match knows


class Act(Enum):
    JOIN = auto()
    DECLINE = auto()
    CANCEL = auto()
    LEAVE_LOBBY = auto()
    ADD_COMPUTER = auto()
    OFFER_HANDICAP = auto()
    ARRANGE = auto()  # to set an option or a computer's level, or to remove a player
    START = auto()

    MOVE = auto()
    HINT = auto()
    COME_BACK = auto()
    GIVE_UP = auto()  # to resign, or to leave a table that plays on

    ASK_TAKEBACK = auto()
    ALLOW_TAKEBACK = auto()
    REFUSE_TAKEBACK = auto()
    WITHDRAW_TAKEBACK = auto()

    OFFER_ENDING = auto()  # a draw, or to call the game off: whichever its rules have
    ACCEPT_ENDING = auto()
    DECLINE_ENDING = auto()
    WITHDRAW_ENDING = auto()

    REMATCH = auto()
    NEXT_LEVEL = auto()  # a rematch against stronger computers


def _check_hint(match: AnyMatch, user_id: int) -> None:
    turns.seated(match, user_id)
    if len(match.players) - len(match.computers) > 1:
        raise Denied(later("Hints are only for games in which all your opponents are computers."))
    turns.on_turn(match, user_id)


_CHECKS: dict[Act, Callable[[AnyMatch, int], object]] = {
    Act.JOIN: lobby.check_joining,
    Act.DECLINE: lobby.check_declining,
    Act.CANCEL: lobby.check_hosting,
    Act.LEAVE_LOBBY: lobby.check_leaving,
    Act.ADD_COMPUTER: lobby.check_adding_computer,
    Act.OFFER_HANDICAP: lobby.check_offering_handicap,
    Act.ARRANGE: lobby.check_hosting,
    Act.START: lobby.check_starting,
    Act.MOVE: turns.on_turn,
    Act.HINT: _check_hint,
    Act.COME_BACK: turns.check_coming_back,
    Act.GIVE_UP: turns.check_giving_up,
    Act.REMATCH: proposals.check_rematch,
    Act.NEXT_LEVEL: proposals.check_next_level,
}
_DECISIONS: dict[Act, Callable[[Change, int], None]] = {
    Act.DECLINE: lobby.decline,
    Act.CANCEL: lobby.cancel,
    Act.LEAVE_LOBBY: lobby.leave,
    Act.ADD_COMPUTER: lobby.add_computer,
    Act.OFFER_HANDICAP: lobby.offer_handicap,
    Act.START: lobby.start,
    Act.COME_BACK: turns.come_back,
    Act.GIVE_UP: turns.give_up,
}
_ON_TAKEBACKS = {
    Act.ASK_TAKEBACK: (requests.check_asking, requests.ask),
    Act.ALLOW_TAKEBACK: (requests.check_answering, requests.agree),
    Act.REFUSE_TAKEBACK: (requests.check_answering, requests.refuse),
    Act.WITHDRAW_TAKEBACK: (requests.check_withdrawing, requests.withdraw),
}
_ON_REQUESTS = _ON_TAKEBACKS | {
    Act.OFFER_ENDING: (requests.check_asking, requests.ask),
    Act.ACCEPT_ENDING: (requests.check_answering, requests.agree),
    Act.DECLINE_ENDING: (requests.check_answering, requests.refuse),
    Act.WITHDRAW_ENDING: (requests.check_withdrawing, requests.withdraw),
}


def check(match: AnyMatch, user_id: int, act: Act) -> None:
    """Raises the refusal that the act would get."""
    if act in _ON_REQUESTS:
        check_request, _ = _ON_REQUESTS[act]
        check_request(match, user_id, _request_kind(match, act))
    else:
        _CHECKS[act](match, user_id)


def decide(change: Change, user_id: int, act: Act, version: int) -> None:
    """For the acts that need nothing more than the version that the member saw."""
    if act in _ON_REQUESTS:
        _, decide_request = _ON_REQUESTS[act]
        decide_request(change, user_id, _request_kind(change.match, act), version)
    else:
        _DECISIONS[act](change, user_id)


def is_open_to(match: AnyMatch, user_id: int, act: Act) -> bool:
    try:
        check(match, user_id, act)
    except Refusal:
        return False
    return True


def is_open_to_someone(match: AnyMatch, act: Act) -> bool:
    people = (person.user_id for person in match.people.values() if person.user_id)
    return any(is_open_to(match, user_id, act) for user_id in (*people, _STRANGER))


def _request_kind(match: AnyMatch, act: Act) -> RequestKind:
    return RequestKind.TAKEBACK if act in _ON_TAKEBACKS else match.agreed_ending
