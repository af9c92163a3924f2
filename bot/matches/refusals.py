"""Why a member may not do something, apart from the games' own rules."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from bot.rules.refusals import Refusal
from bot.text import markup
from bot.text.language import Language, later


class Remedy(Enum):
    """What the member can do instead. Each front end says how."""

    LIST_GAMES = auto()
    START_A_GAME = auto()
    SEEK = auto()
    ALLOW_CHALLENGES = auto()
    UNBLOCK = auto()
    END_THE_GAME = auto()
    LIST_TOURNAMENTS = auto()
    CORRECT_A_RESULT = auto()
    LIST_VARIANTS = auto()


@dataclass(frozen=True)
class MemberText:
    """Such as a name: it must stay text, wherever it is shown."""

    text: str


class Denied(Refusal):
    """A reason marked with `later`, to be said in the member's language."""

    def __init__(self, reason: str, remedy: Remedy | None = None, **values: object) -> None:
        super().__init__(reason)
        self.remedy = remedy
        self._reason = reason
        self._values = values

    def words(self, language: Language, *, plain: bool = False) -> str:
        """`plain` leaves out Discord's markup."""

        def shown(value: object) -> object:
            match value:
                case MemberText(text):
                    return markup.visible(text) if plain else markup.safe(text)
                case datetime() if plain:
                    return language.say("at {time} UTC", time=f"{value:%H:%M}")
                case datetime():
                    return markup.relative(value)
            return value

        return language.say(self._reason, **{k: shown(v) for k, v in self._values.items()})


class Outdated(Denied):
    """The control was drawn for a position that has passed."""


class MovedOn(Outdated):
    def __init__(self) -> None:
        super().__init__(
            later("The game has moved on since that was shown, so nothing was played.")
        )


class UnknownGame(Denied):
    def __init__(self) -> None:
        super().__init__(later("I don't know that game."), Remedy.LIST_GAMES)


class NotStarted(Denied):
    def __init__(self) -> None:
        super().__init__(later("That game hasn't started yet."))


class NotOver(Denied):
    def __init__(self) -> None:
        super().__init__(later("That game isn't over yet."))


class SetAside(Denied):
    def __init__(self) -> None:
        super().__init__(
            later("This game's stored moves are damaged, so it is set aside."), Remedy.END_THE_GAME
        )


class RematchIsOpen(Denied):
    def __init__(self) -> None:
        super().__init__(later("A rematch of that game is already open."))
