"""The browser's Back closes an open panel, and a closed panel leaves nothing to go back through."""

import pytest
from playwright.sync_api import expect

from tests.browser.club import room_module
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
    phone.until("!history.state")
    back(phone)
    phone.page.wait_for_url("**/rules/")


def test_back_closes_a_panel_reached_through_the_menu(room, phone):
    phone("[data-panel=help]").click()
    expect(phone("#panel[data-from]")).to_be_visible()
    back(phone)
    expect(phone("#panel > *")).to_have_count(0)
    assert phone.page.url == room.url
    leaves_with_one_back(phone)


@pytest.mark.parametrize("way", ["Close", "deal", "reload", "Forward"])
def test_a_panel_closed_in_another_way_leaves_no_entry(room, phone, way):
    if way == "deal":
        room.deal()
    elif way == "reload":
        phone.page.reload()
    else:
        phone("#panel [data-close]").click()
    if way == "Forward":
        phone.until("!history.state")
        phone.page.go_forward()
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
    leaves_with_one_back(phone)


def test_a_room_that_sends_him_on_takes_its_panels_entry_with_it(room, phone):
    frame = {"regions": [["screen", "left", "<h1 data-leave='/clubs/'></h1>"]]}
    phone.page.evaluate(f"async (frame) => {room_module('regions.js')}.showFrame(frame)", frame)
    phone.page.wait_for_url("**/clubs/")
    leaves_with_one_back(phone)
