"""SQLite on disk. All SQL is in this package."""

from pathlib import Path

from bot.store.blocks import BlockStore
from bot.store.database import Database
from bot.store.departures import DepartureStore
from bot.store.editor_links import EditorLinkStore
from bot.store.erasure import ErasureStore
from bot.store.games import GameStore
from bot.store.history import HistoryStore
from bot.store.links import LinkStore
from bot.store.members import MemberStore
from bot.store.outbox import OutboxStore
from bot.store.puzzles import PuzzleStore
from bot.store.ratings import RatingStore
from bot.store.results import ResultStore
from bot.store.reviews import ReviewStore
from bot.store.seeks import SeekStore
from bot.store.studies import StudyStore
from bot.store.variants import VariantStore


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.games = GameStore(self.database)
        self.outbox = OutboxStore(self.database)
        self.members = MemberStore(self.database)
        self.ratings = RatingStore(self.database)
        self.results = ResultStore(self.database)
        self.reviews = ReviewStore(self.database)
        self.history = HistoryStore(self.database)
        self.puzzles = PuzzleStore(self.database)
        self.departures = DepartureStore(self.database)
        self.blocks = BlockStore(self.database)
        self.seeks = SeekStore(self.database)
        self.links = LinkStore(self.database)
        self.variants = VariantStore(self.database)
        self.editor_links = EditorLinkStore(self.database)
        self.studies = StudyStore(self.database)
        self.erasure = ErasureStore(self.database)
