"""One socket's frames. What it has been sent already is not sent again."""

from bot.play.snapshot import Snapshot
from bot.play.wording import Wording
from bot.rules.game import Ply
from bot.scenes.palette import Theme
from bot.text import markup, terms
from bot.text.language import Language
from bot.web.frames.colours import colours
from bot.web.frames.encoding import Data, frame
from bot.web.frames.games import frames_of
from bot.web.frames.state import state

_LONGEST_EVENT_TITLE = 80


class Stream:
    def __init__(self, *, has_editor: bool = False) -> None:
        self._has_editor = has_editor  # to go back to
        self._set_up_for: object = None
        self._latest = (0, 0)
        self._plies: tuple[Ply, ...] = ()
        self._names: list[str] = []

    def after(
        self,
        snapshot: Snapshot,
        language: Language,
        theme: Theme = Theme.CLASSIC,
        *,
        preview: bool = False,
        rematch: Snapshot | None = None,
    ) -> list[str]:
        """A `state`, after a `setup` if one is due. An older snapshot than the last gives none.

        `rematch` is the same viewer's snapshot of the game's rematch, while that is a lobby.
        """
        if (snapshot.id, snapshot.version) < self._latest:
            return []
        self._latest = snapshot.id, snapshot.version
        words, frames = Wording(snapshot, frames_of(snapshot).NAMES, language), []
        if self._set_up_for != (snapshot.id, language, theme):
            self._set_up_for, self._plies = (snapshot.id, language, theme), ()
            way_back = {"editor": language.say("Editor")} if self._has_editor else {}
            frames.append(frame("setup", _setup(words, theme) | way_back))
        now = state(words, rematch) | {"preview": preview, "plies": self._new_plies(words)}
        return [*frames, frame("state", now)]

    def _new_plies(self, words: Wording) -> Data:
        """The whole list is sent again after a takeback, or when a name in it has changed."""
        game, names, kept = words.game, words.names, len(self._plies)
        if names != self._names or game.plies[:kept] != self._plies:
            kept = 0
        self._plies, self._names, frames = game.plies, names, frames_of(words.match)
        added = [
            frames.ply(game.own, number, ply, names, words.language)
            for number, ply in enumerate(game.plies[kept:], kept)
        ]
        return {"kept": kept, "added": added}


def _setup(words: Wording, theme: Theme) -> Data:
    match, language = words.match, words.language
    event = markup.visible(match.event_title, _LONGEST_EVENT_TITLE)
    rules = terms.rules_of(match.options, language)
    return {
        "kind": match.ruleset.name,
        "language": language.code,
        "title": words.title,
        "details": " · ".join(
            filter(None, (words.variant_name, words.number, event, words.variant))
        ),
        "rules": [(name, language.sentences(summary, detail)) for name, summary, detail in rules],
        "colours": colours(theme),
        **frames_of(match).setup(words.game.own, language),
    }
