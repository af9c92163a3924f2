"""The core alone: no Discord, and no cog."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from random import Random

import pytest

from bot.matches.computer import Computer
from bot.matches.service import Matches
from bot.members.membership import Membership, Presence
from bot.members.preferences import Preferences
from bot.pairing.admission import Admission, Limits
from bot.pairing.blocks import Blocks
from bot.pairing.seeks import Seeks
from bot.play.service import Play
from bot.ratings.results import rate_and_record
from bot.runtime.searches import Searches
from bot.runtime.tasks import Tasks
from bot.store import Store


@dataclass
class Core:
    play: Play
    matches: Matches


async def always_there(guild_id, user_id):
    return Presence(can_see=lambda channel_id: True, is_timed_out=False)


@pytest.fixture
async def core(tmp_path, logged_errors):
    store, tasks, random = Store(tmp_path / "games.db"), Tasks(), Random(3)
    await store.database.open()
    rate = partial(rate_and_record, store)
    matches = Matches(store, partial(datetime.now, UTC), random, tasks, rate)
    preferences, blocks, searches = Preferences(store), Blocks(matches), Searches(1, 1)
    membership = Membership(matches, always_there, tasks)
    admission = Admission(matches, preferences, membership, blocks, Limits(25, 500, 100))
    seeks = Seeks(matches, admission, preferences, membership, blocks)
    computer = Computer(matches, searches, random)
    yield Core(Play(matches, membership, admission, seeks, computer), matches)
    await matches.time.close()
    searches.close()
    await tasks.finish(5)
    await store.database.close()
