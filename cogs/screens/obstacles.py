"""What can stand between a game and its channel, and what the players can do about it."""

from collections.abc import Set
from enum import StrEnum

from bot.text.language import Language, later


class Obstacle(StrEnum):
    """Refusals that will not pass by themselves, and so are not tried again. Values are stored."""

    NO_FILES = "files"
    NO_SENDING = "sending"
    NO_ACCESS = "access"
    LOCKED = "locked"
    GONE = "gone"
    DMS_CLOSED = "dms"
    NO_EMBEDS = "embeds"
    NO_CONNECTING = "connecting"
    NOT_IN_THREAD = "thread"

    @property
    def blocks(self) -> bool:
        """Whether the game's message can no longer be kept current."""
        return self.stops_sending and self is not Obstacle.NO_SENDING

    @property
    def stops_sending(self) -> bool:
        return self not in (Obstacle.NO_FILES, Obstacle.NO_EMBEDS)


ADVICE = {
    Obstacle.GONE: later("The game's channel is gone, or I was removed from its server."),
    Obstacle.LOCKED: later("The game's thread is locked. A moderator can unlock it."),
    Obstacle.NOT_IN_THREAD: later(
        "I'm not a member of this private thread. Mention me in it, and that lets me in."
    ),
    Obstacle.NO_CONNECTING: later(
        "I can't read a voice channel's chat without Connect. A moderator can give it to me there."
    ),
    Obstacle.NO_ACCESS: later(
        "I can't post in the game's channel. A moderator can give me View Channel and "
        "Send Messages there."
    ),
    Obstacle.NO_SENDING: later(
        "I lack Send Messages here, so I can't ping players or post round results."
    ),
    Obstacle.NO_FILES: later("I lack Attach Files here, so text stands in for the pictures."),
}


def advice(obstacles: Set[Obstacle], repost_command: str, language: Language) -> str:
    found = [obstacle for obstacle in ADVICE if obstacle in obstacles]
    if found and found[0].blocks:
        waiting = language.say(
            "The clock is stopped. `{command}` brings the game to any channel of its server.",
            command=repost_command,
        )
        return "⚠️ " + language.sentences(language.say(ADVICE[found[0]]), waiting)
    return "⚠️ " + language.sentences(*(language.say(ADVICE[o]) for o in found)) if found else ""
