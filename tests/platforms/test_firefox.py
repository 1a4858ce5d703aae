"""Needs Firefox and geckodriver on the PATH."""

from tests.browser import short_game
from tests.browser.club import HOST
from tests.browser.other_engines import firefox


def test_a_game_is_played_in_firefox_with_the_held_card_the_cover_and_back(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")  # Selenium would send its commands through a proxy.
    short_game.play(firefox, HOST, tmp_path)
