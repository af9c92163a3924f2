from functools import partial

import pytest

from tests.support.loopback.audit import Audit
from tests.support.loopback.party import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until


@pytest.fixture
async def discord(logged_errors):
    async with Loopback() as server:
        yield server


@pytest.fixture
async def bot(discord, tmp_path):
    """Not yet started."""
    async with BotProcess(discord, tmp_path) as process:
        yield process
    print(process.log)  # shown if the test fails


@pytest.fixture
def party(discord, random):
    return partial(Party, discord, random)


@pytest.fixture
def check(discord, bot):
    """Waits for the deliveries, then holds all that was clicked and shown against the database."""
    audit = Audit(discord, bot.database)

    async def check():
        await until(audit.is_delivered)
        assert audit.problems() == []
        assert "Traceback" not in bot.log

    return check
