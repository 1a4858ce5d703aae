import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import installed_chromium
from tests.browser.club import Club, launch
from tests.server import Server
from werewolf.environment import DATABASE_NAME

pytest.register_assert_rewrite("tests.browser.accidents")
expect.set_options(timeout=20_000)  # Generous: a busy machine must not fail a test that is about behaviour.


@pytest.fixture(scope="module")
def chromium():
    """For one module at a time: Playwright's event loop must be gone before a test uses Django's database."""
    with sync_playwright() as playwright:
        on_path = installed_chromium()
        if not on_path and not Path(playwright.chromium.executable_path).exists():
            pytest.skip(
                "No Chromium: install your system's `chromium`, or run `.venv/bin/playwright install chromium`."
            )
        browser = launch(playwright, on_path)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Making the tables takes half of a server's start, so it is done once."""
    with Server(tmp_path_factory.mktemp("empty")) as server:
        pass
    return list(server.data_dir.glob(f"{DATABASE_NAME}*"))


@pytest.fixture
def club(chromium, tmp_path, empty_database):
    for file in empty_database:
        shutil.copy(file, tmp_path)
    with Server(tmp_path) as server:
        club = Club(chromium, server)
        yield club
        club.close()
        assert club.faults == []
        assert "Traceback" not in server.log
