"""For whom a notice is, and for how long it is worth saying."""

from collections.abc import Sequence

from bot.matches.match import AnyMatch, Match
from bot.matches.requests import Request, RequestKind
from bot.store.rows import Notice, NoticeKind, Status

LASTING = (NoticeKind.ROUND, NoticeKind.RESULT)
"""These stay once they are said. The others are taken down when they have served."""

_ABOUT_THE_POSITION = (
    NoticeKind.REMINDER,
    NoticeKind.LAST_CALL,
    NoticeKind.TAKEN_BACK,
    NoticeKind.VACATION_OVER,
)


def is_ping(notice: Notice) -> bool:
    return notice.kind not in (NoticeKind.ROUND, NoticeKind.ARCHIVE, NoticeKind.LITTER)


def is_due(notice: Notice, match: AnyMatch) -> bool:
    """Whether the notice still has something to say."""
    if notice.kind in LASTING:
        return True
    if notice.kind == NoticeKind.HANDICAP:
        return match.status is Status.LOBBY
    if not match.game or not match.is_open or match.is_damaged:
        return False
    if notice.kind in _ABOUT_THE_POSITION:
        return match.turn_version <= notice.version
    match notice.kind:
        case NoticeKind.START:
            return not match.moved_at
        case NoticeKind.TAKEBACK | NoticeKind.OFFER:
            return request_behind(notice, match) is not None
        case NoticeKind.AWAY:
            return match.is_away(notice.subject)
        case NoticeKind.HELD:
            return match.clock.held_since is not None
    return False


def still_said(notices: Sequence[Notice], match: AnyMatch) -> list[Notice]:
    """Of pings that share a message, those that no later one makes needless."""
    due = [notice for notice in notices if is_due(notice, match)]

    def is_outdone(notice: Notice, later: Notice) -> bool:
        is_of_one_turn = notice.kind in _ABOUT_THE_POSITION and later.kind in _ABOUT_THE_POSITION
        is_repeated = notice.subject == later.subject and (
            is_of_one_turn or notice.kind == later.kind
        )
        return is_repeated or (notice.kind == NoticeKind.START and notice.message_id is not None)

    ordered = sorted(
        due, key=lambda n: (not n.message_id, n.version, n.kind == NoticeKind.LAST_CALL)
    )
    return [
        notice
        for index, notice in enumerate(ordered)
        if not any(is_outdone(notice, later) for later in ordered[index + 1 :])
    ]


def request_behind(notice: Notice, match: AnyMatch) -> Request | None:
    """If it still waits for the answer of whoever the notice is for."""
    is_takeback = notice.kind == NoticeKind.TAKEBACK
    request = match.request(RequestKind.TAKEBACK if is_takeback else match.agreed_ending)
    if request and request.version <= notice.version and notice.subject not in request.agreed:
        return request
    return None


def round_behind(notice: Notice, match: Match) -> int | None:
    """The number of the round whose end it tells.

    By DM its subject is a player, so it can tell only of the latest one, and lapses with the next.
    """
    if not match.by_dm:
        return notice.subject
    is_latest = match.deal_version == notice.version + 1
    return len(match.game.deals) - 1 if match.game and is_latest else None


def audience(notice: Notice, match: AnyMatch) -> Sequence[int]:
    """The participants whom it is for."""
    if notice.kind == NoticeKind.ROUND:
        return ()
    return (notice.subject,) if notice.subject else match.humans
