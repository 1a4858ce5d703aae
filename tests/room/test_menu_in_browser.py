"""Finding one's way through the menu on a short phone."""

from playwright.sync_api import expect

from tests.browser.club import SMALL_PHONE
from tests.browser.menu import open_menu
from tests.browser.stagehand import Staged
from tests.tv.test_in_browser import serious_faults


def test_a_panel_leads_back_only_to_the_menu_that_opened_it(club):
    judge = Staged(club, "eighteen").deal().show(club.device((360, 540)), "judge")
    open_menu(judge, "tools")
    assert judge(".sheet-body").evaluate("body => body.scrollHeight <= body.clientHeight")
    judge.press("3")
    judge.shows("Seat 3", "#panel h2")
    judge.press("Back to the menu")
    judge.shows("Judge's tools", "#panel h2")
    judge.press("Back to the menu")
    judge.press("Back to the game")
    expect(judge("#panel")).to_be_empty()

    judge.open_panel("seat/?number=3")
    expect(judge("[data-back]")).to_be_hidden()


def test_every_menu_passes_the_accessibility_checks(club):
    judge = Staged(club, "beginners").deal().show(club.device(SMALL_PHONE), "judge")
    for name in "menu", "sharing", "settings", "tools":
        judge.open_panel(name)(f"[data-menu={name}]").wait_for()
        assert serious_faults(judge) == []
