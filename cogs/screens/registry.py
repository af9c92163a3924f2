"""The games that the bot offers, with one entry for each."""

from typing import Any

from bot.matches.match import AnyMatch
from bot.play.snapshot import Snapshot
from bot.rules import RULESETS
from bot.text.language import Language
from cogs.screens.display import MatchDisplay
from cogs.screens.domino.kind import DominoKind
from cogs.screens.jinme.kind import JinmeKind
from cogs.screens.kind import GameKind

KINDS: dict[str, GameKind] = {kind.ruleset.name: kind for kind in (JinmeKind(), DominoKind())}


def register(kind: GameKind) -> None:
    """Adds a game from outside the project."""
    KINDS[kind.ruleset.name] = kind
    RULESETS[kind.ruleset.name] = kind.ruleset


def rated_title(kind: str, language: Language) -> str:
    """The name of the game by its standard rules, which are the ones that are rated."""
    return KINDS[kind].title(KINDS[kind].ruleset.complete({}), language)


def kind_of(match: AnyMatch) -> GameKind:
    return KINDS[match.ruleset.name]


def display_of(match: Snapshot, language: Language, **details: Any) -> MatchDisplay:
    return MatchDisplay(match, kind_of(match), language, **details)
