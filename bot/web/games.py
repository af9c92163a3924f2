"""All that the web board needs of the bot, and what its pages share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.learning.reviews import Reviews
from bot.members.preferences import Preferences
from bot.pairing.admission import Venue
from bot.play.editor import Editor
from bot.play.links import EditorLink, Links
from bot.play.service import Play
from bot.play.snapshot import Snapshot
from bot.text.language import Language
from bot.web.allowance import Allowances


@dataclass(frozen=True)
class Games:
    play: Play
    links: Links
    preferences: Preferences
    reviews: Reviews
    editor: Editor
    rematch_venue: Callable[[Snapshot, Language], Awaitable[Venue]]
    editor_venue: Callable[[EditorLink, Language], Awaitable[Venue]]
    offers: Allowances = field(default_factory=Allowances)
    analyses: Allowances = field(default_factory=Allowances)
    drafts: Allowances = field(default_factory=Allowances)
