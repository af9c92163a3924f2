import pytest
from aiohttp import ClientSession, TCPConnector

from tests.support.sockets import Page, link_for, web_settings


@pytest.fixture
def database(database, monkeypatch):
    for name, value in web_settings().items():
        monkeypatch.setenv(name, value)
    return database


@pytest.fixture
async def session(server):
    async with ClientSession(connector=TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def page(server, session):
    """Opens a link, or a member's board of the latest game, on a socket."""

    async def page(who, **details):
        link = who if isinstance(who, str) else await link_for(server, who)
        return await Page.open(session, link, **details)

    return page
