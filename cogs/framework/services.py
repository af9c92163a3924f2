"""The parts of the bot that commands call."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.lab.service import Studies
from bot.learning.daily_puzzles import DailyPuzzles
from bot.learning.reviews import Reviews
from bot.matches.computer import Computer
from bot.matches.service import Matches
from bot.members.membership import Membership
from bot.members.preferences import Preferences
from bot.members.privacy import Privacy
from bot.members.retention import Retention
from bot.pairing.admission import Admission
from bot.pairing.blocks import Blocks
from bot.pairing.codes import Codes
from bot.pairing.seeks import Seeks
from bot.play.agenda import Agenda
from bot.play.links import Links
from bot.play.service import Play
from bot.runtime.health import Health
from bot.runtime.searches import Searches
from bot.runtime.tasks import Tasks
from bot.store import Store
from bot.tournaments.service import Tournaments
from bot.variants.service import Variants
from cogs.delivery.service import Delivery
from cogs.transport.renderer import Renderer

if TYPE_CHECKING:  # these belong to features, which are built on this
    from cogs.history.animations import Animations
    from cogs.puzzles.posts import PuzzlePosts
    from cogs.variants.study_posts import StudyPosts


@dataclass(frozen=True)
class Services:
    store: Store
    matches: Matches
    play: Play
    agenda: Agenda
    admission: Admission
    membership: Membership
    blocks: Blocks
    seeks: Seeks
    privacy: Privacy
    retention: Retention
    preferences: Preferences
    searches: Searches
    computer: Computer
    reviews: Reviews
    animations: "Animations"
    daily_puzzles: DailyPuzzles
    puzzle_posts: "PuzzlePosts"
    tournaments: Tournaments
    variants: Variants
    studies: Studies
    study_posts: "StudyPosts"
    renderer: Renderer
    delivery: Delivery
    games_by_dm: bool
    web_url: str | None
    links: Links
    codes: Codes
    health: Health
    interactions: Tasks  # the commands and clicks being handled
