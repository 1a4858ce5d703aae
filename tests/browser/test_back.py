"""The browser's Back closes an open panel, and a closed panel leaves nothing to go back through."""

import pytest
from playwright.sync_api import expect

from tests.browser.stagehand import Staged


@pytest.fixture
def room(club):
    return Staged(club, "beginners")


@pytest.fixture
def phone(club, room):
    """It came from the rules, and has its menu open."""
    phone = room.show(club.device(), 1, "/rules/")
    phone.page.goto(room.url)
    phone.press("Menu")
    expect(phone("#panel .sheet")).to_be_visible()
    return phone


def back(phone):
    phone.page.evaluate("setTimeout(() => history.back())")


def leaves_with_one_back(phone):
    expect(phone("#panel > *")).to_have_count(0)
    back(phone)
    phone.page.wait_for_url("**/rules/")


def test_back_closes_a_panel_reached_through_the_menu(room, phone):
    phone("[data-panel=help]").click()
    expect(phone("#panel[data-from]")).to_be_visible()
    back(phone)
    expect(phone("#panel > *")).to_have_count(0)
    assert phone.page.url == room.url
    leaves_with_one_back(phone)


@pytest.mark.parametrize("way", ["Close", "deal", "reload", "twice"])
def test_a_panel_closed_in_another_way_costs_no_extra_back(room, phone, way):
    if way == "deal":
        room.deal()
    elif way == "reload":
        phone.page.reload()
    else:
        phone("#panel [data-close]").click()
    if way == "twice":
        phone.open_panel("menu")("#panel [data-close]").click()
    leaves_with_one_back(phone)


def test_a_link_in_a_panel_is_one_step_from_the_room(room, phone):
    phone.open_panel("settings")
    phone("#panel a[href='/']").click()
    phone.page.wait_for_url(f"{room.club.url}/")
    phone.page.go_back()
    phone.page.go_forward()
    assert phone.page.url == f"{room.club.url}/"
    phone.page.go_back()
    assert phone.page.url == room.url
    phone.until_first_frame()
    leaves_with_one_back(phone)


def test_closing_a_panel_does_not_cancel_a_page_that_is_loading(phone):
    held = []
    phone.page.route("**/clubs/", lambda route: held.append(route))
    phone.page.evaluate("""() => {
        location.assign("/clubs/");
        setTimeout(() => document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" })), 100);
    }""")
    phone.until(lambda: held)
    phone.page.wait_for_timeout(500)
    held[0].continue_()
    phone.page.wait_for_url("**/clubs/")
