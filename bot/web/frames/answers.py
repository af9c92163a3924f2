"""The frames that answer a page's request, or close its socket."""

from collections.abc import Sequence

from bot.play.snapshot import Snapshot
from bot.play.wording import refusal_words
from bot.rules.protocol import Move
from bot.rules.refusals import Refusal
from bot.text import page
from bot.text.language import Language
from bot.web.frames.encoding import frame
from bot.web.frames.games import frames_of

PONG = frame("pong", {})


def done(request_id: int) -> str:
    return frame("answer", {"id": request_id})


def refused(
    request_id: int, refusal: Refusal, language: Language, snapshot: Snapshot | None = None
) -> str:
    """With the snapshot in which a move was tried, this also draws why it is illegal."""
    drawn = {}
    if snapshot and snapshot.game:
        drawn = frames_of(snapshot).refusal(snapshot.game.own, refusal, language)
    words = refusal_words(refusal, language, plain=True)
    return frame("answer", {"id": request_id, "refused": words, **drawn})


def preview(request_id: int, snapshot: Snapshot, move: Move, language: Language) -> str:
    """The move must be legal in the snapshot."""
    assert snapshot.game
    shown = frames_of(snapshot).preview(snapshot.game.own, move, language)
    return frame("answer", {"id": request_id, **shown})


def hinted(request_id: int, snapshot: Snapshot, line: Sequence[Move], language: Language) -> str:
    """As a preview of the line's first move."""
    assert snapshot.game
    shown = frames_of(snapshot).hint(snapshot.game.own, line, language)
    return frame("answer", {"id": request_id, "move": str(line[0]), **shown})


def earlier(request_id: int, snapshot: Snapshot, plies: str, language: Language) -> str:
    """The position after so many moves, or a refusal if the game has not had that many."""
    game = snapshot.game
    if not (game and plies.isdecimal() and int(plies) <= len(game.plies)):
        words = language.say("This game has no such move.")
        return frame("answer", {"id": request_id, "refused": words})
    position = frames_of(snapshot).earlier(game, int(plies), language)
    return frame("answer", {"id": request_id, "position": position})


def closed(title: str, text: str, language: Language) -> str:
    """After this the page shows only these words, and does not reconnect."""
    return frame("closed", {"language": language.code, "title": title, "text": text})


def dead_link(language: Language) -> str:
    return closed(*page.dead_link(language), language)
