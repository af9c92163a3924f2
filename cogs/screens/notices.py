"""What is said once: a round's result, and the pings, which are deleted when they have served."""

from collections.abc import Sequence

from bot.matches.match import Match
from bot.store.rows import Notice, NoticeKind
from bot.text import markup
from cogs.screens import status
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen

_SAID_WITHOUT_A_PING_TOO = (NoticeKind.AWAY, NoticeKind.DMS_CLOSED, NoticeKind.HELD)


def is_due(notice: Notice, match: Match) -> bool:
    """Whether the notice still has something to say."""
    if notice.kind == NoticeKind.ROUND:
        return True
    if not match.game or not match.is_open:
        return False
    match notice.kind:
        case NoticeKind.START:
            return not match.played_in_dm  # which lists everyone who has moved
        case NoticeKind.REMINDER | NoticeKind.LAST_CALL:
            return match.turn_version <= notice.version
        case NoticeKind.TAKEBACK:
            return match.turn_version <= notice.version and match.takeback_asked_by is not None
        case NoticeKind.AWAY:
            return match.players.index(notice.subject) in match.game.away
        case NoticeKind.DMS_CLOSED:
            return notice.subject in match.humans
        case NoticeKind.HELD:
            return match.clock.held_since is not None
    return False


def audience(notice: Notice, match: Match) -> Sequence[int]:
    """The participants whom it is for."""
    if notice.kind == NoticeKind.ROUND:
        return ()
    return match.humans if notice.kind == NoticeKind.START else (notice.subject,)


def screen(display: MatchDisplay, notice: Notice, pings: Sequence[int]) -> Screen | None:
    """`pings` are the users in its audience who want pings. None if there is nothing to send."""
    if notice.kind == NoticeKind.ROUND:
        return kind_of(display.match).round_result(display, notice.subject)
    if not pings and notice.kind not in _SAID_WITHOUT_A_PING_TOO:
        return None
    called = " ".join(map(markup.mention, pings)) or display.name(notice.subject)
    text = markup.lines(
        f"{called} {_words(display, notice)}", markup.small(display.heading(status.link(display)))
    )
    rows = [[status.back_button(display)]] if notice.kind == NoticeKind.AWAY else []
    return Screen(text, rows, pings=pings)


def _words(display: MatchDisplay, notice: Notice) -> str:
    say, sentences = display.language.say, display.language.sentences
    match notice.kind:
        case NoticeKind.START:
            first = say("{name} moves first.", name=display.names[0])
            hands = say("Your hand comes by DM, and is under **My hand** too.")
            has_hands = kind_of(display.match).has_hands
            return sentences(say("Your game has started."), first, hands if has_hands else "")
        case NoticeKind.REMINDER:
            return sentences(say("Your turn."), status.time_left(display))
        case NoticeKind.LAST_CALL:
            return sentences(say("Your turn is nearly up."), status.time_left(display))
        case NoticeKind.TAKEBACK:
            return status.takeback(display)
        case NoticeKind.AWAY:
            return say("Your time ran out. The computer plays for you until you are back.")
        case NoticeKind.DMS_CLOSED:
            return say("I can't send you DMs. Press **My hand** under the table: it does the same.")
    return status.trouble(display)
