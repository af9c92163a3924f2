import pytest

from tests.support.browser import find_chromium, running_demo


@pytest.fixture
def address(tmp_path):
    assert find_chromium(), "CI must install Chromium"
    with running_demo(tmp_path, seed=1) as (demo, address):
        yield address
        demo.terminate()
        assert demo.communicate()[1] == ""
