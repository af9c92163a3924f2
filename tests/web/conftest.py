import pytest
from aiohttp.test_utils import unused_port


@pytest.fixture
def database(database, monkeypatch):
    """Turns the web board on, under a sub-path."""
    address = f"127.0.0.1:{unused_port()}"
    monkeypatch.setenv("MIRRORFENCE_WEB_LISTEN", address)
    monkeypatch.setenv("MIRRORFENCE_WEB_URL", f"http://{address}/board")
    return database
