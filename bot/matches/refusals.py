"""Why a member may not do something, apart from the games' own rules."""

from bot.rules.refusals import Refusal
from bot.text.language import Language, later


class Denied(Refusal):
    """A reason marked with `later`, to be said in the member's language."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self._reason = reason
        self._values = values

    def words(self, language: Language) -> str:
        return language.say(self._reason, **self._values)


class Outdated(Denied):
    """The control was drawn for a position that has passed."""


class RematchIsOpen(Denied):
    def __init__(self) -> None:
        super().__init__(later("A rematch of that game is already open."))
