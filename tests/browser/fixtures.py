"""Chromium, and a server for it to open. `tests/conftest.py` offers these to every folder."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import programs
from tests.browser.chromium import PROGRAMS
from tests.browser.club import Club, launch
from tests.seeding import SeededServer

pytest.register_assert_rewrite("tests.browser.accidents")
expect.set_options(timeout=20_000)  # Generous: a busy machine must not fail a test that is about behaviour.


@pytest.fixture(scope="module")
def chromium():
    """For one module at a time: Playwright's event loop must be gone before a test uses Django's database."""
    with sync_playwright() as playwright:
        browser = launch(playwright, programs.find(*PROGRAMS, playwright.chromium.executable_path))
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """A server takes longer to start than many tests take to run. A test that stops this one must start it again."""
    with SeededServer(tmp_path_factory.mktemp("shared")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    with SeededServer(tmp_path) as server:
        yield server


@pytest.fixture
def club(chromium, request):
    """Fresh devices, at the shared server unless the test is marked `own_server`."""
    server = request.getfixturevalue("own_server" if request.node.get_closest_marker("own_server") else "shared_server")
    club, logged = Club(chromium, server), len(server.log)
    yield club
    club.close()
    assert club.faults == []
    assert "Traceback" not in server.log[logged:]
