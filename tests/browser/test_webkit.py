"""Safari's engine, in its GTK build."""

import warnings

import pytest
from selenium.common.exceptions import WebDriverException
from urllib3.exceptions import HTTPError

from tests.browser import short_game
from tests.browser.other_engines import webkit


@pytest.mark.needs_programs
@pytest.mark.only_on("linux")
def test_a_game_is_played_in_webkit_with_the_held_card_the_cover_and_back(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")  # Selenium would send its commands through a proxy.
    try:
        short_game.play(webkit, "127.0.0.1", tmp_path / "first")
    except (WebDriverException, HTTPError) as error:
        # The driver itself has hung or lost its browser. What a page does wrong is an AssertionError, and is final.
        warnings.warn(f"WebKit's driver failed, so the game is played again: {error!r}", stacklevel=1)
        short_game.play(webkit, "127.0.0.1", tmp_path / "second")
