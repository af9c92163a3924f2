"""The parts of the bot that commands call."""

from dataclasses import dataclass

from bot.matches.admission import Admission
from bot.matches.blocks import Blocks
from bot.matches.codes import Codes
from bot.matches.computer import Computer
from bot.matches.daily_puzzles import DailyPuzzles
from bot.matches.membership import Membership
from bot.matches.preferences import Preferences
from bot.matches.privacy import Privacy
from bot.matches.retention import Retention
from bot.matches.reviews import Reviews
from bot.matches.searches import Searches
from bot.matches.seeks import Seeks
from bot.matches.service import Matches
from bot.matches.tasks import Tasks
from bot.store import Store
from bot.tournaments.service import Tournaments
from cogs.delivery.service import Delivery
from cogs.transport.renderer import Renderer
from cogs.utils.animations import Animations
from cogs.utils.puzzle_posts import PuzzlePosts


@dataclass(frozen=True)
class Services:
    store: Store
    matches: Matches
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
    animations: Animations
    daily_puzzles: DailyPuzzles
    puzzle_posts: PuzzlePosts
    tournaments: Tournaments
    renderer: Renderer
    delivery: Delivery
    games_by_dm: bool
    codes: Codes
    interactions: Tasks  # the commands and clicks being handled
